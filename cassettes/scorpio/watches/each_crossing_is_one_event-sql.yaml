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
        : \"2026-12-29T04:52:30.792000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.792000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.792000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.792000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.798000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.798000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ca22f263-ae94-447e-a8d8-1cfb73180572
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
      - urn:ngsi-ld:entitymap:a59954ad-a29e-4a45-adeb-11076e7a8b82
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:32Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6a81634c-c7e1-4027-9c58-958a4a236bee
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
        : \"2026-12-29T04:52:30.792000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.792000Z\",\n    \"value\" : 0.25,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.792000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.792000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.798000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.798000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:081cd144-61ac-49ad-9250-a15a91f1d312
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
      - urn:ngsi-ld:entitymap:18b41ff5-4a1c-4e74-924d-33e26aa31037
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:32Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9cd0467b-0ba2-4dba-b66a-11e61686881b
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
        : \"2026-12-29T04:52:30.792000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.792000Z\",\n    \"value\" : 0.96,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:31.815000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:31.815000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.798000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.798000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9495641c-1a02-4c3c-bc8a-17495f09e2fb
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
      - urn:ngsi-ld:entitymap:b73d48ad-5a98-4e06-9106-434de2b3278c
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:33Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:258de59f-61bf-4f8a-a649-02fb81074d8c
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
        : \"2026-12-29T04:52:30.792000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.792000Z\",\n    \"value\" : 0.97,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.028000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.028000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.798000Z\",\n    \"value\" : 0.95,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:30.798000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:30.798000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '794'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1fcda7a1-c760-465d-af41-fd94d19b6ea8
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
      - urn:ngsi-ld:entitymap:e78533c4-1e63-40c1-a4fb-1f9c0bc46aa9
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
      - urn:ngsi-ld:entitymap:37186000-d87e-4ef5-8eab-8f54022fa6bb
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:52:22Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:30.792000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.792000Z\",\n    \"value\" : 0.5,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.219000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.219000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:32.239000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:32.239000Z\",\n    \"value\" : 0.99,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.239000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.239000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '793'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a861972b-fc34-4f54-bc8c-9d76297b4325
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
        : \"2026-12-29T04:52:30.792000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:30.792000Z\",\n    \"value\" : 0.5,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.219000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.219000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"createdAt\"
        : \"2026-12-29T04:52:32.239000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:32.239000Z\",\n    \"value\" : 0.99,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:32.239000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:32.239000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '793'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:922e1252-7965-4e16-8737-7281eafec40c
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
