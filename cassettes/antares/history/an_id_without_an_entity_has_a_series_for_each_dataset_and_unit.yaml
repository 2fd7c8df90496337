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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:fb4480d7-4b3b-40d7-b368-9a78a7d63878","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
    headers:
      content-length:
      - '197'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
    status:
      code: 404
      message: Not Found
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":7408848,"residentBytes":15667200},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '493'
      content-type:
      - application/json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=1000&count=true&local=true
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
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[],"heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61241ea4-d3c4-4819-939e-fc33c08ca021","observedAt":"2026-06-14T00:20:00Z","unitCode":"FAH","value":71.5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c28ae70f-f1e9-4418-9bdc-04dec8294e61","observedAt":"2026-06-14T00:10:00Z","unitCode":"CEL","value":21},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4056a133-e387-4138-b69e-b7ac423e81fe","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}],"state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8380d224-05e5-41c8-adfa-1865fd2b86e1","observedAt":"2026-06-14T00:10:00Z","value":"off"},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c14871d-98ba-4d2f-ae4f-fc057db88681","observedAt":"2026-06-14T00:00:00Z","value":"on"}],"wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ce842e7a-932a-4881-8f6f-7e26c4858f8a","observedAt":"2026-06-14T00:50:00Z","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:801d5de2-e30e-43c8-b318-ddc18afc9c63","observedAt":"2026-06-14T00:50:00Z","value":5},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:2e07a6d4-c57f-4dff-88b8-6f95938e7985","observedAt":"2026-06-14T00:40:00Z","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:acd92467-0854-4e5c-a220-2ad6afae4f9a","observedAt":"2026-06-14T00:40:00Z","value":4},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:b1f2fc63-1cdb-4107-b2de-c2713365cc13","observedAt":"2026-06-14T00:30:00Z","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d5955d70-c6c7-471c-9d26-ae0d17bc19bd","observedAt":"2026-06-14T00:30:00Z","value":3},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:38eacaf0-248a-4041-ad0d-b24503656d07","observedAt":"2026-06-14T00:20:00Z","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:637fb570-30c4-4961-a0df-29acba308da7","observedAt":"2026-06-14T00:20:00Z","value":2},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:b6507462-ffa5-42c9-a00f-38871640969d","observedAt":"2026-06-14T00:10:00Z","value":11}]}'
    headers:
      content-length:
      - '2376'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T00:00:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:99ae8cba-4cd9-4bff-87be-1cf7e78cd41a","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8ccf3484-d310-4839-9d48-993f7e3984b7","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8d38e40f-6248-47f3-9dc0-cae7536636c9","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7ca14d77-36cb-49d6-84c3-00ec4f111ba2","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:29591a8d-965f-4a8d-996e-596d421b3dc3","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31ae72e0-7def-4342-a820-7c5a73d33b84","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b610c174-2e27-4bac-bdb4-9bad4fa530bb","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:332618d3-d355-498a-8880-c107e00ec9c5","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:950d6ad0-2a6d-4b6e-b814-faec369da559","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
    headers:
      content-length:
      - '1391'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T00:00:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:99ae8cba-4cd9-4bff-87be-1cf7e78cd41a","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8ccf3484-d310-4839-9d48-993f7e3984b7","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8d38e40f-6248-47f3-9dc0-cae7536636c9","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7ca14d77-36cb-49d6-84c3-00ec4f111ba2","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:29591a8d-965f-4a8d-996e-596d421b3dc3","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31ae72e0-7def-4342-a820-7c5a73d33b84","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b610c174-2e27-4bac-bdb4-9bad4fa530bb","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:332618d3-d355-498a-8880-c107e00ec9c5","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:950d6ad0-2a6d-4b6e-b814-faec369da559","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
    headers:
      content-length:
      - '1391'
      content-range:
      - date-time 2026-06-14T00:00:00.001Z-2026-06-14T00:00:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=between&timeAt=2026-06-13T23:59:59.999Z&endTimeAt=2026-06-14T00:00:00.001Z
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cccd5922-76c6-4131-8991-06edc9e5d79f","observedAt":"2026-06-14T00:00:00Z","value":0},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:70268a1a-7226-4994-a790-f5406491b993","observedAt":"2026-06-14T00:00:00Z","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e494803f-5a07-4be8-ba6b-e304681867d1","observedAt":"2026-06-14T00:00:00Z","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:950d6ad0-2a6d-4b6e-b814-faec369da559","observedAt":"2026-06-14T00:00:00Z","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:332618d3-d355-498a-8880-c107e00ec9c5","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b610c174-2e27-4bac-bdb4-9bad4fa530bb","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31ae72e0-7def-4342-a820-7c5a73d33b84","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:29591a8d-965f-4a8d-996e-596d421b3dc3","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7ca14d77-36cb-49d6-84c3-00ec4f111ba2","observedAt":"2026-06-14T00:00:00Z","value":8}]}'
    headers:
      content-length:
      - '1389'
      content-range:
      - date-time 2026-06-13T23:59:59.999Z-2026-06-14T00:00:00Z/*
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}'
    headers:
      content-length:
      - '128'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=heat&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4056a133-e387-4138-b69e-b7ac423e81fe","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}]}'
    headers:
      content-length:
      - '294'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=state&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c14871d-98ba-4d2f-ae4f-fc057db88681","observedAt":"2026-06-14T00:00:00Z","value":"on"}]}'
    headers:
      content-length:
      - '280'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:b6507462-ffa5-42c9-a00f-38871640969d","observedAt":"2026-06-14T00:10:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0f70d364-bdc3-4865-9214-607cba3fbd0e","observedAt":"2026-06-14T00:10:00Z","value":1},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:3a1485ee-b05a-4db4-b7f8-62870fba7831","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:07b46388-1894-4a3b-bd4d-23b9888f3172","observedAt":"2026-06-14T00:00:00Z","value":0}]}'
    headers:
      content-length:
      - '773'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
version: 1
