interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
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
    uri: http://127.0.0.1:9091/q/info
  response:
    body:
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3044480,"residentBytes":10235904},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '493'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:HistoryProbe:none not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"detail":"no entities of type Well","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '139'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w2 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:HistoryProbe:none not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"detail":"no entities of type Well","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '139'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w2 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Well&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Well:w1","urn:ngsi-ld:Well:w2"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":{"type":"Property","observedAt":"2026-02-13T07:00:00Z","value":1.75}},{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":{"type":"Property","observedAt":"2026-02-13T07:00:00Z","value":3}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5fcde986-ac20-4b03-aa53-90f0dd09dd97","observedAt":"2026-02-13T07:00:00Z","value":3}]}'
    headers:
      content-length:
      - '269'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":[{"type":"Property","value":1.5,"observedAt":"2026-02-01T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dd77acd6-5f64-40cd-baa8-a6a2be958ae6","observedAt":"2026-02-01T07:00:00Z","value":1.5}]}'
    headers:
      content-length:
      - '271'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e90bfb23-8de3-4996-9104-47e28a5c73e0","observedAt":"2026-02-13T07:00:00Z","value":1.75}]}'
    headers:
      content-length:
      - '272'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:38.603Z","level":{"type":"Property","createdAt":"2026-12-31T06:43:38.603Z","modifiedAt":"2026-12-31T06:43:38.603Z","observedAt":"2026-02-13T07:00:00Z","value":1.75},"modifiedAt":"2026-12-31T06:43:38.603Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e90bfb23-8de3-4996-9104-47e28a5c73e0","observedAt":"2026-02-13T07:00:00Z","value":1.75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dd77acd6-5f64-40cd-baa8-a6a2be958ae6","observedAt":"2026-02-01T07:00:00Z","value":1.5}]}'
    headers:
      content-length:
      - '413'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":{"type":"Property","observedAt":"2026-02-13T07:00:00Z","value":1.75}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":{"type":"Property","observedAt":"2026-02-13T07:00:00Z","value":1.75}}'
    headers:
      content-length:
      - '119'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:HistoryProbe:none not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"id":"https://uri.etsi.org/ngsi-ld/default-context/Well","type":"EntityTypeInfo","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeDetails":[{"id":"https://uri.etsi.org/ngsi-ld/default-context/level","type":"Attribute","attributeName":"level","attributeTypes":["Property"]}],"entityCount":2,"typeName":"Well"}'
    headers:
      content-length:
      - '348'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e90bfb23-8de3-4996-9104-47e28a5c73e0","observedAt":"2026-02-13T07:00:00Z","value":1.75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dd77acd6-5f64-40cd-baa8-a6a2be958ae6","observedAt":"2026-02-01T07:00:00Z","value":1.5}]}'
    headers:
      content-length:
      - '413'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5fcde986-ac20-4b03-aa53-90f0dd09dd97","observedAt":"2026-02-13T07:00:00Z","value":3}]}'
    headers:
      content-length:
      - '269'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2,urn:ngsi-ld:Well:w1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":{"type":"Property","observedAt":"2026-02-13T07:00:00Z","value":1.75}},{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":{"type":"Property","observedAt":"2026-02-13T07:00:00Z","value":3}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5fcde986-ac20-4b03-aa53-90f0dd09dd97","observedAt":"2026-02-13T07:00:00Z","value":3}]}'
    headers:
      content-length:
      - '269'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e90bfb23-8de3-4996-9104-47e28a5c73e0","observedAt":"2026-02-13T07:00:00Z","value":1.75}]}'
    headers:
      content-length:
      - '272'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dd77acd6-5f64-40cd-baa8-a6a2be958ae6","observedAt":"2026-02-01T07:00:00Z","value":1.5}]}'
    headers:
      content-length:
      - '271'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5fcde986-ac20-4b03-aa53-90f0dd09dd97","observedAt":"2026-02-13T07:00:00Z","value":3}]}'
    headers:
      content-length:
      - '269'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e90bfb23-8de3-4996-9104-47e28a5c73e0","observedAt":"2026-02-13T07:00:00Z","value":1.75}]}'
    headers:
      content-length:
      - '272'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2/attrs/level/urn%3Angsi-ld%3AInstance%3A5fcde986-ac20-4b03-aa53-90f0dd09dd97
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1/attrs/level/urn%3Angsi-ld%3AInstance%3Ae90bfb23-8de3-4996-9104-47e28a5c73e0
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w2 has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","level":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dd77acd6-5f64-40cd-baa8-a6a2be958ae6","observedAt":"2026-02-01T07:00:00Z","value":1.5}]}'
    headers:
      content-length:
      - '271'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1/attrs/level/urn%3Angsi-ld%3AInstance%3Add77acd6-5f64-40cd-baa8-a6a2be958ae6
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FWell&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/delete
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2,urn:ngsi-ld:Well:w1&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w1
  response:
    body:
      string: '{"detail":"entity urn:ngsi-ld:Well:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '151'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
