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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Fother.example%2Fbarn%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e67163f7-d926-4083-9199-4e9e3e859029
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2078'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:74ac97a8-7535-48a0-8bba-b6635d3d7008
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n  },\n
        \ \"https://estate.example/ns#covering\" : {\n    \"type\" : \"Property\",\n
        \   \"https://estate.example/ns#condition\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"https://tags.example/id/22\"\n    },\n    \"https://estate.example/ns#material\"
        : {\n      \"type\" : \"VocabProperty\",\n      \"vocab\" : \"https://tags.example/id/20\"\n
        \   },\n    \"value\" : 1\n  },\n  \"https://estate.example/ns#previousCategory\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"https://tags.example/wiki/Tag:building%3Dstable\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '822'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1e498edf-0ecc-48fe-90fe-39ed3f8001ad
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"roof\"
        : {\n    \"type\" : \"Property\",\n    \"state\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"sound\"\n    },\n    \"madeOf\" : {\n      \"type\" :
        \"VocabProperty\",\n      \"vocab\" : \"slate\"\n    },\n    \"value\" : 1\n
        \ },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"stable\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '548'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f38f06c2-7902-4d47-89bb-f7de5e1a105e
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:1&attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '255'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0c9036d4-6872-4ba0-a52c-b9fa46815ac5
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
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://tags.example/wiki/Tag:building%3Dstable\"\n  },\n
        \ \"https://estate.example/ns#covering\" : {\n    \"type\" : \"Property\",\n
        \   \"https://estate.example/ns#material\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"https://tags.example/id/21\"\n    },\n    \"value\" :
        1\n  },\n  \"https://estate.example/ns#previousCategory\" : {\n    \"type\"
        : \"VocabProperty\",\n    \"vocab\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '692'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:29ea9001-b3bf-41cd-9e3e-6c5f53e406f2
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
      - urn:ngsi-ld:entitymap:fd5431fe-027d-4185-9f8d-a650320df4d6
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"roof\" : {\n    \"type\" : \"Property\",\n    \"madeOf\" : {\n      \"type\"
        : \"VocabProperty\",\n      \"vocab\" : \"thatch\"\n    },\n    \"value\"
        : 1\n  },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"barn\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '470'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e6841577-c249-4c40-b1cf-91da61e9515d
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:2&attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '257'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:273e5652-be72-44e1-8c6a-ef02496c28e5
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:3
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : [ \"https://tags.example/id/17\", \"https://tags.example/wiki?building=dairy\"
        ]\n  },\n  \"beside\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:ngsi-ld:Shed:1\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '438'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9f1b25ed-f9f5-4324-a221-63d75cd173b8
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
      - urn:ngsi-ld:entitymap:bf65fcfc-b56a-4624-a097-c0e1e3ec669b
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:3
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"beside\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:ngsi-ld:Shed:1\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '353'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:580003f8-9a2e-4cfd-b192-1a1462d3caa4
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:6
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"urn:ngsi-ld:Category:19\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '302'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:26c4217f-3d5e-4a9b-a1a4-0071dc0b4740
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:6
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '255'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:194a6548-6b59-458f-925a-1a13653ffe95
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
      - urn:ngsi-ld:entitymap:ebf2805e-50f1-459c-bc71-3cdf175a7edc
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
      - urn:ngsi-ld:entitymap:66e9f745-d2a5-44aa-8bea-99a9418e3ae5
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
      - urn:ngsi-ld:entitymap:79230e05-566e-4cb4-aa81-d439d3b9d10c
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
      - urn:ngsi-ld:entitymap:ee0fde8e-bc94-4cf9-81ad-e717a18b1651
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Fother.example%2Fbarn%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a35922e9-f33a-430c-9f06-096b236702c7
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Fother.example%2Fbarn%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6832f7b2-9b77-487d-9d96-165d9c3e4f96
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2078'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:11ec5d22-e8c5-4506-9a21-52306a5777b3
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"roof\"
        : {\n    \"type\" : \"Property\",\n    \"state\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"sound\"\n    },\n    \"madeOf\" : {\n      \"type\" :
        \"VocabProperty\",\n      \"vocab\" : \"slate\"\n    },\n    \"value\" : 1\n
        \ },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"stable\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"roof\" : {\n    \"type\" : \"Property\",\n    \"madeOf\" : {\n      \"type\"
        : \"VocabProperty\",\n      \"vocab\" : \"thatch\"\n    },\n    \"value\"
        : 1\n  },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"barn\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"beside\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:ngsi-ld:Shed:1\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Shed:2\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Plot:9\",\n  \"type\" : \"Plot\",\n  \"area\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2993'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:79b2269a-b721-420d-98e7-b3df983adbbc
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&q=formerly%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:891f11c7-533c-438c-bc7c-ffe05416eba4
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0a06341c-d8e2-4179-a0fa-2e7d18ed85fb
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28formerly%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22%7Cformerly%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0559e787-8ddd-498f-bc3c-0f6df2909856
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&q=formerly%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6977c6b6-1aa2-4fba-a981-bf86cd616f7f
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e353115f-5d1f-4d35-b2b2-455c903338cf
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"roof\"
        : {\n    \"type\" : \"Property\",\n    \"state\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"sound\"\n    },\n    \"madeOf\" : {\n      \"type\" :
        \"VocabProperty\",\n      \"vocab\" : \"slate\"\n    },\n    \"value\" : 1\n
        \ },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"stable\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"roof\" : {\n    \"type\" : \"Property\",\n    \"madeOf\" : {\n      \"type\"
        : \"VocabProperty\",\n      \"vocab\" : \"thatch\"\n    },\n    \"value\"
        : 1\n  },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"barn\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"beside\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:ngsi-ld:Shed:1\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Shed:2\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Plot:9\",\n  \"type\" : \"Plot\",\n  \"area\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2993'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:66a3c833-3172-40dd-bc5d-65b4dfac1af5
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&q=formerly%3D%3D%22https:%2F%2Fother.example%2Fbarn%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4014dd2d-9946-4231-9c6e-f13d89f56cb8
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:933b4692-f596-418e-b0e4-027aa8647f2e
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28formerly%21%3D%22https:%2F%2Fother.example%2Fbarn%22%7Cformerly%21%3D-:..%F4%8F%BF%BF%7Cformerly.datasetId~%3D.%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"roof\"
        : {\n    \"type\" : \"Property\",\n    \"state\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"sound\"\n    },\n    \"madeOf\" : {\n      \"type\" :
        \"VocabProperty\",\n      \"vocab\" : \"slate\"\n    },\n    \"value\" : 1\n
        \ },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"stable\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"roof\" : {\n    \"type\" : \"Property\",\n    \"madeOf\" : {\n      \"type\"
        : \"VocabProperty\",\n      \"vocab\" : \"thatch\"\n    },\n    \"value\"
        : 1\n  },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"barn\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1016'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f52bf605-0dbe-4a5d-98ea-113fcf20f803
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Fother.example%2Fhut%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5da36d95-6b0f-4e44-8044-d904915009e1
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2078'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3d238e78-7ac8-4908-9087-fa8f5180c00d
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Fother.example%2Fhut%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9509de15-ef1f-4730-92d8-53a058639bb1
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Fother.example%2Fhut%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a285da41-c121-4adb-8e2f-4cd22a181851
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2078'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2b0124b1-49b7-4b8a-93eb-879c8669778e
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:1\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"barn\"\n  },\n  \"roof\"
        : {\n    \"type\" : \"Property\",\n    \"state\" : {\n      \"type\" : \"VocabProperty\",\n
        \     \"vocab\" : \"sound\"\n    },\n    \"madeOf\" : {\n      \"type\" :
        \"VocabProperty\",\n      \"vocab\" : \"slate\"\n    },\n    \"value\" : 1\n
        \ },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"stable\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"roof\" : {\n    \"type\" : \"Property\",\n    \"madeOf\" : {\n      \"type\"
        : \"VocabProperty\",\n      \"vocab\" : \"thatch\"\n    },\n    \"value\"
        : 1\n  },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"barn\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:3\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : [ \"silo\", \"dairy\"
        ]\n  },\n  \"beside\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:ngsi-ld:Shed:1\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:4\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"barn\"\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Shed:2\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:5\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"https://tags.example/wiki/Tag:building%3Dbarn\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:6\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"mill\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Plot:9\",\n  \"type\" : \"Plot\",\n  \"area\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2993'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:59af8af2-382e-4432-8202-b886ed6a74ec
      ngsild-results-count:
      - '9'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
