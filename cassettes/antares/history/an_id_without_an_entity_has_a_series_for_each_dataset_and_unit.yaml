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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:7afb6167-8321-441e-b69f-b88c5d3c2419","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":28075192,"residentBytes":61988864},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[],"heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d0780ce9-0d11-4b09-8350-eb7dab95e65e","observedAt":"2026-06-14T00:20:00Z","unitCode":"FAH","value":71.5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3e0b07b2-c4b0-485d-b021-ba55ecc97d59","observedAt":"2026-06-14T00:10:00Z","unitCode":"CEL","value":21},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:255f3847-9aac-4c19-91f6-67db772eb33b","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}],"state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:75f69853-60ce-4097-af39-af84375e2771","observedAt":"2026-06-14T00:10:00Z","value":"off"},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b87fdc7-792e-446d-a6be-734cdb979159","observedAt":"2026-06-14T00:00:00Z","value":"on"}],"wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:904a91b2-2451-4bf1-b54c-58864672c7dd","observedAt":"2026-06-14T00:50:00Z","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:60b03d02-295e-4670-820f-9eb87034d0a0","observedAt":"2026-06-14T00:50:00Z","value":5},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:438de597-12b3-49f6-8dd9-7ed4a7d68a28","observedAt":"2026-06-14T00:40:00Z","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2e117fca-4248-429a-8a39-9e9395d68caf","observedAt":"2026-06-14T00:40:00Z","value":4},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:d4128795-36a5-43bd-beb4-5bb5e60faca6","observedAt":"2026-06-14T00:30:00Z","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:81a97c6a-9a9a-40c2-a304-92ed2ee57e01","observedAt":"2026-06-14T00:30:00Z","value":3},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:3174d20b-68f6-40a6-ada8-c9a55a834347","observedAt":"2026-06-14T00:20:00Z","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:75927a86-b85c-4f2a-b664-c2cc07f7e433","observedAt":"2026-06-14T00:20:00Z","value":2},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9695188c-79ef-40fa-8b5a-1e266c31d2ca","observedAt":"2026-06-14T00:10:00Z","value":11}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cb1d7fc0-d7d2-4a50-8c43-15686aaf65fd","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:24c8f65c-8711-4694-8b63-b4e31b242154","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:443296c4-5c54-49ff-a6ee-6df82a6be271","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:23c9efb2-5af9-407f-a030-09a004f056c7","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c3da422d-008a-400e-9e10-22b22dd92d7d","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8970027e-61a3-4e64-a6c0-d00f04de03a3","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b96c63b8-910a-4944-92ef-5ca93ec925b3","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8f3cceb6-df1d-42bc-8c38-0d0f704bce1f","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c568a216-673d-455e-8993-7b437ee467d8","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cb1d7fc0-d7d2-4a50-8c43-15686aaf65fd","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:24c8f65c-8711-4694-8b63-b4e31b242154","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:443296c4-5c54-49ff-a6ee-6df82a6be271","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:23c9efb2-5af9-407f-a030-09a004f056c7","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c3da422d-008a-400e-9e10-22b22dd92d7d","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8970027e-61a3-4e64-a6c0-d00f04de03a3","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b96c63b8-910a-4944-92ef-5ca93ec925b3","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8f3cceb6-df1d-42bc-8c38-0d0f704bce1f","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c568a216-673d-455e-8993-7b437ee467d8","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bbba8ac7-2e35-4b25-ab3e-40e62d18d020","observedAt":"2026-06-14T00:00:00Z","value":0},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ef241cce-4d8b-406f-975a-31dbac624a32","observedAt":"2026-06-14T00:00:00Z","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f1702887-910a-49d7-a1ef-98b143d9681e","observedAt":"2026-06-14T00:00:00Z","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c568a216-673d-455e-8993-7b437ee467d8","observedAt":"2026-06-14T00:00:00Z","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8f3cceb6-df1d-42bc-8c38-0d0f704bce1f","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b96c63b8-910a-4944-92ef-5ca93ec925b3","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8970027e-61a3-4e64-a6c0-d00f04de03a3","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c3da422d-008a-400e-9e10-22b22dd92d7d","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:23c9efb2-5af9-407f-a030-09a004f056c7","observedAt":"2026-06-14T00:00:00Z","value":8}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:255f3847-9aac-4c19-91f6-67db772eb33b","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b87fdc7-792e-446d-a6be-734cdb979159","observedAt":"2026-06-14T00:00:00Z","value":"on"}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9695188c-79ef-40fa-8b5a-1e266c31d2ca","observedAt":"2026-06-14T00:10:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f91d8e7b-1847-4724-95c1-a9675c34fa22","observedAt":"2026-06-14T00:10:00Z","value":1},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:1928a3b6-a735-4756-8995-f525a8f5dda8","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a69e8372-19f5-44c8-a55f-a4fae9fcc476","observedAt":"2026-06-14T00:00:00Z","value":0}]}'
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
