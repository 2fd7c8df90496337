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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:2276966c-9823-45ee-877d-b4e709a4205c","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":7382736,"residentBytes":15769600},"status":"UP","store":"memory","version":"0.1.0"}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b63ffd29-24ed-4327-a5a9-b0c5a3421644","observedAt":"2026-06-14T09:10:00Z","unitCode":"GQ","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4341cbba-3e65-4d7e-9c3e-17e2dd89e09f","observedAt":"2026-06-14T09:00:00Z","unitCode":"GQ","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c58d0dc2-540f-4bd3-86fe-59089574ffb9","observedAt":"2026-06-14T08:50:00Z","unitCode":"GQ","value":91},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dbe88963-b834-4ddd-bb7c-f3b1c8bd148c","observedAt":"2026-06-14T08:40:00Z","unitCode":"GQ","value":54},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8d23a120-28e4-42f4-b64c-a946ba0e0c76","observedAt":"2026-06-14T08:30:00Z","unitCode":"GQ","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f4b68bfd-ddec-4b77-8f63-34de8fb70d60","observedAt":"2026-06-14T08:20:00Z","unitCode":"GQ","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9e3489da-5462-40fd-8557-83e5d594091c","observedAt":"2026-06-14T08:10:00Z","unitCode":"GQ","value":53},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9191454d-a399-4270-9ae9-52598b3a77a6","observedAt":"2026-06-14T08:00:00Z","unitCode":"GQ","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:70fb95a4-431a-4643-a97d-4f25f4a16a41","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:70fb95a4-431a-4643-a97d-4f25f4a16a41","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:165041ca-7436-4255-adde-e9ded9869220","observedAt":"2026-06-14T07:40:00Z","unitCode":"GQ","value":52},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:aa250e62-8db6-4b1a-8b12-7c9c477ea683","observedAt":"2026-06-14T07:30:00Z","unitCode":"GQ","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f39ccd10-21db-4d00-991e-e267f2b939da","observedAt":"2026-06-14T07:20:00Z","unitCode":"GQ","value":88},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:32b2d131-766b-453d-b433-0af5ca8cb7b4","observedAt":"2026-06-14T07:10:00Z","unitCode":"GQ","value":51},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bb964ceb-b722-43d0-90fa-7eb317446f66","observedAt":"2026-06-14T07:00:00Z","unitCode":"GQ","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fad7eede-e0f2-42fe-88e8-924a0ee2628e","observedAt":"2026-06-14T06:50:00Z","unitCode":"GQ","value":87},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a8bd133b-2362-42e2-b87c-f97926865b13","observedAt":"2026-06-14T06:40:00Z","unitCode":"GQ","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d83d6839-1ff2-45ac-917d-53103fa3253e","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d83d6839-1ff2-45ac-917d-53103fa3253e","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:862358e1-d11c-4abe-9b0d-bf14a86a11c3","observedAt":"2026-06-14T06:20:00Z","unitCode":"GQ","value":86},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e16008b7-01eb-47c5-b496-2fdd51da752e","observedAt":"2026-06-14T06:10:00Z","unitCode":"GQ","value":49},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d2fa566-11a3-4c60-966e-896ee834636a","observedAt":"2026-06-14T06:00:00Z","unitCode":"GQ","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:71a33b55-0095-4696-bd06-00380ab531b7","observedAt":"2026-06-14T05:50:00Z","unitCode":"GQ","value":85},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c9e65e68-3be2-4140-b726-d08903903948","observedAt":"2026-06-14T05:40:00Z","unitCode":"GQ","value":48},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a7abaf6f-c211-4ff3-80a2-995d68be954a","observedAt":"2026-06-14T05:30:00Z","unitCode":"GQ","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:eb3abe46-17bb-43b8-b43c-d6ed3d9143cb","observedAt":"2026-06-14T05:20:00Z","unitCode":"GQ","value":84},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:baf5a394-5a18-4aca-9497-e2e292b66353","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:baf5a394-5a18-4aca-9497-e2e292b66353","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f68b0021-310b-497b-9abb-b1860e45e847","observedAt":"2026-06-14T05:00:00Z","unitCode":"GQ","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:82d19616-cb4f-4f88-a31a-10b26bd5e060","observedAt":"2026-06-14T04:50:00Z","unitCode":"GQ","value":83},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:05ba27ab-4a07-458a-a8d4-3acf921d9f66","observedAt":"2026-06-14T04:40:00Z","unitCode":"GQ","value":46},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5a7c0971-b3c2-4fad-8891-dfeaf5174430","observedAt":"2026-06-14T04:30:00Z","unitCode":"GQ","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c4678bd0-6737-4974-a8d6-9c164a487bfe","observedAt":"2026-06-14T04:20:00Z","unitCode":"GQ","value":82},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5965ea74-8505-47f2-92d7-1469e13d78e2","observedAt":"2026-06-14T04:10:00Z","unitCode":"GQ","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:983d9503-34a2-41b6-ae30-e9965aee814c","observedAt":"2026-06-14T04:00:00Z","unitCode":"GQ","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0e41854d-9770-4f40-9707-ccca9e919b9f","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0e41854d-9770-4f40-9707-ccca9e919b9f","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:81a5bc6d-b12f-4cad-b685-8d67aa138019","observedAt":"2026-06-14T03:40:00Z","unitCode":"GQ","value":44},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fdc12120-4f52-48d6-9b32-9c705112f826","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:866e1223-ae80-4d24-b324-4d25a2186733","observedAt":"2026-06-14T03:20:00Z","unitCode":"GQ","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3560d8dc-5e72-49b3-8ce7-d001d4d01930","observedAt":"2026-06-14T03:10:00Z","unitCode":"GQ","value":43},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:09e48524-90b0-43d0-be70-71d6c0f03940","observedAt":"2026-06-14T03:00:00Z","unitCode":"GQ","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bbe5f92d-cf87-4877-9daa-a9228f22814a","observedAt":"2026-06-14T02:50:00Z","unitCode":"GQ","value":79},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5efec7f5-c99f-4c9d-b866-5d57e41b566e","observedAt":"2026-06-14T02:40:00Z","unitCode":"GQ","value":42},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61c76736-4466-4bbb-b4dd-8e4b2a4b60ed","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61c76736-4466-4bbb-b4dd-8e4b2a4b60ed","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:261513f4-0b9a-4fc0-99ce-3941ad97e27c","observedAt":"2026-06-14T02:20:00Z","unitCode":"GQ","value":78},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7e684747-57b9-4b78-ba86-719faa3dfba8","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b06a115c-35e6-4d32-8660-630a004ca632","observedAt":"2026-06-14T02:00:00Z","unitCode":"GQ","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:505d573a-e40e-4df2-9748-35abb03ba38e","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fee41ad2-f35a-47de-bb1e-2051b320a8b1","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2bf02c2b-7286-4026-a1f5-45f035250017","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c1ec55a4-726e-4a02-a9c3-497e5f1c62b3","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:672466e9-b26c-4c7b-8c18-bc4c37b02f1d","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39}]}'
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
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:672466e9-b26c-4c7b-8c18-bc4c37b02f1d","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:569ccc58-7733-45ac-9128-11c1ad3ab338","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6a74a428-08f6-439b-8e46-5cffa5ac42f0","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0abce43e-17f6-46da-9576-a8fa36dc694f","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:553ebf5c-3de7-46a3-b85a-be6608ae138f","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:af88e9cb-05ab-47d0-b0ef-75c19a7601a3","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d7d849b0-ed5f-4824-9696-3f48acc0d92a","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7face098-0a0d-4952-a3ad-71d2134b10ce","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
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
