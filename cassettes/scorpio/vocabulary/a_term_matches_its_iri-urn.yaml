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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&limit=20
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
      - urn:ngsi-ld:entitymap:fcf8a176-f382-499c-8194-cfcf7079219a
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22urn:ngsi-ld:Category:19%22&limit=1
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
      - urn:ngsi-ld:entitymap:c86a088f-fbab-478b-83a3-3771a8ee4fe8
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
      - urn:ngsi-ld:entitymap:bc599d5f-36c1-4c71-be3c-c81fdb0427ad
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
      - urn:ngsi-ld:entitymap:0be07ca5-9453-4d55-80f4-407f33181d13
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
      - urn:ngsi-ld:entitymap:16a05ac9-9634-4f27-a3d3-717b054137e5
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
      - urn:ngsi-ld:entitymap:558e8b0c-98b9-4e14-a1bd-31173acdcf80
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22urn:ngsi-ld:Category:19%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:8a304913-4eb0-49f4-a308-85614efe202c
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%21%3D%22urn:ngsi-ld:Category:19%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%7Ccategory.datasetId~%3D.%29&limit=100&count=true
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
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:7\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"hut\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Shed:8\",\n  \"type\" : \"Shed\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"estate:kiln\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/estate.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2501'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b2c994cd-b8a8-44ab-8a04-d15bed01fcfa
      ngsild-results-count:
      - '7'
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
