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
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.338000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:35.338000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.338000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.338000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.352000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1676'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fdaebf71-157a-4dca-8a5e-8e543b759d6c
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"ngsi-ld:default-context/Lamp\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"power\", \"inPark\", \"checked\",
        \"fitting\", \"installed\" ],\n  \"typeName\" : \"Lamp\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"ngsi-ld:default-context/Park\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"label\" ],\n  \"typeName\" : \"Park\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"ngsi-ld:default-context/Valve\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"flow\", \"note\" ],\n  \"typeName\" : \"Valve\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '722'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:889304816\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Lamp\", \"Valve\", \"Park\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '211'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: PATCH
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.338000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:42.285000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.338000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:42.285000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.352000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1677'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0d11ca8b-85cc-4acb-8345-635922d8a0a7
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
      - contract_sql
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:2/attrs/note
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.338000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:42.285000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.338000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:42.285000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.352000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:42Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1508'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8f6d4cf0-bd32-4c80-8036-f87e0996c763
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:ngsi-ld:Valve:3","type":"Valve","flow":{"type":"Property","value":3},"note":{"type":"Property","value":"new"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:3
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.338000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:42.285000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.338000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.338000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:42.285000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.352000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:42Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Valve:3\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:43.013000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:43.013000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:43.013000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:43.013000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:43.013000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:43.013000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '2066'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:eb6ba9cf-ffec-430f-92cf-ebe0f06ddf23
      ngsild-results-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:35.202000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:35.202000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:35.352000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:35.352000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:35.352000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:42Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Valve:3\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:43.013000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:43.013000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:43.013000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:10:43.013000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:10:43.013000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:10:43.013000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1507'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2df92194-4082-4b5b-a548-fdeae2819449
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
