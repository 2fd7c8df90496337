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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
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
      - urn:ngsi-ld:entitymap:cdd180d9-d75c-49ba-812d-733032d33100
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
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
      - urn:ngsi-ld:entitymap:68e2c793-a32b-46c5-8623-05755f3629cb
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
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
      - urn:ngsi-ld:entitymap:7401b76e-7ae3-4df7-a0f5-a1c70bba05bd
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind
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
      - urn:ngsi-ld:entitymap:bc603500-6fcc-4ed9-bf35-e9d5f87a73e7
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
      - contract_commands
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:blind&attrs=move_info,move_status&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"Room\",\n
        \ \"createdAt\" : \"2026-12-29T04:50:40.213000Z\",\n  \"move_info\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:40.213000Z\",\n
        \   \"value\" : \"raised\",\n    \"modifiedAt\" : \"2026-12-29T04:50:40.213000Z\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:50:40.213000Z\",\n    \"value\" : \"OK\",\n    \"modifiedAt\"
        : \"2026-12-29T04:50:40.213000Z\"\n  },\n  \"modifiedAt\" : \"2026-12-29T04:50:40.213000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '619'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7de07cd1-10bb-41e8-95d1-fc90e3126b1d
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ablind/attrs/move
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:blind&attrs=move_info,move_status&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:blind\",\n  \"type\" : \"Room\",\n
        \ \"createdAt\" : \"2026-12-29T04:50:40.213000Z\",\n  \"move_info\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:40.213000Z\",\n
        \   \"value\" : \"raised\",\n    \"modifiedAt\" : \"2026-12-29T04:50:40.213000Z\"\n
        \ },\n  \"move_status\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:50:40.213000Z\",\n    \"value\" : \"OK\",\n    \"modifiedAt\"
        : \"2026-12-29T04:50:40.213000Z\"\n  },\n  \"modifiedAt\" : \"2026-12-29T04:50:41Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '612'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:88aae152-e193-4bdf-8127-d8a570dab92d
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
