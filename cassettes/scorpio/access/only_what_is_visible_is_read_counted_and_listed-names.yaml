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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '431'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Box&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:227ba51f-d068-4268-ade7-ffe580456704
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 73519\n  },\n  \"https://depot.example/ns#position\" : {\n    \"type\" :
        \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"a\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '472'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a18e510c-23e2-4e11-b5da-e7baf4d7134e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1f7e5bd3-05ea-4855-8c13-fe7cfd07f62a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"https://depot.example/ns#mass\",\n    \"attributeTypes\"
        : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"https://depot.example/ns#owner\",\n    \"attributeTypes\"
        : [ \"Relationship\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\"
        : \"https://depot.example/ns#position\",\n    \"attributeName\" : \"https://depot.example/ns#position\",\n
        \   \"attributeTypes\" : [ \"GeoProperty\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n    \"attributeName\"
        : \"label\",\n    \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ } ],\n  \"entityCount\" : 3,\n  \"typeName\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '931'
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 73519\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '256'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:439b1783-1808-45b9-8877-764d5a8b1df8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '236'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3a6de20d-fbf2-412b-8afc-de01b707c469
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23owner&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Payslip:1\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '280'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:81e775f8-df63-4984-9834-4437314f1d1a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=https:%2F%2Fdepot.example%2Fns%23owner
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '263'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:004bc3a9-0790-45ed-8346-a38f3d2e3b54
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23position&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#position\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        13.4, 52.5 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '326'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1655d5a3-12a9-449b-8a6a-df124ad6b423
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23position
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '304'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7996c634-60e9-4014-8e16-cb7681eb2dda
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=label&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '230'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?attrs=label&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c3878f6b-ac2b-4617-8c74-ce0c9477b1bc
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Flabel
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '237'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:554c1f68-4a83-4f6a-be1e-83bc663fc572
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:69cae95e-0eee-4660-8e2b-0b3167fba541
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"c\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1135'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f7b57d6b-6a82-417a-a5f0-5664285d84e0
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '427'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8d94436c-0911-4fd7-8257-f5f0a5c00e0f
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 73519\n  },\n  \"https://depot.example/ns#position\" : {\n    \"type\" :
        \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"a\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '472'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cc423cc4-8c2e-4fc3-b6f0-4c64a374a38e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '236'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:03c3e404-49c3-49d2-ae5e-5a79df93f4d4
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23position
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '304'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f60cb666-c896-41c0-8507-a11c14ac84e3
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '237'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d4fe6853-2c35-46af-a525-81c5d53923e9
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '463'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:48c80c82-2fa9-452a-a3d0-340ff5326ea9
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Payslip:1\"\n  },\n  \"label\" : {\n    \"type\"
        : \"Property\",\n    \"https://depot.example/ns#mass\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '503'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:477d4521-1bf5-4534-b2cd-b476bab10d94
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=holder
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '263'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4e8476bc-996a-45ec-8aa4-e1f412a5c7b0
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Payslip:1\"\n  },\n  \"label\" : {\n    \"type\"
        : \"Property\",\n    \"https://depot.example/ns#mass\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '503'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7e0c62de-1838-4967-821c-79efa8546667
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '463'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:61971267-7f00-4283-a7d7-474e21afa7de
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"kg\",\n    \"attributeTypes\" : [ \"Property\" ],\n
        \   \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"holder\",\n    \"attributeTypes\" : [ \"Relationship\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#position\",\n
        \   \"attributeName\" : \"spot\",\n    \"attributeTypes\" : [ \"GeoProperty\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n
        \   \"attributeName\" : \"label\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  } ],\n  \"entityCount\" : 3,\n  \"typeName\"
        : \"Box\",\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '862'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"Resource not found.","status":404}'
    headers:
      content-length:
      - '137'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c649786f-bc88-4a6b-9112-5dae87e73a60
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"kg\",\n    \"attributeTypes\" : [ \"Property\" ],\n
        \   \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"holder\",\n    \"attributeTypes\" : [ \"Relationship\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#position\",\n
        \   \"attributeName\" : \"spot\",\n    \"attributeTypes\" : [ \"GeoProperty\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n
        \   \"attributeName\" : \"label\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  } ],\n  \"entityCount\" : 3,\n  \"typeName\"
        : \"Box\",\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '862'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"Resource not found.","status":404}'
    headers:
      content-length:
      - '137'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4535ce1f-f818-496a-a26b-c5a6439f1080
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '179'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b2f66825-d033-42c1-8735-7b46c63e2b32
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Payslip:1\",\n  \"type\" : \"Payslip\",\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"secret\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '250'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:586b15fd-825b-46c2-b3f1-9e32f32df2ca
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Payslip:1\",\n  \"type\" : \"Payslip\",\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"secret\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '212'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:409702f8-e0e6-4898-a32a-c906e687c9d6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:87618132-0d51-4006-bd73-477fca2d6dde
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a1680184-4ea0-4fa2-8ac7-a375e3344c5c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"https://depot.example/ns#mass\",\n    \"attributeTypes\"
        : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"https://depot.example/ns#owner\",\n    \"attributeTypes\"
        : [ \"Relationship\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\"
        : \"https://depot.example/ns#position\",\n    \"attributeName\" : \"https://depot.example/ns#position\",\n
        \   \"attributeTypes\" : [ \"GeoProperty\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n    \"attributeName\"
        : \"label\",\n    \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ } ],\n  \"entityCount\" : 3,\n  \"typeName\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '931'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1ba34be5-4ac6-4316-b09f-66268a7d5ebe
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '533'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4d8643a4-4f63-4060-bde6-094d129c2d8c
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Payslip:1&limit=20&count=true&type=Box,Shelf
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '431'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:088b77a3-3c47-477c-b021-9947e624c33c
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
