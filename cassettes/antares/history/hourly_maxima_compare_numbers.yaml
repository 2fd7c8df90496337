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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:d4e1c810-080b-4589-9848-8e57824de3bd","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":28032648,"residentBytes":62124032},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,no2&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1e0124c0-c2ae-40a7-8dc3-3d4f33cb14ee","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f3d5177f-05f9-419e-956b-c0e17dd2188d","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f53747f-5969-4535-bf29-e7465fdc3741","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:537024e4-c95c-401d-a9ec-16dc63425a7e","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7792282d-b91e-45f5-8a68-c39536b577d4","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b605f74c-6207-40b7-917b-515315b7f488","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c8b6332f-d565-492a-8852-8525cf35493a","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c1452018-4c53-4b6b-bc78-0bafe7afb30c","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a329390-35fb-4f82-9f0c-2e45410eabf8","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T02:00:00Z-2026-06-14T00:30:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a329390-35fb-4f82-9f0c-2e45410eabf8","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3d53899e-869b-4d53-be47-0af96291fb67","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:064f51b9-0835-4198-9d9d-560d042ab57f","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fa1754be-967b-44f5-bcd5-d9818b71904a","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '755'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
version: 1
