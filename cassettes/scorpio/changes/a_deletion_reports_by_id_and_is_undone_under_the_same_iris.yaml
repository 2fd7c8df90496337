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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c9,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:c3af8214-bda4-4efa-a91d-1a13f55741f8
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
      - urn:ngsi-ld:entitymap:670c6c9a-d961-4975-a4b9-268b877d1930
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
      - urn:ngsi-ld:entitymap:943a7d85-3006-4de6-890f-3430bff2cf05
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '403'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8b2ffc3c-0b48-47b0-b5eb-9ea6546367a3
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '442'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9c0ebe41-2dce-48a2-8481-cdd9505c6b0e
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"temperature\"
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
      - urn:ngsi-ld:entitymap:7c98b982-f4c4-4e2d-8ac5-1e6bb7549785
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3/attrs/temperature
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '239'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:55fc14de-c4de-425f-9956-2f7a5e343d44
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '252'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6b6daf7c-2d9e-44cd-a7de-ea56379a3f24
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
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  }\n}"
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
      - urn:ngsi-ld:entitymap:ab2c6c63-66d5-4f9d-bb55-7999c4ab9c22
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:38221475-a3ab-4d8f-9052-70d59d90378b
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
      - urn:ngsi-ld:entitymap:9bf80bd7-6219-491b-aafc-c8f5e2c5df62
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '252'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5865bb7a-76a8-479d-ba11-b2e7f97004da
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3/attrs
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '442'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0e656a1a-10a3-4689-aa07-3585d21064e0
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
      - urn:ngsi-ld:entitymap:a4338f50-3579-48f1-80a5-883240c59ef6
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
      - urn:ngsi-ld:entitymap:918a8fac-3df4-4653-9cac-b374fae358ba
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
      - urn:ngsi-ld:entitymap:52d9f42d-b6a1-4013-bd14-21b2a6ba7697
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
