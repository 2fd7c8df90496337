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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:709fbf6b-80e7-472c-890e-9b999ba551de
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
      - contract_changes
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
    body: '["urn:ngsi-ld:Room:c1","urn:ngsi-ld:Room:c2"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/delete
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f7422889-b51a-407a-8403-52719393dd89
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c1 was not found","instanceId":"urn:ngsi-ld:Room:c1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c2 was not found","instanceId":"urn:ngsi-ld:Room:c2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a1b6ef99-a53e-4166-8d7f-2e1b67eb6626
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d8f341de-9a48-4a48-805c-3e4ac3b1375e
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
      - contract_changes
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
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:c2","urn:ngsi-ld:Room:c1"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:99345078-3ed7-46ea-a33c-71665184bc92
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:34f0ffed-df51-4f18-8784-56f4337a4586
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fc490d83-1bcd-408d-b7fe-ab9a01de7375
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:194e447c-2738-4ce3-8345-1c2e2820f8c8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ce329644-5f7e-415e-bf3f-2188397d1a96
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
      - contract_changes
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
    body: '["urn:ngsi-ld:Room:c1","urn:ngsi-ld:Room:c2"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/delete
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d7565d17-1fa7-4158-a9a2-90a502523acf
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c1 was not found","instanceId":"urn:ngsi-ld:Room:c1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c2 was not found","instanceId":"urn:ngsi-ld:Room:c2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d7cbdf6b-ff74-436a-8bb5-a17606b255ee
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d5cfbc70-f80f-46f7-8b23-e8e3eb61eec4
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
      - contract_changes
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
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:c2","urn:ngsi-ld:Room:c1"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f2eaf47f-28fd-4def-b59d-4cd72387e397
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b2d95c83-8414-48e4-8ee8-dbb09d83287b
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:72002017-f537-41b3-91da-66634005d99e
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a37eed47-5649-4de5-9a5e-8a43ad7e6802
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '812'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4da65855-dc13-43ad-b74c-92ae6f9f831f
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e26d7288-48b6-4ef8-bdce-397e4e0197fb
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"temperature\"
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
      - urn:ngsi-ld:entitymap:65f132f7-8622-4b2c-8a3b-a69e1b77a369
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
      - contract_changes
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
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/temperature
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs/temperature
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '484'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:401e0125-caf7-43be-9c21-c9046e5ba57a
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:55ebff0f-11f3-4397-bde0-2032b0c0c516
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }\n}"
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bd1ce41e-69ec-4f65-a32d-6f9ec3502411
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  }\n}"
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c28df578-c0c4-4019-a4c1-57c0f4c0b3cc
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8590ddbe-0904-4e41-87e9-43ee281384cf
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b80d4670-44cd-4aed-ad39-d461c4ab3e42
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
      - contract_changes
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
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:40c0bf8c-9bcb-4546-98a5-6e654cd48de4
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ab809b4f-b261-4ca3-a51c-2e9d4c2e3485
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d4e76c55-ed7a-4cf6-a865-4dd31e61c098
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:11194302-c64d-47d7-afaf-209c47253afa
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a9c39e76-387b-4f78-b0d8-7c5622b795cb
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
      - contract_changes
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
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/https%3A%2F%2Fcampus.example%2Fns%23temperature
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs/https%3A%2F%2Fcampus.example%2Fns%23temperature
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1b2d12af-6ac1-42f8-8140-2fea4c380452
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c1 was not found","instanceId":"urn:ngsi-ld:Room:c1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }\n}"
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:537b1ed5-ec96-4de5-a4e6-c28d534ecb0d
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  }\n}"
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5151dba4-0a31-42bf-9a11-022196b40f0d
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:eec3cb1f-4a7b-4284-96f1-ef01b74b388d
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4706fd35-079b-4da9-a1ec-5daeae716ecc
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
      - contract_changes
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
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":21,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:83e73d89-5630-451d-b4b8-ef589e999705
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3f2cd4d8-3c95-462e-822d-027ed8941b88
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1304ae38-2ea9-4a89-b8e2-84c9e00ad8fe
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:313c0eb2-0e9a-4a05-8ce7-feb9b9346cef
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '364'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e2a212b5-c2be-479e-a4cc-75849a9f48b2
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '812'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ec2b2044-f956-42f3-8d01-6f5d05b8a84f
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5efb2a1c-933f-4542-a05d-e6a441c26b21
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '239'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a9f2abfe-0c86-498e-b591-dcc90873ee4b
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
      - contract_changes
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
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '812'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bfac3831-baae-499a-8ef8-865579b2e77e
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:76ba8ea5-49da-4183-bf95-22d0d5bcdf34
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","floor":{"type":"Property","value":9},"name":{"type":"Property","value":"Lab"}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","floor":{"type":"Property","value":9},"name":{"type":"Property","value":"Lab"}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/merge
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 9\n  },\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '938'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7b514c45-6252-45e0-b54c-4965651151b8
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1068'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:77c987d4-e850-402e-8ffe-7ab96a96c2f7
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23name
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '242'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:90ef16a1-affd-47e5-b045-b757d8c8a4e0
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '340'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:eeb45d54-1b64-4bc9-ae97-236802befed8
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '340'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b0b5d526-1837-44ab-9481-2b0f1c61108e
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4e77e9cf-9451-4ce5-b5aa-6c46722ae725
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1068'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:81ac09a6-88b2-4834-9f92-3225257a4709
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
      - contract_changes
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
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/https%3A%2F%2Fcampus.example%2Fns%23name
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs/https%3A%2F%2Fcampus.example%2Fns%23name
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7389daa7-b073-420b-ae6e-3b8e579ca49c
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23name
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c1 was not found","instanceId":"urn:ngsi-ld:Room:c1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:72f79a58-73cb-40b0-bb5f-b25c65822b08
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5cfa5a4d-6873-4e81-962e-b91d8e769a90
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b1784e6d-c849-42ed-8bc7-6ef1523d206b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c47f5617-9e86-45c9-bb08-f60fb2ad73ab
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
      - contract_changes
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
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":9},"https://campus.example/ns#name":{"type":"Property","value":"Lab"}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":9},"https://campus.example/ns#name":{"type":"Property","value":"Lab"}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/merge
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1068'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ddcc4880-3ff4-4b56-92aa-adfdb6af3b10
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '340'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:030a5feb-67dc-43d3-adef-dc891d1f82bd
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '340'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:011417c2-9d29-41a4-ac9e-c02c5cc39bdd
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:775508c6-25c3-41a8-9381-8738692eb46d
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9\n  },\n  \"https://campus.example/ns#name\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1068'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6e7f2fa3-b6bb-4311-935a-402390580076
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
      - contract_changes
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
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/https%3A%2F%2Fcampus.example%2Fns%23name
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs/https%3A%2F%2Fcampus.example%2Fns%23name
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '890'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8e80b364-1267-4434-b640-22ce60113846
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23name
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:c1 was not found","instanceId":"urn:ngsi-ld:Room:c1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1bfa5432-ba54-4749-9865-2a879c9e6f21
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b627ba60-c403-4fd2-bea8-b0665e8e6bc0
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:010f7414-aef4-4eb8-bc33-d3aac51b2b92
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
