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
    http_version: HTTP/1.1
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
      string: "{\n  \"git\" : {\n    \"branch\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \   \"commit\" : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \     \"time\" : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\"
        : \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"7.3.0-fc-v793\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\"
        : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-29T23:29:46.075206792Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '566'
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
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fhut%22&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '254'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d60b6e0e-cda2-47b6-8108-218abe14280e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:7
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"hut\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '282'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fd46232a-215d-48c3-ac8f-fd1255e8951a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:7
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '254'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2a83b2e0-cdfa-42da-aabc-da79fc48d560
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"estate:Outbuilding\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"roof\", \"category\", \"formerly\", \"beside\"
        ],\n  \"typeName\" : \"Shed\",\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"estate:Parcel\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : \"area\",\n  \"typeName\" : \"Plot\",\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '511'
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
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fhut%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '254'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fb4d8112-2b94-450d-a14a-e3ece98c6242
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '9'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:630708756\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Plot\", \"Shed\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '241'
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
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShed&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9a186313-81e9-4b69-aff6-f40b88026c46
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
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FPlot&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b00fbea5-2c99-4b0a-8fa4-47949d34003f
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
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Festate.example%2Fns%23kiln%22&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '262'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2f51c6c5-e6ea-4939-a14c-7688fa1c0d05
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:8
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://estate.example/ns#kiln\"\n  },\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '309'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9fd29cb3-6d94-4a46-8faf-fcbd57409ec6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:8
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '262'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0834c26e-f71d-4977-a18d-cc0c8d6da05b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Festate.example%2Fns%23kiln%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '262'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d18ba1ff-a6c1-47ab-9aaa-d88ed00786ac
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '9'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
