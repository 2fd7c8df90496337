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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.506000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-01T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n
        \   \"value\" : {\n      \"height\" : 1,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.506000Z\",\n    \"value\" : \"2021-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.506000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n    \"value\" : 10,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.003, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:2\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.536000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-02T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n
        \   \"value\" : {\n      \"height\" : 2,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.536000Z\",\n    \"value\" : \"2020-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.536000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n    \"value\" : 20,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\",\n    \"observedAt\"
        : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.006, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:3\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.562000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-03T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n
        \   \"value\" : {\n      \"height\" : 3,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.562000Z\",\n    \"value\" : \"2021-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.562000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n    \"value\" : 30,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.009, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:4\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.594000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-04T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n
        \   \"value\" : {\n      \"height\" : 4,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.594000Z\",\n    \"value\" : \"2020-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.594000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n    \"value\" : 40,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.012, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '6154'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2c48db9d-902c-4eda-8a9d-1271186a65a2
      ngsild-results-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"ngsi-ld:default-context/Lamp\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"power\", \"inPark\", \"checked\",
        \"fitting\", \"installed\" ],\n  \"typeName\" : \"Lamp\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"ngsi-ld:default-context/Park\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"label\" ],\n  \"typeName\" : \"Park\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '577'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1718972687\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Lamp\", \"Park\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '242'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/entities?type=https://uri.etsi.org/ngsi-ld/default-context/Lamp&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:83ced7da-8a3e-4452-99a3-7c3b5fef841e
      ngsild-results-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"checked\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"type\" : \"DateTime\",\n
        \     \"@value\" : \"2026-01-01T12:00:00Z\"\n    }\n  },\n  \"fitting\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"height\" : 1,\n
        \     \"maker\" : \"Lux\"\n    }\n  },\n  \"inPark\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\"\n  },\n  \"installed\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"2021-03-01\"\n  },\n  \"power\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"observedAt\" : \"2026-06-14T01:00:00Z\",\n
        \   \"unitCode\" : \"WTT\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.003, 50.005 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '851'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/entities?type=Lamp&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3937dbd8-1f34-4cb8-a3f6-d26c8d59b2e4
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"checked\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"type\" : \"DateTime\",\n
        \     \"@value\" : \"2026-01-01T12:00:00Z\"\n    }\n  },\n  \"fitting\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"height\" : 1,\n
        \     \"maker\" : \"Lux\"\n    }\n  },\n  \"inPark\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\"\n  },\n  \"installed\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"2021-03-01\"\n  },\n  \"power\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"observedAt\" : \"2026-06-14T01:00:00Z\",\n
        \   \"unitCode\" : \"WTT\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.003, 50.005 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '808'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:298b7e8d-fb9b-40cb-b6fd-49d746469be9
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.506000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-01T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n
        \   \"value\" : {\n      \"height\" : 1,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.506000Z\",\n    \"value\" : \"2021-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.506000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n    \"value\" : 10,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.506000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.003, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.506000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:2\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.536000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-02T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n
        \   \"value\" : {\n      \"height\" : 2,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.536000Z\",\n    \"value\" : \"2020-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.536000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n    \"value\" : 20,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\",\n    \"observedAt\"
        : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.536000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.006, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.536000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:3\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.562000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-03T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n
        \   \"value\" : {\n      \"height\" : 3,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.562000Z\",\n    \"value\" : \"2021-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.562000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n    \"value\" : 30,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.562000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.009, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.562000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:4\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:10:18.594000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-04T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n
        \   \"value\" : {\n      \"height\" : 4,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:10:18.594000Z\",\n    \"value\" : \"2020-03-01\",\n    \"modifiedAt\"
        : \"2026-12-30T00:10:18.594000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n    \"value\" : 40,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:18.594000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.012, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:18.594000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '6154'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f697e744-8266-4929-afd4-7c01cde570a6
      ngsild-results-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Park&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Park:1\",\n  \"type\" : \"Park\",\n  \"createdAt\"
        : \"2026-12-30T00:10:08.530000Z\",\n  \"label\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:08.530000Z\",\n    \"value\" : \"Green\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:08.530000Z\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:10:08.530000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Polygon\",\n      \"coordinates\" :
        [ [ [ 7, 50 ], [ 7.01, 50 ], [ 7.01, 50.01 ], [ 7, 50.01 ], [ 7, 50 ] ] ]\n
        \   },\n    \"modifiedAt\" : \"2026-12-30T00:10:08.530000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:08.530000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '735'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:684e51c1-1977-4553-a8d8-bfcf052f8c16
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FPark&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Park:1\",\n  \"type\" : \"Park\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0ec74c26-1b13-41b2-ae42-ce1631f926c9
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Park&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Park:1\",\n  \"type\" : \"Park\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Green\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Polygon\",\n      \"coordinates\" : [ [ [ 7, 50 ], [ 7.01, 50 ], [ 7.01,
        50.01 ], [ 7, 50.01 ], [ 7, 50 ] ] ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '442'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a234d0ca-ebe8-43ce-ba56-df85ea4ed00c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3APark%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Park:1\",\n  \"type\" : \"Park\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Green\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Polygon\",\n      \"coordinates\" : [ [ [ 7, 50 ], [ 7.01, 50 ], [ 7.01,
        50.01 ], [ 7, 50.01 ], [ 7, 50 ] ] ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '399'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0974b05f-b3bc-4672-9edb-4b6ada39e734
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
