interactions:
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
      string: "{\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\" : \"7.3.0-fc-v793\",\n
        \   \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\" : \"eu.neclab.ngsildbroker\",\n
        \   \"artifact\" : \"all-in-one-runner\",\n    \"version\" : \"5.0.3-SNAPSHOT\",\n
        \   \"time\" : \"2026-12-31T05:40:55.839476386Z\",\n    \"quarkusVersion\"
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:HistoryProbe:none was not found","instanceId":"urn:ngsi-ld:HistoryProbe:none","status":404}'
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"Resource not found.","status":404}'
    headers:
      content-length:
      - '137'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Well&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4ea49fc8-37e1-4a22-8241-a2d2452ea97d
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f8e04422-f75f-445c-aa61-c99b983cc55a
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:HistoryProbe:none was not found","instanceId":"urn:ngsi-ld:HistoryProbe:none","status":404}'
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"Resource not found.","status":404}'
    headers:
      content-length:
      - '137'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Well&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:75f5276d-1d77-43d2-a254-739e3e8b0ec1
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c3b6466a-8874-46f9-a6f7-e15e43242122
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=Well&limit=100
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
    body: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":{"type":"Property","value":1.75,"observedAt":"2026-02-13T07:00:00Z"}},{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":{"type":"Property","value":3,"observedAt":"2026-02-13T07:00:00Z"}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Well:w1","urn:ngsi-ld:Well:w2"]'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:42806075-3d90-4d84-8ac1-2a5781ed58a0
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
    body: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":[{"type":"Property","value":1.5,"observedAt":"2026-02-01T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn:ngsi-ld:Well:w1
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.5,\n    \"instanceId\"
        : \"instanceid:b23e4729-dc85-4fc4-adf4-36f596eea49a\",\n    \"observedAt\"
        : \"2026-02-01T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '315'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:f30950f7-2350-48c6-9faf-723bebcdb17d\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:f084f7fd-0bf4-4491-8072-dbd90c9de5ec\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '363'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"createdAt\" : \"2026-12-31T06:43:03.846000Z\",\n  \"level\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:43:03.846000Z\",\n    \"value\"
        : 1.75,\n    \"modifiedAt\" : \"2026-12-31T06:43:03.846000Z\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"modifiedAt\" : \"2026-12-31T06:43:03.846000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '444'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:50fec7d0-78c9-4a36-b194-5ecebff4b6c9
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:d18cea5a-0aab-4e53-bc89-efd7fe4e7bc3\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '360'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:d18cea5a-0aab-4e53-bc89-efd7fe4e7bc3\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '360'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:f084f7fd-0bf4-4491-8072-dbd90c9de5ec\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1.5,\n    \"instanceId\" : \"instanceid:b23e4729-dc85-4fc4-adf4-36f596eea49a\",\n
        \   \"observedAt\" : \"2026-02-01T07:00:00Z\"\n  } ],\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '530'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '250'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e6d8d397-5271-4e9f-a9c6-33d8b76e151d
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }\n}"
    headers:
      content-length:
      - '159'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:02c4d183-8a80-40a3-b32d-c3c28b2366e6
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:HistoryProbe:none was not found","instanceId":"urn:ngsi-ld:HistoryProbe:none","status":404}'
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Well
  response:
    body:
      string: "{\n  \"id\" : \"ngsi-ld:default-context/Well\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : {\n    \"id\" : \"ngsi-ld:default-context/level\",\n
        \   \"attributeName\" : \"level\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  },\n  \"entityCount\" : 2,\n  \"typeName\"
        : \"Well\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '372'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:f084f7fd-0bf4-4491-8072-dbd90c9de5ec\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1.5,\n    \"instanceId\" : \"instanceid:b23e4729-dc85-4fc4-adf4-36f596eea49a\",\n
        \   \"observedAt\" : \"2026-02-01T07:00:00Z\"\n  } ],\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '530'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:f30950f7-2350-48c6-9faf-723bebcdb17d\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2,urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0517698d-f65e-4539-aa8c-4e2e1448cd35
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:f30950f7-2350-48c6-9faf-723bebcdb17d\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:f084f7fd-0bf4-4491-8072-dbd90c9de5ec\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '363'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.5,\n    \"instanceId\"
        : \"instanceid:b23e4729-dc85-4fc4-adf4-36f596eea49a\",\n    \"observedAt\"
        : \"2026-02-01T07:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '362'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:f30950f7-2350-48c6-9faf-723bebcdb17d\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:f084f7fd-0bf4-4491-8072-dbd90c9de5ec\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '363'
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
      - contract_imports
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2/attrs/level/instanceid%3Af30950f7-2350-48c6-9faf-723bebcdb17d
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
      - contract_imports
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1/attrs/level/instanceid%3Af084f7fd-0bf4-4491-8072-dbd90c9de5ec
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.5,\n    \"instanceId\"
        : \"instanceid:b23e4729-dc85-4fc4-adf4-36f596eea49a\",\n    \"observedAt\"
        : \"2026-02-01T07:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '362'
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
      - contract_imports
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1/attrs/level/instanceid%3Ab23e4729-dc85-4fc4-adf4-36f596eea49a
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FWell&limit=100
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
    body: '["urn:ngsi-ld:Well:w2","urn:ngsi-ld:Well:w1"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entityOperations/delete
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2,urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9019dd78-ed23-4662-b0d8-e754a1397b7a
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:95a10135-8b3a-4cbe-baa4-014d9f5d613f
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:d18cea5a-0aab-4e53-bc89-efd7fe4e7bc3\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '360'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:d18cea5a-0aab-4e53-bc89-efd7fe4e7bc3\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '360'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"createdAt\"
        : \"2026-12-31T06:43:03.892000Z\",\n  \"level\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T06:43:03.297000Z\",\n    \"value\" : 9,\n
        \   \"instanceId\" : \"instanceid:d18cea5a-0aab-4e53-bc89-efd7fe4e7bc3\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:43:03.297000Z\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"modifiedAt\" : \"2026-12-31T06:43:09.795000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '554'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:d18cea5a-0aab-4e53-bc89-efd7fe4e7bc3\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"deletedAt\" : \"2026-12-31T06:43:09.000000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '360'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:81b8fac8-3865-4af3-87d9-34f84e111961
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
