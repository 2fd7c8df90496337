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
        : \"2026-12-29T04:52:32.692000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:32.692000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:32.697000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:32.697000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.697000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.697000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ece42b76-ce25-432f-b3c7-c1e03e966077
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:fbc52df0-a5c0-4df3-accd-92c99140d081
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
      - urn:ngsi-ld:entitymap:cde951d6-c4a9-4862-8ce3-78ec9c9c2f74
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:34Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b61d3bc4-71f5-459f-a3f5-ff8a87d479a6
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
        : \"2026-12-29T04:52:32.692000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:32.692000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:32.697000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:32.697000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.697000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.697000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:795ab15b-5ab1-4656-a8e1-c04bee2d1fd7
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
