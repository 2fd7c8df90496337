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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:28.985000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:28.985000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.263000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.263000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3ed071c7-67b7-43e6-9292-f3a392211de1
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-1379448797\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bin\" ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '195'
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Bin&limit=1000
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '141'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2a243eb5-4525-4942-92c9-93643d1ebd52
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:31Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fa8291af-13ea-403e-b344-759605cac991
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:18Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:28.985000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:28.985000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.263000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.263000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ca77ddba-63f5-4a65-be14-f6ef01265b3e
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '141'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fb00b5a3-edb1-4794-b338-2d281e21089b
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:31Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:844f8f8f-265e-4aff-be3f-b71ef37cd6d2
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:19Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:28.985000Z\",\n    \"value\" : 0.96,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.617000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.617000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.263000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.263000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:13c302fb-7cc0-4f82-8bdf-6cf3ab4c251b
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '141'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b3a62b6c-fc94-4ddc-b8a4-36a8cd6d636c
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:31Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cfb0de13-d1d5-4482-b02c-d9f96d14b6b1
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:20Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:28.985000Z\",\n    \"value\" : 0.97,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.263000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.263000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.263000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7e9fbf4b-8d28-4332-b5af-dfba19f63a29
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '141'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Bin&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fc024080-68a9-405d-a5a7-b8e340d13807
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:31Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:24a99882-bc9b-48e9-b562-61ef1ab09a96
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:21Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:28.985000Z\",\n    \"value\" : 0.5,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.802000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.802000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.814000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.814000Z\",\n    \"value\" : 0.99,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.814000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.814000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '793'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f428f2b6-015e-4861-b514-4e605e227aca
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:28.985000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:28.985000Z\",\n    \"value\" : 0.5,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.802000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.802000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.814000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.814000Z\",\n    \"value\" : 0.99,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.814000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.814000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '793'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:264d25da-5c58-45d2-b634-077c6229868f
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
