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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.978000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.978000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.981000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.981000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b8d66a1e-2585-4d1d-9fa5-e930564067c3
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 0.25\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"level\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : 0.95\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '406'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:46abce9f-e6ac-4527-814a-85dfad91b31c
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.978000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.978000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.981000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.981000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:abc8804b-9abd-4228-8787-267c187ea4e9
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.978000Z\",\n    \"value\" : 0.96,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.332000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.332000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.981000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.981000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6271eadc-3567-4735-8f30-9a6d98fefcb1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.978000Z\",\n    \"value\" : 0.97,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.510000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.510000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.981000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:29.981000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:29.981000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e9ccc9b1-017d-4253-be87-281031ae163b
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.978000Z\",\n    \"value\" : 0.5,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.601000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.601000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:30.618000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.618000Z\",\n    \"value\" : 0.99,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.618000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.618000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '793'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ec42fb96-00b5-4b3f-b7c6-7f61e183d13e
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:29.978000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:29.978000Z\",\n    \"value\" : 0.5,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.601000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.601000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '397'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:72d17b43-bd54-4bce-ba27-24a6f845e292
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
