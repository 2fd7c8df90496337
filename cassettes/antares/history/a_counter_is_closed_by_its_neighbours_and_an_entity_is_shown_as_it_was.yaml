interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:f2ca3c95-ef81-474b-aa88-dcc0e6574705","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
    headers:
      content-length:
      - '197'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":2542192,"residentBytes":8105984},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '492'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Meter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T02:50:08.754Z","energy":{"type":"Property","createdAt":"2026-12-31T02:50:08.754Z","modifiedAt":"2026-12-31T02:50:08.754Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120},"modifiedAt":"2026-12-31T02:50:08.754Z"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T02:50:08.759Z","energy":{"type":"Property","createdAt":"2026-12-31T02:50:08.759Z","modifiedAt":"2026-12-31T02:50:08.759Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120},"modifiedAt":"2026-12-31T02:50:08.759Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00Z&lastN=6&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f7d7909c-4355-4faf-af83-dcc104a4fb61","observedAt":"2026-06-14T00:00:00Z","unitCode":"KWH","value":100}]},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c2a5ab4-828a-4b28-905d-c9a76d98b29c","observedAt":"2026-06-14T00:00:00Z","unitCode":"KWH","value":100}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2026-06-14T06:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:40ba2212-202c-43c6-b1dc-12f660dfdf0f","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120}]},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3b65b7bd-53db-4177-9d42-fa4f7cca1988","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&attrs=energy&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:40ba2212-202c-43c6-b1dc-12f660dfdf0f","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120}]},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3b65b7bd-53db-4177-9d42-fa4f7cca1988","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1a893683-1e7b-49b7-8e42-777af7a6a1ec","observedAt":"2026-06-14T03:00:00Z","unitCode":"KWH","value":60},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3ad3c89e-19b9-4479-a1a6-1d20b5348ae6","observedAt":"2026-06-14T02:00:00Z","unitCode":"KWH","value":0},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:879a65bb-32f3-4fe9-acb1-9a0e0e5e2fef","observedAt":"2026-06-14T01:00:00Z","unitCode":"KWH","value":160}]},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:53bf5158-c59e-4ab4-a337-a6d4b435a275","observedAt":"2026-06-14T03:00:00Z","unitCode":"KWH","value":60},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2a8c39c8-91d1-446e-beab-9d4c662ac798","observedAt":"2026-06-14T02:00:00Z","unitCode":"KWH","value":0},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ba774b1-de1f-4f45-a50e-9251c3c6c375","observedAt":"2026-06-14T01:00:00Z","unitCode":"KWH","value":160}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Meter","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["energy"],"typeName":"Meter"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Station","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["district"],"typeName":"Station"}]'
    headers:
      content-length:
      - '417'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Meter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T02:50:08.754Z","energy":{"type":"Property","createdAt":"2026-12-31T02:50:08.754Z","modifiedAt":"2026-12-31T02:50:08.754Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120},"modifiedAt":"2026-12-31T02:50:08.754Z"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T02:50:08.759Z","energy":{"type":"Property","createdAt":"2026-12-31T02:50:08.759Z","modifiedAt":"2026-12-31T02:50:08.759Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"KWH","value":120},"modifiedAt":"2026-12-31T02:50:08.759Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:879a65bb-32f3-4fe9-acb1-9a0e0e5e2fef","observedAt":"2026-06-14T01:00:00Z","unitCode":"KWH","value":160},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f7d7909c-4355-4faf-af83-dcc104a4fb61","observedAt":"2026-06-14T00:00:00Z","unitCode":"KWH","value":100}]},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","energy":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ba774b1-de1f-4f45-a50e-9251c3c6c375","observedAt":"2026-06-14T01:00:00Z","unitCode":"KWH","value":160},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c2a5ab4-828a-4b28-905d-c9a76d98b29c","observedAt":"2026-06-14T00:00:00Z","unitCode":"KWH","value":100}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=deletedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
