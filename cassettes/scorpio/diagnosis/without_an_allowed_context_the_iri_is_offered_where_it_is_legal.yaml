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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a6be6926-cf9d-48e5-8c16-7690b03b75f3
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c2d5f3c6-c0e2-4532-a6bd-810c37cdd530
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-1628068401\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://herd.example/ns#Animal\",
        \"https://herd.example/ns#Bin\", \"https://herd.example/ns#Facility\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '289'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 50,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 60,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"10\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.2, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 70,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"80\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.3, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2035'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4d4d350b-3d48-407e-9ac3-a7862189ac89
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 50,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 60,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"10\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.2, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 70,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"80\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.3, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2035'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:742b8b96-29cf-4080-b635-0a1af1bb5656
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&attrs=species&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e5bafb20-4fe5-4602-bf7e-07345f601aad
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:da602957-fe3b-42ed-9aa5-a6647fa2c3df
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-1628068401\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://herd.example/ns#Animal\",
        \"https://herd.example/ns#Bin\", \"https://herd.example/ns#Facility\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '289'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 50,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 60,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"10\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.2, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 70,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"80\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.3, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2035'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ff19dd58-df34-41ea-8ed7-597ed56f77c8
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fherd.example%2Fns%23species&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '265'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?attrs=https://herd.example/ns#species&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:98f09d20-4acb-4b0a-94a6-5b232be2991b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&attrs=https:%2F%2Fherd.example%2Fns%23species&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '791'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e2c4d18c-bc42-4b8f-a2a0-1e7cd109a4f9
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&q=%28heartRate%3D%3D65.00000000000001..1.7976931348623157e308%7CheartRate%21%3D-:..1.7976931348623157e308%7CheartRate~%3D.:%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0d44a5b9-d788-45a9-bf65-210913b62614
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6e43d0b8-314b-4fe2-b9a6-7dcf8e10c0a6
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-1628068401\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://herd.example/ns#Animal\",
        \"https://herd.example/ns#Bin\", \"https://herd.example/ns#Facility\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '289'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 50,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 60,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"10\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.2, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"https://herd.example/ns#heartRate\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 70,\n    \"observedAt\" : \"2026-06-15T11:00:00Z\"\n  },\n
        \ \"https://herd.example/ns#species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"pig\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"80\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.3, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2035'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:959b00ae-ce97-491d-8afa-da63252bb995
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
