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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53111\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '456'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cb8a8dbd-2b7d-457e-95cc-e9eb8b74be0b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"town\" : \"Bonn\",\n      \"zip\" : \"53111\"\n
        \   }\n  },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:40d9adb6-c524-49e3-b27c-9df8b29e6f4e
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '343'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:792fdc5c-5bd1-48b8-b0d9-ead87ea7f26f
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
    body: '{"temperature":{"type":"Relationship","object":"urn:x:1"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53111\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:x:1\"\n  },\n  \"@context\" :
        [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '371'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f1f82806-2eda-473e-a75a-8fc0509b3c6a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"town\" : \"Bonn\",\n      \"zip\" : \"53111\"\n
        \   }\n  },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:x:1\"\n  },\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '410'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:604c712c-2ee4-4c29-b84f-1c79e21a1633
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53111\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:x:1\"\n  }\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:287f4a5e-a2b3-48fb-8c45-6641d9bb24cf
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"town\" : \"Bonn\",\n      \"zip\" : \"53111\"\n
        \   }\n  },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:x:1\"\n  },\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '410'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d45c9dc6-c793-4d9c-8cb3-bae0acd4830b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
    body: '{"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_writing
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"town\" : \"Bonn\",\n      \"zip\" : \"53111\"\n
        \   }\n  },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b66c03f6-3b25-4a08-968f-8d2cc194a9c6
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53111\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '330'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:244a4045-af32-49f9-87b4-9e3cba283a94
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
