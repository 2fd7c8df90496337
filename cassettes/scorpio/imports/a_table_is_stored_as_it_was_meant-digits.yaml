interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Case
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/TenantNotFound","title":"Tenant
        not found.","detail":"contract_imports tenant was not found","status":404}'
    headers:
      content-length:
      - '151'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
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
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Case:7,urn:ngsi-ld:Case:8&limit=1000&count=true
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/TenantNotFound","title":"Tenant
        not found.","detail":"contract_imports tenant was not found","status":404}'
    headers:
      content-length:
      - '151'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=Case&limit=100
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/TenantNotFound","title":"Tenant
        not found.","detail":"contract_imports tenant was not found","status":404}'
    headers:
      content-length:
      - '151'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '[{"id":"urn:ngsi-ld:Case:7","type":"Case","iccid":{"type":"Property","value":"89340711002769804831"}},{"id":"urn:ngsi-ld:Case:8","type":"Case","iccid":{"type":"Property","value":"89340711002769804842"}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Case:8","urn:ngsi-ld:Case:7"]'
    headers:
      content-length:
      - '43'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Case:7,urn:ngsi-ld:Case:8&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Case:8\",\n  \"type\" : \"Case\",\n  \"iccid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"89340711002769804842\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Case:7\",\n  \"type\" : \"Case\",\n  \"iccid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"89340711002769804831\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '446'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7e97124d-fb15-4142-ba9f-9cf8e83da186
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Case:7
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Case:7\",\n  \"type\" : \"Case\",\n  \"iccid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"89340711002769804831\"\n
        \ }\n}"
    headers:
      content-length:
      - '133'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:01a404f4-ddde-4a5e-833f-6468e8aedd49
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
