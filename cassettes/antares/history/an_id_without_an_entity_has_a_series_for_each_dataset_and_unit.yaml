interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:d899443e-5740-4842-97b1-2275f13f5274","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9090/version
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
    uri: http://127.0.0.1:9090/q/info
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
    uri: http://127.0.0.1:9090/q/health
  response:
    body:
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":27034280,"residentBytes":63037440},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:281f2e51-127d-484b-b902-15de92dfb501","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9090/version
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
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=1000&count=true&options=sysAttrs&local=true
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[],"heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d211167b-d404-4b5f-a941-cf47d138e64d","observedAt":"2026-06-14T00:20:00Z","unitCode":"FAH","value":71.5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1a8e8744-8543-4184-a188-b3d7d75d8d62","observedAt":"2026-06-14T00:10:00Z","unitCode":"CEL","value":21},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9dd183a8-56f5-4f4d-87f0-1c092e30c28b","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}],"state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6a2a70e2-f078-42a8-9983-43a04d9e5af7","observedAt":"2026-06-14T00:10:00Z","value":"off"},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:689ea913-a792-4f41-a34b-ac82ca917dcd","observedAt":"2026-06-14T00:00:00Z","value":"on"}],"wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c51dfeb9-bbb0-4fe1-bb2c-bf917b282b3c","observedAt":"2026-06-14T00:50:00Z","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:87a61383-f3d4-4ecf-a18a-c33a04b35c2a","observedAt":"2026-06-14T00:50:00Z","value":5},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:927cc92b-7df9-4eb0-9522-a32ead440a4b","observedAt":"2026-06-14T00:40:00Z","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:66ef232b-e823-4f0d-bf75-e2edfb70fe2b","observedAt":"2026-06-14T00:40:00Z","value":4},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:69a89752-4b9e-4716-bc7c-6e49069d151c","observedAt":"2026-06-14T00:30:00Z","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d32f6c2-7ef1-4c43-aeb8-09cfd26e11f5","observedAt":"2026-06-14T00:30:00Z","value":3},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:fa6c3d33-5490-445c-8f9a-c4406a1ecad3","observedAt":"2026-06-14T00:20:00Z","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:565b2fa5-d8f6-42d4-a66a-1fa43b7774aa","observedAt":"2026-06-14T00:20:00Z","value":2},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:2677678a-484f-42a8-adc3-21fd9e8976a2","observedAt":"2026-06-14T00:10:00Z","value":11}]}'
    headers:
      content-length:
      - '2376'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T00:00:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:67fb2feb-6606-4da2-b7a2-92bbe865ef22","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:39237be8-be23-4d6d-872b-c3019b7376c8","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a745527-0d19-4122-be7b-3767ce3f7302","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6bd5fb37-88d7-4d15-b389-5a10ea341615","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d0f62cf-d1ff-4b12-ad46-d2843c21f4e5","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d4f6b12a-30c9-48e3-a2db-a3f42c8bec3f","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:080c78c0-cf60-4063-8162-a38473983014","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dee3be45-1255-4152-8e08-893033b70920","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6c00caeb-7964-4e7a-88f7-6be7c6614805","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
    headers:
      content-length:
      - '1391'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T00:00:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:67fb2feb-6606-4da2-b7a2-92bbe865ef22","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:39237be8-be23-4d6d-872b-c3019b7376c8","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a745527-0d19-4122-be7b-3767ce3f7302","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6bd5fb37-88d7-4d15-b389-5a10ea341615","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d0f62cf-d1ff-4b12-ad46-d2843c21f4e5","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d4f6b12a-30c9-48e3-a2db-a3f42c8bec3f","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:080c78c0-cf60-4063-8162-a38473983014","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dee3be45-1255-4152-8e08-893033b70920","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6c00caeb-7964-4e7a-88f7-6be7c6614805","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
    headers:
      content-length:
      - '1391'
      content-range:
      - date-time 2026-06-14T00:00:00.001Z-2026-06-14T00:00:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=between&timeAt=2026-06-13T23:59:59.999Z&endTimeAt=2026-06-14T00:00:00.001Z
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9204cc16-2922-4333-a56e-5141865f1726","observedAt":"2026-06-14T00:00:00Z","value":0},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4062a2be-1bce-40cc-87d0-8bc4d2340082","observedAt":"2026-06-14T00:00:00Z","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d4f7e17b-8318-4d99-bcf1-30c077b5963e","observedAt":"2026-06-14T00:00:00Z","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6c00caeb-7964-4e7a-88f7-6be7c6614805","observedAt":"2026-06-14T00:00:00Z","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dee3be45-1255-4152-8e08-893033b70920","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:080c78c0-cf60-4063-8162-a38473983014","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d4f6b12a-30c9-48e3-a2db-a3f42c8bec3f","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d0f62cf-d1ff-4b12-ad46-d2843c21f4e5","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6bd5fb37-88d7-4d15-b389-5a10ea341615","observedAt":"2026-06-14T00:00:00Z","value":8}]}'
    headers:
      content-length:
      - '1389'
      content-range:
      - date-time 2026-06-13T23:59:59.999Z-2026-06-14T00:00:00Z/*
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=heat&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9dd183a8-56f5-4f4d-87f0-1c092e30c28b","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}]}'
    headers:
      content-length:
      - '294'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=state&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:689ea913-a792-4f41-a34b-ac82ca917dcd","observedAt":"2026-06-14T00:00:00Z","value":"on"}]}'
    headers:
      content-length:
      - '280'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:2677678a-484f-42a8-adc3-21fd9e8976a2","observedAt":"2026-06-14T00:10:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b4de1899-9c1f-4904-808d-53152fa9dbec","observedAt":"2026-06-14T00:10:00Z","value":1},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:852e0f82-941e-4df9-8c68-c04052314978","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2aa83994-876b-4403-88d7-5e5c22999e04","observedAt":"2026-06-14T00:00:00Z","value":0}]}'
    headers:
      content-length:
      - '773'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
