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
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:w1 was not found","instanceId":"urn:ngsi-ld:Room:w1","status":404}'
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
    body: '{"id":"urn:ngsi-ld:Room:w1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4c1e6d40-265e-4939-9025-f50a17ef8f36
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
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2ae2f9cb-92de-417c-a13a-05ef21f76448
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
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c39094d9-bd68-46d6-9d49-654b3b3e7f02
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1656063130\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Building\", \"Room\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '246'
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6b6f744c-72cf-4dde-9e7c-1cf5b855ca9c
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
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ac127fd4-230c-4cb5-9e47-db862e06814a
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
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b29876b8-fbb4-47d3-a234-5de54f52d2c0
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
    body: '{"https://campus.example/ns#temperature":{"type":"Property","value":2}}'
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8af38242-cb9f-4de1-aa62-af0b345c3647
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
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:936ae1bd-1b49-4320-b1ce-4bcc0fcf8310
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  }\n}"
    headers:
      content-length:
      - '119'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:86f90b9a-789e-41f1-8233-303c656814ae
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
