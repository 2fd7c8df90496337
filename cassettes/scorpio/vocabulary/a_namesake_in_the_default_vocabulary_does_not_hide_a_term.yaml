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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a9d1fd8e-284f-4606-8e80-bbe0fe7c36e1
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
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"ngsi-ld:default-context/loft\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2355'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:aeaad1c3-6c24-4326-beb2-5465224e6f47
      ngsild-results-count:
      - '9'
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
      - urn:ngsi-ld:entitymap:c59dcb1f-7a90-479e-b2a4-06841ef0d305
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
      - urn:ngsi-ld:entitymap:c6bd57b9-bba8-4c63-85dc-8e70aee23884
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
      - urn:ngsi-ld:entitymap:f60e168a-5e8f-4156-9e9f-1dac03ba7cd8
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
      - urn:ngsi-ld:entitymap:b88b131e-5cbf-4192-8793-ec6c9258055d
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
      - urn:ngsi-ld:entitymap:6cf2d37c-2a73-4d5a-b41a-ec3970e74714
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
      - urn:ngsi-ld:entitymap:8ea1299d-b04a-403d-b3cb-f1af34fb0a73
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
      - urn:ngsi-ld:entitymap:081c1cf6-87df-40c7-9f79-40e05f5faf45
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
      - urn:ngsi-ld:entitymap:c49a7aeb-6ade-480e-9da8-7ce9b98a53f1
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
      - urn:ngsi-ld:entitymap:ec75962c-115e-48ef-89dd-7747d0ad91c6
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
      - urn:ngsi-ld:entitymap:c5547707-1972-4a97-ba50-06c4b88e624a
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
      - urn:ngsi-ld:entitymap:b453d2f2-5d24-4079-b1ef-878d793c1758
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
      - urn:ngsi-ld:entitymap:d0000dcc-c411-484f-8b07-05351eb74d31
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
      - urn:ngsi-ld:entitymap:118bb120-4423-43cb-8b0b-c3c8d18701e9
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
      - urn:ngsi-ld:entitymap:955f36ce-c68a-437b-8306-b322391aeffe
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
      - urn:ngsi-ld:entitymap:a5ebf81f-07a8-4bb5-b5e5-825de4473c6c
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
      - urn:ngsi-ld:entitymap:e48f640f-9bae-45ce-86d7-ada597f83691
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#buildingCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"loft\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '283'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fe201e95-9015-42ff-8431-ecb58ab7d106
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"ngsi-ld:default-context/loft\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '279'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5013a4f1-7795-4df8-a4fb-e9af18502695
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:879bbd5c-0dba-4898-9a18-13b2d686b001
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
      - '10'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d7014563-7966-4158-8d26-9cc3d109533b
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
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"ngsi-ld:default-context/loft\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2355'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:34c94c1c-9373-446e-8d1c-e79ef3f6c2d9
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
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"ngsi-ld:default-context/loft\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '3270'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1b88411b-19c8-4583-a9d0-f8dc0cb7b74d
      ngsild-results-count:
      - '10'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=formerly&q=formerly%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:X\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"loft\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '255'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bb8522f3-c6d2-4533-9f2a-e3c14475c6da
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:X
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:X\",\n  \"type\" : \"https://estate.example/ns#Outbuilding\",\n
        \ \"https://estate.example/ns#previousCategory\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://tags.example/id/18\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '305'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ee1917ef-753f-41c3-89ac-f5a5bc0eb1ab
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:X
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:X\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"loft\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '255'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:23716739-6421-4e09-a1b4-26e31cb0654a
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28formerly%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22%7Cformerly%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:X\",\n  \"type\" : \"Shed\",\n  \"formerly\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"loft\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '255'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4e509e09-9788-4326-b939-e778d2e55edc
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
      - '11'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
