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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:beca0fda-ae48-4e81-b209-eaf01b86ef8c","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":2702592,"residentBytes":8040448},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:e1d265fe-8fa3-48f0-90c6-205bf6177d26","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=1000&count=true&options=sysAttrs&local=true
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","instanceId":"urn:ngsi-ld:Instance:e17230bf-2264-49a7-82db-04c2700658bc","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","instanceId":"urn:ngsi-ld:Instance:caef9325-85b2-47e2-ad32-c497395e5649","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:00:00Z","value":10}],"createdAt":"2026-12-31T02:50:01.964Z","heat":[{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","instanceId":"urn:ngsi-ld:Instance:1fd6acac-1cf7-42b6-b44d-6d0d6c3e81b4","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:20:00Z","unitCode":"FAH","value":71.5},{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","instanceId":"urn:ngsi-ld:Instance:141876a1-b4a2-440f-b222-8e50becbdab3","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:10:00Z","unitCode":"CEL","value":21}],"modifiedAt":"2026-12-31T02:50:01.964Z","state":[{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","instanceId":"urn:ngsi-ld:Instance:75dde8f9-dcb0-4078-907f-80b487c35f31","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:10:00Z","value":"off"},{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","instanceId":"urn:ngsi-ld:Instance:5de32cfc-85cc-471f-83b2-de6e3979356c","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:00:00Z","value":"on"}],"wind":[{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:79f1ff22-cc15-452e-a17f-4accba25ada7","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:50:00Z","value":15},{"type":"Property","createdAt":"2026-12-31T02:50:01.964Z","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:fb6e1ced-b185-4813-86c9-74f042d78182","modifiedAt":"2026-12-31T02:50:01.964Z","observedAt":"2026-06-14T00:40:00Z","value":14}]}'
    headers:
      content-length:
      - '2116'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[],"heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1fd6acac-1cf7-42b6-b44d-6d0d6c3e81b4","observedAt":"2026-06-14T00:20:00Z","unitCode":"FAH","value":71.5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:141876a1-b4a2-440f-b222-8e50becbdab3","observedAt":"2026-06-14T00:10:00Z","unitCode":"CEL","value":21},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:39b45bf9-1135-40ae-a55d-8729e1a2f147","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}],"state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:75dde8f9-dcb0-4078-907f-80b487c35f31","observedAt":"2026-06-14T00:10:00Z","value":"off"},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5de32cfc-85cc-471f-83b2-de6e3979356c","observedAt":"2026-06-14T00:00:00Z","value":"on"}],"wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:79f1ff22-cc15-452e-a17f-4accba25ada7","observedAt":"2026-06-14T00:50:00Z","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:827cc1b6-37ea-4313-bf2c-4c3dac28051b","observedAt":"2026-06-14T00:50:00Z","value":5},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:fb6e1ced-b185-4813-86c9-74f042d78182","observedAt":"2026-06-14T00:40:00Z","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a853fbba-0ff8-4108-b391-ba318899a4a1","observedAt":"2026-06-14T00:40:00Z","value":4},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:924b388a-8aa3-4238-8c91-65c33611e426","observedAt":"2026-06-14T00:30:00Z","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b97fac50-57eb-4031-b607-2f1ec436f68b","observedAt":"2026-06-14T00:30:00Z","value":3},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:704555c7-e304-4eb4-8fe1-17a0d59fc3ee","observedAt":"2026-06-14T00:20:00Z","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b1a80d1a-90c5-446e-beca-41e3a686f39f","observedAt":"2026-06-14T00:20:00Z","value":2},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:e8243076-c3e9-401c-a42d-a6d7a89582a1","observedAt":"2026-06-14T00:10:00Z","value":11}]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e17230bf-2264-49a7-82db-04c2700658bc","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:caef9325-85b2-47e2-ad32-c497395e5649","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a65131b4-28be-4d9f-b83f-63236e689ccd","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d22ea64a-f66b-4445-af40-96e79e4f1c94","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8e6e2a49-78d8-47db-8f20-46e8b36edf0c","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5592cafa-1586-4604-a3a1-3f4c35a815f6","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5750a87f-9090-4ab3-9363-504c53d6cb9f","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f2414a6-d8af-47f6-81b7-36d311ddf8d4","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:776e5867-7374-4383-b41f-acc49da04058","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e17230bf-2264-49a7-82db-04c2700658bc","observedAt":"2026-06-14T00:00:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:caef9325-85b2-47e2-ad32-c497395e5649","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a65131b4-28be-4d9f-b83f-63236e689ccd","observedAt":"2026-06-14T00:00:00Z","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d22ea64a-f66b-4445-af40-96e79e4f1c94","observedAt":"2026-06-14T00:00:00Z","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8e6e2a49-78d8-47db-8f20-46e8b36edf0c","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5592cafa-1586-4604-a3a1-3f4c35a815f6","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5750a87f-9090-4ab3-9363-504c53d6cb9f","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f2414a6-d8af-47f6-81b7-36d311ddf8d4","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:776e5867-7374-4383-b41f-acc49da04058","observedAt":"2026-06-14T00:00:00Z","value":3}]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=burst&timeproperty=observedAt&timerel=between&timeAt=2026-06-13T23:59:59.999Z&endTimeAt=2026-06-14T00:00:00.001Z
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","burst":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:aa59a187-16c7-46a4-98dc-169b047db987","observedAt":"2026-06-14T00:00:00Z","value":0},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4ea4ba7d-4f00-4359-90b5-6066a6ce6819","observedAt":"2026-06-14T00:00:00Z","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2ca34889-ae69-4a1c-bac0-519bc5d00786","observedAt":"2026-06-14T00:00:00Z","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:776e5867-7374-4383-b41f-acc49da04058","observedAt":"2026-06-14T00:00:00Z","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f2414a6-d8af-47f6-81b7-36d311ddf8d4","observedAt":"2026-06-14T00:00:00Z","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5750a87f-9090-4ab3-9363-504c53d6cb9f","observedAt":"2026-06-14T00:00:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5592cafa-1586-4604-a3a1-3f4c35a815f6","observedAt":"2026-06-14T00:00:00Z","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8e6e2a49-78d8-47db-8f20-46e8b36edf0c","observedAt":"2026-06-14T00:00:00Z","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d22ea64a-f66b-4445-af40-96e79e4f1c94","observedAt":"2026-06-14T00:00:00Z","value":8}]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=heat&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","heat":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:39b45bf9-1135-40ae-a55d-8729e1a2f147","observedAt":"2026-06-14T00:00:00Z","unitCode":"CEL","value":20}]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=state&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","state":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5de32cfc-85cc-471f-83b2-de6e3979356c","observedAt":"2026-06-14T00:00:00Z","value":"on"}]}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:e8243076-c3e9-401c-a42d-a6d7a89582a1","observedAt":"2026-06-14T00:10:00Z","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:86bc89ab-5ff0-438d-8248-da2c5f685ac2","observedAt":"2026-06-14T00:10:00Z","value":1},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:61c74d50-e06a-4e1f-88ae-15b64a64408a","observedAt":"2026-06-14T00:00:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9ef94ad4-e486-446e-9a7c-2665e23127b6","observedAt":"2026-06-14T00:00:00Z","value":0}]}'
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
