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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&q=tag%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:stray\",\n  \"type\" : \"Animal\",\n
        \ \"tag\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"1\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '211'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:160e233f-0a6b-4cc8-aa1b-d98908050535
      ngsild-results-count:
      - '1'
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
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:stray\",\n  \"type\" : \"Animal\",\n
        \ \"tag\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"1\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '211'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bb073897-9748-47cd-890c-97295e7722b9
      ngsild-results-count:
      - '1'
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1440131218\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Animal\", \"https://herd.example/ns#Animal\",
        \"https://herd.example/ns#Bin\", \"https://herd.example/ns#Facility\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '298'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&pick=id,type,scope,tag&q=tag%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"tag\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"9\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"tag\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"10\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"https://herd.example/ns#Animal\",\n
        \ \"tag\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"80\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '703'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6dac15d4-b361-40f9-a1e8-13b896d9dfe3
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&q=tag%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:361f9efe-f251-488d-a1d1-ec988a2ab01c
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:stray\",\n  \"type\" : \"Animal\",\n
        \ \"tag\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"1\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '211'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ef2cb819-25b3-42e5-9abd-f84abe52e6c5
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
