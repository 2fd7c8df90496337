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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.191000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.191000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.191000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.191000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.193000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1676'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6c33df26-c8f0-48c4-b753-28d93ddd52cf
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1/attrs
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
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
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Lamp,Park,Valve&limit=1000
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '145'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cd4be92e-bf93-4a3c-a720-144018c0baef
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:13Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:42ae1f90-6fe4-4516-8bac-d0e081d71633
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:00Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.191000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.764000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.191000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.764000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.193000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1677'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e29e1c21-80dd-4563-81a0-d950745f7a58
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:2/attrs/note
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '145'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:75170148-b750-4855-9237-b23f69842506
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:13Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8a366466-7999-4043-bccd-e3723bd299ff
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:00Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.191000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.764000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.191000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.764000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.193000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:11Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1508'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cbbe6135-170e-49b7-8ee9-981a44475fbb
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:3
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '145'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:44ee5207-a520-4145-a205-f29bf505f350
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
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:13Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6f2bf4c1-2236-4444-9090-e911e0f23c2c
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:00Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:1\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.191000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.764000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.191000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.191000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.764000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.193000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:11Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Valve:3\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.946000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.946000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.946000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '2066'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3b670774-1f76-46e7-a37d-9f6b112d7fd0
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '145'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Valve&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2d043db1-845e-42a2-9220-d330f46151c1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:13Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:df915245-00f5-4a51-bec7-1f8fd10fd776
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E2026-12-29T04:52:00Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.193000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:11Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Valve:3\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.946000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.946000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.946000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1507'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:86292cac-f519-4195-a047-2d63514981f8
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Valve:0\",\n  \"type\" : \"Valve\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"flow\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n    \"value\"
        : 0,\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n  },\n  \"note\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.189000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.189000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Valve:2\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.193000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.193000Z\",\n    \"value\" : 2,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.193000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:11Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Valve:3\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-29T04:52:11.946000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:11.946000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:11.946000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:11.946000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1507'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a0a1a4b8-acfc-4b25-8c6d-7a01a40ebcc3
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
