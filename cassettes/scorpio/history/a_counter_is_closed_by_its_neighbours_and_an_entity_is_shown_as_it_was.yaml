interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:61780214\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\" ],\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-31T02:14:40.845343478Z\",\n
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
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Meter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"createdAt\" : \"2026-12-31T02:49:08.176000Z\",\n  \"energy\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T02:49:08.176000Z\",\n    \"value\"
        : 120,\n    \"modifiedAt\" : \"2026-12-31T02:49:08.176000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T02:49:08.176000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"createdAt\"
        : \"2026-12-31T02:49:08.179000Z\",\n  \"energy\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T02:49:08.179000Z\",\n    \"value\" : 120,\n
        \   \"modifiedAt\" : \"2026-12-31T02:49:08.179000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T02:49:08.179000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '936'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bbeb8405-6b5a-4fb6-a517-86b585c7c5f3
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:e2e48f5b-f4c4-477f-a593-da08c9833c64\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:79750b18-25f0-43f8-99e7-c969593f7370\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '694'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00Z&lastN=6&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 100,\n    \"instanceId\"
        : \"instanceid:1e5bdd72-1e3d-4d7e-a6f4-f44a66dccee5\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 100,\n    \"instanceId\"
        : \"instanceid:471759c6-ba38-4b25-b161-d0ade37f4e8b\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00Z&lastN=6&offset=2&limit=2>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2026-06-14T06:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:ffa41a5f-311a-48f2-85ce-b597690fcf4b\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:bb16e789-debd-46bd-8fe6-f817c8721343\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2026-06-14T06:30:00Z&lastN=1000&offset=2&limit=2>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&attrs=energy&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:ffa41a5f-311a-48f2-85ce-b597690fcf4b\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:bb16e789-debd-46bd-8fe6-f817c8721343\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&attrs=energy&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&offset=2&limit=2>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:79750b18-25f0-43f8-99e7-c969593f7370\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:b02f02b3-335e-41d5-aa8b-4ad443303bb7\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:cf3a805c-eeb4-470d-8446-5451bbf42819\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:e2e48f5b-f4c4-477f-a593-da08c9833c64\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:fd6cf609-fcc8-4f49-a085-413835d163df\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:86565827-1a1b-4226-a66e-6e87140d1a56\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1438'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1000&offset=2&limit=2>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Meter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"createdAt\" : \"2026-12-31T02:49:08.176000Z\",\n  \"energy\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T02:49:08.176000Z\",\n    \"value\"
        : 120,\n    \"modifiedAt\" : \"2026-12-31T02:49:08.176000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T02:49:08.176000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"createdAt\"
        : \"2026-12-31T02:49:08.179000Z\",\n  \"energy\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T02:49:08.179000Z\",\n    \"value\" : 120,\n
        \   \"modifiedAt\" : \"2026-12-31T02:49:08.179000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T02:49:08.179000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '936'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2a509283-59f7-4285-8d08-d3daf40ef224
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"ngsi-ld:default-context/Meter\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"energy\",\n  \"typeName\" : \"Meter\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"ngsi-ld:default-context/Station\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"district\",\n  \"typeName\" : \"Station\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '434'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:bb16e789-debd-46bd-8fe6-f817c8721343\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:ffa41a5f-311a-48f2-85ce-b597690fcf4b\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-848216444\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\", \"Meter\" ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '207'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&options=sysAttrs&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n
        \ \"createdAt\" : \"2026-12-31T02:49:08.179000Z\",\n  \"energy\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T02:49:11.223000Z\",\n    \"value\"
        : 60,\n    \"instanceId\" : \"instanceid:e2e48f5b-f4c4-477f-a593-da08c9833c64\",\n
        \   \"modifiedAt\" : \"2026-12-31T02:49:11.223000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-31T02:49:11.223000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n  \"createdAt\"
        : \"2026-12-31T02:49:08.176000Z\",\n  \"energy\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T02:49:11.201000Z\",\n    \"value\" : 60,\n
        \   \"instanceId\" : \"instanceid:79750b18-25f0-43f8-99e7-c969593f7370\",\n
        \   \"modifiedAt\" : \"2026-12-31T02:49:11.201000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-31T02:49:11.201000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1082'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:cf3a805c-eeb4-470d-8446-5451bbf42819\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 100,\n    \"instanceId\" : \"instanceid:1e5bdd72-1e3d-4d7e-a6f4-f44a66dccee5\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:86565827-1a1b-4226-a66e-6e87140d1a56\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 100,\n    \"instanceId\" : \"instanceid:471759c6-ba38-4b25-b161-d0ade37f4e8b\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1070'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&offset=2&limit=2>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=deletedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
