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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:82b5a0cc-b3fa-4a56-9798-357467e3c4fa","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":28039872,"residentBytes":62124032},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Station&pick=id,type,scope,no2&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c8b6332f-d565-492a-8852-8525cf35493a","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c1452018-4c53-4b6b-bc78-0bafe7afb30c","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a329390-35fb-4f82-9f0c-2e45410eabf8","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3d53899e-869b-4d53-be47-0af96291fb67","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:064f51b9-0835-4198-9d9d-560d042ab57f","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fa1754be-967b-44f5-bcd5-d9818b71904a","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '1067'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:b","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31777831-31c7-4945-82b6-27004d206cbf","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":30},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fc232449-7de5-4167-8b7d-363195024013","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":120},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:097092df-a918-48d0-bb7a-3c71fa6af0dd","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":9}]}'
    headers:
      content-length:
      - '601'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Station&pick=id,type,scope,no2,district&q=%28%28district%3D%3D%22north%22..%22north%22%7Cdistrict%5B%40value%5D%3D%3D%22north%22..%22north%22%7Cdistrict%5B%2A%5D%3D%3D%22north%22..%22north%22%29%7Cdistrict%3D%3D%22north%22%7Cdistrict~%3D%22urn:%5E%7C%5B%2F%23:%5Dnorth%24%22%29&limit=1000&count=true&expandValues=district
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
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c8b6332f-d565-492a-8852-8525cf35493a","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c1452018-4c53-4b6b-bc78-0bafe7afb30c","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a329390-35fb-4f82-9f0c-2e45410eabf8","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3d53899e-869b-4d53-be47-0af96291fb67","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:064f51b9-0835-4198-9d9d-560d042ab57f","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fa1754be-967b-44f5-bcd5-d9818b71904a","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '1067'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    status:
      code: 200
      message: OK
version: 1
