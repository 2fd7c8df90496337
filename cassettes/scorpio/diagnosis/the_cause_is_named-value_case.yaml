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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&q=%28species%3D%3D%22Pig%22%7Cspecies%21%3D-:..%F4%8F%BF%BF%7Cspecies~%3D%5B%2F%23:%5DPig.%24%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:883eeb6b-51b7-4e61-94ef-54f8101a716d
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
      - urn:ngsi-ld:entitymap:ac83e43d-dfb1-4c8b-b209-04a55f8196af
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&q=%28species%3D%3D%22pig%22%7Cspecies%21%3D-:..%F4%8F%BF%BF%7Cspecies~%3D%5B%2F%23:%5Dpig.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"Animal\",\n
        \ \"heartRate\" : {\n    \"type\" : \"Property\",\n    \"value\" : 70,\n    \"observedAt\"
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
      - '645'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0e62badf-5049-43f6-b727-d1d79ab6772d
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
