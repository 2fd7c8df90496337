interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: <html><body><h1>Resource not found</h1></body></html>
    headers:
      content-length:
      - '53'
      content-type:
      - text/html; charset=utf-8
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/info
  response:
    body:
      string: "{\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\" : \"7.3.0-fc-v793\",\n
        \   \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\" : \"eu.neclab.ngsildbroker\",\n
        \   \"artifact\" : \"all-in-one-runner\",\n    \"version\" : \"5.0.3-SNAPSHOT\",\n
        \   \"time\" : \"2026-12-29T03:29:03.645060701Z\",\n    \"quarkusVersion\"
        : \"3.14.1\",\n    \"enabled\" : \"true\"\n  },\n  \"java\" : {\n    \"version\"
        : \"17.0.15\"\n  }\n}"
    headers:
      content-length:
      - '372'
      content-type:
      - application/json; charset=UTF-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=animal&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:270db471-aa5c-4aa6-9d2b-4650c5cac532
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:222137aa-2bae-47ff-81d8-6e13fe3219f5
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-1628068401\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Animal\", \"Bin\", \"Facility\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '254'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"heartRate\" : {\n    \"type\" : \"Property\",\n    \"value\" : 50,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"Animal\",\n  \"heartRate\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"10\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.2, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"Animal\",\n  \"heartRate\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 70,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"80\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.3, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1930'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ab92f812-da0e-4dd9-8e2e-8f80a0685f76
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"heartRate\" : {\n    \"type\" : \"Property\",\n    \"value\" : 50,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"Animal\",\n  \"heartRate\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"10\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.2, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"Animal\",\n  \"heartRate\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 70,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"80\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.3, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1930'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:01090bbb-20bb-42e4-91cc-36841671b49c
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
