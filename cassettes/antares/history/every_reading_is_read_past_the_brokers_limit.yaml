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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:4beda614-ba84-42f1-9800-e17ceab74135","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":28071192,"residentBytes":62537728},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2234ee4d-3c7c-4095-a57c-dccfd1967e1a","observedAt":"2026-06-14T09:10:00Z","unitCode":"GQ","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:38baa8bc-6a16-490a-999c-4107c68678ea","observedAt":"2026-06-14T09:00:00Z","unitCode":"GQ","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5e165238-ee39-4e6a-a2e6-b3a51f6f491f","observedAt":"2026-06-14T08:50:00Z","unitCode":"GQ","value":91},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b4d152b-e3c4-49ef-a78c-bfc50bac54ef","observedAt":"2026-06-14T08:40:00Z","unitCode":"GQ","value":54},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f399eafd-d450-45d2-b409-f404879c050f","observedAt":"2026-06-14T08:30:00Z","unitCode":"GQ","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:73abe4d1-553a-4b23-9019-411b677573b5","observedAt":"2026-06-14T08:20:00Z","unitCode":"GQ","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c0dff4df-26d3-4e6d-95ad-c3e322ceff2d","observedAt":"2026-06-14T08:10:00Z","unitCode":"GQ","value":53},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:16431bc5-72b3-43f8-b0d1-cb792044b780","observedAt":"2026-06-14T08:00:00Z","unitCode":"GQ","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5c8b5e08-0f24-4fda-b9ed-e8cc8d840400","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T07:50:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T07:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5c8b5e08-0f24-4fda-b9ed-e8cc8d840400","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dc838d6e-e5a4-4c8e-8a3d-8ad7b8644f1e","observedAt":"2026-06-14T07:40:00Z","unitCode":"GQ","value":52},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:13a5854b-3d5c-4439-b1c8-cec747bfcd14","observedAt":"2026-06-14T07:30:00Z","unitCode":"GQ","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:973ffcdb-f40f-4336-9ea2-5b5caf7bf790","observedAt":"2026-06-14T07:20:00Z","unitCode":"GQ","value":88},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cad4c73e-e3a5-433f-8369-438f8547fb29","observedAt":"2026-06-14T07:10:00Z","unitCode":"GQ","value":51},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1ca4b68c-1e78-48eb-84e8-edee1ecf69a8","observedAt":"2026-06-14T07:00:00Z","unitCode":"GQ","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:19c2ce2b-d006-43a0-a4ba-f0723dd2eec4","observedAt":"2026-06-14T06:50:00Z","unitCode":"GQ","value":87},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:881173e4-ede1-4c77-847d-42f3debcc677","observedAt":"2026-06-14T06:40:00Z","unitCode":"GQ","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f7995c7c-9bbd-4183-9f5d-d5ac63d57e42","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2026-06-14T07:50:00.001Z-2026-06-14T06:30:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T06:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f7995c7c-9bbd-4183-9f5d-d5ac63d57e42","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bde3b901-a8ce-4287-a902-28d5c9bc799f","observedAt":"2026-06-14T06:20:00Z","unitCode":"GQ","value":86},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5b9b16e4-184f-4d33-96c9-9255004a68f3","observedAt":"2026-06-14T06:10:00Z","unitCode":"GQ","value":49},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:862c62f8-cf35-4b9f-b403-dcc3f46a45d2","observedAt":"2026-06-14T06:00:00Z","unitCode":"GQ","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c5f06591-c93c-42a7-b36c-5601f6b6a359","observedAt":"2026-06-14T05:50:00Z","unitCode":"GQ","value":85},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c53b57aa-86ff-491c-b6cd-3902e1a2e963","observedAt":"2026-06-14T05:40:00Z","unitCode":"GQ","value":48},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c53a0efd-e552-4710-86a0-16b4a725dc91","observedAt":"2026-06-14T05:30:00Z","unitCode":"GQ","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e45440a0-ba07-4b9c-b9c9-422315e3895c","observedAt":"2026-06-14T05:20:00Z","unitCode":"GQ","value":84},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d3abba71-8051-4e3c-8bba-e30e3f740f4b","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2026-06-14T06:30:00.001Z-2026-06-14T05:10:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T05:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d3abba71-8051-4e3c-8bba-e30e3f740f4b","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6cfee2d0-2ac4-4e07-8c4e-61ef29a34441","observedAt":"2026-06-14T05:00:00Z","unitCode":"GQ","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:01242ccb-64a4-48cc-90f3-006cd10ca7d6","observedAt":"2026-06-14T04:50:00Z","unitCode":"GQ","value":83},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a595815a-4b94-45f2-8672-7b0731e3a6d7","observedAt":"2026-06-14T04:40:00Z","unitCode":"GQ","value":46},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bdd87ddc-794c-4c3c-9966-b908ec1d188e","observedAt":"2026-06-14T04:30:00Z","unitCode":"GQ","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e7f00fac-695e-4388-b68d-25983dac7f03","observedAt":"2026-06-14T04:20:00Z","unitCode":"GQ","value":82},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5c3538f6-ed7a-42fc-9b02-1b4ab8bb97d8","observedAt":"2026-06-14T04:10:00Z","unitCode":"GQ","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9479075c-368e-4ebb-86ad-84864dfe94aa","observedAt":"2026-06-14T04:00:00Z","unitCode":"GQ","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30a0d998-86d5-4399-b49b-1c9b786d0d90","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81}]}'
    headers:
      content-length:
      - '1535'
      content-range:
      - date-time 2026-06-14T05:10:00.001Z-2026-06-14T03:50:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T03:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30a0d998-86d5-4399-b49b-1c9b786d0d90","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5f8d472d-f32c-4586-a7bb-25a85f3ff781","observedAt":"2026-06-14T03:40:00Z","unitCode":"GQ","value":44},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a99f0bd-c2e9-4f18-b2cf-b31fb5b64c61","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f2fa6a3e-367e-4865-b9b3-4cd1d673ce20","observedAt":"2026-06-14T03:20:00Z","unitCode":"GQ","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d1a0ac0-a8dd-410e-b57b-e43152f20446","observedAt":"2026-06-14T03:10:00Z","unitCode":"GQ","value":43},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:13a1a0b5-5add-4458-ae71-85ce38173207","observedAt":"2026-06-14T03:00:00Z","unitCode":"GQ","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a0c6e54a-5e86-432a-9fd5-4b734096dd5c","observedAt":"2026-06-14T02:50:00Z","unitCode":"GQ","value":79},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:01e69908-f4dc-40a4-8b25-51eaf750b498","observedAt":"2026-06-14T02:40:00Z","unitCode":"GQ","value":42},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e2ee1b22-73e1-4dc3-a046-74c41e06a2c1","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T03:50:00.001Z-2026-06-14T02:30:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e2ee1b22-73e1-4dc3-a046-74c41e06a2c1","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31f32cdc-75e9-401f-b16d-aa38adb58f67","observedAt":"2026-06-14T02:20:00Z","unitCode":"GQ","value":78},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cbb6e31f-51a1-4cb6-9e2b-62807e978392","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:41cf245d-da46-43f4-af5f-27524a1307d7","observedAt":"2026-06-14T02:00:00Z","unitCode":"GQ","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1e0124c0-c2ae-40a7-8dc3-3d4f33cb14ee","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f3d5177f-05f9-419e-956b-c0e17dd2188d","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f53747f-5969-4535-bf29-e7465fdc3741","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:537024e4-c95c-401d-a9ec-16dc63425a7e","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7792282d-b91e-45f5-8a68-c39536b577d4","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T02:30:00.001Z-2026-06-14T01:10:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7792282d-b91e-45f5-8a68-c39536b577d4","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b605f74c-6207-40b7-917b-515315b7f488","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c8b6332f-d565-492a-8852-8525cf35493a","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c1452018-4c53-4b6b-bc78-0bafe7afb30c","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a329390-35fb-4f82-9f0c-2e45410eabf8","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3d53899e-869b-4d53-be47-0af96291fb67","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:064f51b9-0835-4198-9d9d-560d042ab57f","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fa1754be-967b-44f5-bcd5-d9818b71904a","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '1378'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
version: 1
