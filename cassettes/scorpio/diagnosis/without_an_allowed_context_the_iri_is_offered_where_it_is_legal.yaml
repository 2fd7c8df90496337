interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9090/version
  response:
    body:
      string: <html><body><h1>Resource not found</h1></body></html>
    headers:
      content-length:
      - '53'
      content-type:
      - text/html; charset=utf-8
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9090/q/info
  response:
    body:
      string: "{\n  \"git\" : {\n    \"branch\" : \"development-quarkus\",\n    \"commit\"
        : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n      \"time\"
        : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\" :
        \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"6.18.44-fc-v5701\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n
        \   \"group\" : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-25T12:08:44.330493013Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '548'
      content-type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d1c6dc65-de18-4d3b-a4dc-5074bf8a2b10
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9d45c96b-2009-4071-be92-27aca32d0754
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:83790d6f-ac43-4faf-8a72-c21faee9e75b
      ngsild-results-count:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=20&count=true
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
      - urn:ngsi-ld:entitymap:99701060-90a8-418e-9a48-d4dac968a1e7
      ngsild-results-count:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&attrs=species&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6fa7c913-b067-45ca-8c6f-db749eada5ef
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:aa98fca4-aa1b-45e4-bd00-cb18e2e158b9
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:7f6bf598-fa03-4aa6-9a93-853f957bdb11
      ngsild-results-count:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&attrs=https:%2F%2Fherd.example%2Fns%23species&limit=20&count=true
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
      - urn:ngsi-ld:entitymap:92ac61a9-099d-4ee5-ac82-68a729a833e7
      ngsild-results-count:
      - '3'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&q=%28heartRate%3D%3D65.00000000000001..1.7976931348623157e308%7CheartRate%21%3D-:..1.7976931348623157e308%7CheartRate~%3D.:%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8890e4e4-ff9b-4acd-b5c6-99d6cda45630
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:60e7ad7b-a82a-4248-b6e1-7d57f13e5d95
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:e8689cdd-2ad4-41a0-81af-26b4b5df1f9a
      ngsild-results-count:
      - '3'
    status:
      code: 200
      message: OK
version: 1
