interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"Room\",\n
        \ \"move\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"up\"\n  },\n
        \ \"move_info\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"raised\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        \"OK\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '384'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bae4c7d0-e54e-43b2-b5c6-53c3513cd5d6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"move\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"up\"\n  },\n
        \ \"move_info\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"raised\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        \"OK\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '371'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bcb0b5d1-1870-4b00-bf34-c04af09de264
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"Room\",\n
        \ \"move\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"up\"\n  },\n
        \ \"move_info\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"raised\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        \"OK\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '384'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:51d99459-73c1-42a7-bb55-62aca661fe33
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"move\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"up\"\n  },\n
        \ \"move_info\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"raised\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        \"OK\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '371'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b3fbf970-00d7-46bb-912e-86c825886b30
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:blind&attrs=move_info,move_status&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"Room\",\n
        \ \"createdAt\" : \"2026-12-30T00:04:50.651000Z\",\n  \"move_info\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:04:50.651000Z\",\n
        \   \"value\" : \"raised\",\n    \"modifiedAt\" : \"2026-12-30T00:04:50.651000Z\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:04:50.651000Z\",\n    \"value\" : \"OK\",\n    \"modifiedAt\"
        : \"2026-12-30T00:04:50.651000Z\"\n  },\n  \"modifiedAt\" : \"2026-12-30T00:04:50.651000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '619'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9d5bdb99-ddba-49f4-93ae-94078cf5c6a5
      ngsild-results-count:
      - '1'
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:blind&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"type":"Property","value":"up"}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_commands
    method: PATCH
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind/attrs/move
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:blind&attrs=move_info,move_status&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"Room\",\n
        \ \"createdAt\" : \"2026-12-30T00:04:50.651000Z\",\n  \"move_info\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:04:50.651000Z\",\n
        \   \"value\" : \"raised\",\n    \"modifiedAt\" : \"2026-12-30T00:04:50.651000Z\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:04:50.651000Z\",\n    \"value\" : \"OK\",\n    \"modifiedAt\"
        : \"2026-12-30T00:04:50.651000Z\"\n  },\n  \"modifiedAt\" : \"2026-12-30T00:04:57Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '612'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bba5fb7b-48ba-45cb-a78a-3854527144aa
      ngsild-results-count:
      - '1'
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:blind&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
