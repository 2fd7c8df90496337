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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '545'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:00786c76-b7a3-434d-93db-23442a53db63
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true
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
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1217'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fa97abac-5c53-4a26-b9cc-1664828372dc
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true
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
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1334'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e9209b02-ed31-4d3b-8275-0f1ee4b0fc23
      ngsild-results-count:
      - '3'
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
      - urn:ngsi-ld:entitymap:1e361e60-ca1d-46b4-93a6-12c063905fea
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=100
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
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
      - urn:ngsi-ld:entitymap:e4f00a94-4de0-4c1e-a887-93c96ef1df22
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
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
      - urn:ngsi-ld:entitymap:9bb76b51-a8a8-4e0b-819f-5cebe15b69bc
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"temperature\"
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
      - urn:ngsi-ld:entitymap:3da81c6f-e8e4-4c85-9656-70f7d6cedd5e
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
    body: '{"temperature":{"type":"Property","value":0}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 0\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '305'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5c83d191-37db-431c-9c4e-c6368e74953a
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 0\n  },\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '344'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:72034510-4614-4d13-8371-57e4ecd10c70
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '545'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:42625dd5-8c7a-4940-9c20-d1ac5822ee3c
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true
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
        : {\n    \"type\" : \"Property\",\n    \"value\" : 0\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1119'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:48b96dd8-a016-4719-86a9-48f57c334c6c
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true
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
        \   \"type\" : \"Property\",\n    \"value\" : 0\n  },\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1236'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:73124d75-c53d-43c5-ba79-ccd2ba3df4c0
      ngsild-results-count:
      - '3'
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
      - urn:ngsi-ld:entitymap:cb6bebd2-b859-4634-b66e-e890a6eec0b4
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
      - urn:ngsi-ld:entitymap:b623ea0c-9311-4ba4-9a37-7774be365e29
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
        : {\n    \"type\" : \"Property\",\n    \"value\" : 0\n  }\n}"
    headers:
      content-length:
      - '179'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c3bd0b78-6700-40c4-9133-3d83e473a783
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
      - urn:ngsi-ld:entitymap:0e09a498-a34b-4503-b428-618fd276c4a6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
