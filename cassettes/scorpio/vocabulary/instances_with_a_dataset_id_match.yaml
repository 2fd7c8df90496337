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
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : [ {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },
        {\n    \"type\" : \"VocabProperty\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:planned\",\n
        \   \"vocab\" : \"loft\"\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '368'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cb93a85c-dbd8-4315-80fe-f3b25f791977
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
        \ \"https://estate.example/ns#buildingCategory\" : [ {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://tags.example/wiki/Tag:building%3Dstable\"\n  },
        {\n    \"type\" : \"VocabProperty\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:planned\",\n
        \   \"vocab\" : \"https://tags.example/id/18\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '459'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7d71c172-9d0f-4885-9d6b-77d1674a5a48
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
        : [ {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },
        {\n    \"type\" : \"VocabProperty\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:planned\",\n
        \   \"vocab\" : \"loft\"\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '368'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9905d116-6707-48dc-8c41-ffd9af6523f0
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
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : [ {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },
        {\n    \"type\" : \"VocabProperty\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:planned\",\n
        \   \"vocab\" : \"loft\"\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '368'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:80f3c6eb-3dd0-428e-8df8-102d2f316598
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
      - urn:ngsi-ld:entitymap:53ea41b8-50bd-4fc5-95dd-61ad0d9a3b86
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
      - urn:ngsi-ld:entitymap:582af265-5abe-47c6-b6c2-28e8f27ded76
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%25253Dstable%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Shed:2\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },\n
        \ \"roof\" : {\n    \"type\" : \"Property\",\n    \"madeOf\" : {\n      \"type\"
        : \"VocabProperty\",\n      \"vocab\" : \"thatch\"\n    },\n    \"value\"
        : 1\n  },\n  \"formerly\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"barn\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : [ {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },
        {\n    \"type\" : \"VocabProperty\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:planned\",\n
        \   \"vocab\" : \"loft\"\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '836'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1e25ccc6-05af-4cfa-bba1-8715e275f3fe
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%21%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%25253Dstable%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%7Ccategory.datasetId~%3D.%29&limit=100&count=true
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
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:0\",\n  \"type\" : \"Shed\",\n  \"category\"
        : [ {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"stable\"\n  },
        {\n    \"type\" : \"VocabProperty\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:planned\",\n
        \   \"vocab\" : \"loft\"\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '2652'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8b85b0e5-9f7f-4a6b-8a3a-0fe17c58533f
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
version: 1
