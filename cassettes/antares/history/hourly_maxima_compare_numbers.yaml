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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:edd1dbf1-5c09-49fb-815b-bd5b8dd57e13","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3129152,"residentBytes":10547200},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_history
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:35.908Z","modifiedAt":"2026-12-31T06:43:35.908Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T01:59:59.999Z&endTimeAt=2026-06-14T05:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bfafb768-404a-419e-bf30-6cd5ae4babba","observedAt":"2026-06-14T04:50:00Z","unitCode":"GQ","value":83},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:02048b5a-e3b0-4805-8ae5-784350518e37","observedAt":"2026-06-14T04:40:00Z","unitCode":"GQ","value":46},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4569e025-3ff1-4ca1-992c-5e5e2d3992c8","observedAt":"2026-06-14T04:30:00Z","unitCode":"GQ","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1e5003e7-b22c-4f00-8a4a-22bc022381ce","observedAt":"2026-06-14T04:20:00Z","unitCode":"GQ","value":82},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:713e41cb-8b32-41c8-be8d-b2712053167f","observedAt":"2026-06-14T04:10:00Z","unitCode":"GQ","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:48ebdc62-6261-493e-8db4-610e9021b383","observedAt":"2026-06-14T04:00:00Z","unitCode":"GQ","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7e137c79-11df-43f8-b0ca-39fd0f1601fd","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a57220f5-64da-45d8-9f5d-770e03e222b0","observedAt":"2026-06-14T03:40:00Z","unitCode":"GQ","value":44},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9a6026f2-2821-450e-8036-308f57691a59","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T05:00:00Z-2026-06-14T03:30:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T01:59:59.999Z&endTimeAt=2026-06-14T03:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9a6026f2-2821-450e-8036-308f57691a59","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e786b5ca-a48a-461d-aa0b-a932d1f03103","observedAt":"2026-06-14T03:20:00Z","unitCode":"GQ","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:251989fd-62d5-4df8-88f2-549c3e7ba63d","observedAt":"2026-06-14T03:10:00Z","unitCode":"GQ","value":43},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0416acc5-bcd8-4188-be18-53584019a9c6","observedAt":"2026-06-14T03:00:00Z","unitCode":"GQ","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ed495be5-0b33-41e7-bda3-bfe72f6deeed","observedAt":"2026-06-14T02:50:00Z","unitCode":"GQ","value":79},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:539c4d9e-1b05-4ccb-b174-74424a691acf","observedAt":"2026-06-14T02:40:00Z","unitCode":"GQ","value":42},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:42894542-e664-45d0-86c3-fe209ebcb713","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ab1d4f52-61dc-4319-ae90-852b60487091","observedAt":"2026-06-14T02:20:00Z","unitCode":"GQ","value":78},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0fccb770-ef4d-4877-b0cc-28b20287636e","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T03:30:00.001Z-2026-06-14T02:10:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T01:59:59.999Z&endTimeAt=2026-06-14T02:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0fccb770-ef4d-4877-b0cc-28b20287636e","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c716f37e-c9d9-407f-b58b-aaf139556ef1","observedAt":"2026-06-14T02:00:00Z","unitCode":"GQ","value":4}]}'
    headers:
      content-length:
      - '444'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2b6b4902-6643-4892-8d45-e1a8fade12c8","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b1ea24d-057e-4b0e-bdfe-c4bbac1e1adb","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4de365d9-04dc-461f-92d9-c916647a87be","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f2ef97a8-7383-4258-a1c8-b4e474f606fc","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22aa19b7-bf1a-473f-9d85-e02214904a59","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2e4bf54a-0848-465d-b97a-2ea1f6d73440","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e4d4e75c-8110-417e-b72b-b0fd201c1e98","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:927e1f46-20d8-47be-81ed-b1041237a5f1","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bba477c1-7aa4-441d-bf38-ca71d676f637","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T02:00:00Z-2026-06-14T00:30:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bba477c1-7aa4-441d-bf38-ca71d676f637","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1c4ebdf4-bf39-473d-9901-fe736070212f","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3881550c-5383-4b8d-9173-987be4a6d0a0","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c63259b-dda3-4e64-9090-921538fd9591","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '755'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","district":{"type":"Property","value":"north"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_history
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
