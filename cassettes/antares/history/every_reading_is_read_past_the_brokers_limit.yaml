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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:76b34eba-4e70-4903-9dfb-8869ed933a3e","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3046240,"residentBytes":10530816},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3d620b1a-bfda-452c-ab37-bc90d0277427","observedAt":"2026-06-14T09:10:00Z","unitCode":"GQ","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0139b253-3d58-455a-a58a-6bbb4a3ea6de","observedAt":"2026-06-14T09:00:00Z","unitCode":"GQ","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d29d366f-d99d-4565-8ff4-4f3382d9b008","observedAt":"2026-06-14T08:50:00Z","unitCode":"GQ","value":91},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3030371b-6721-418a-a3fc-a2ea1430f805","observedAt":"2026-06-14T08:40:00Z","unitCode":"GQ","value":54},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f2c33333-c098-4850-8aa8-197394425394","observedAt":"2026-06-14T08:30:00Z","unitCode":"GQ","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1278622b-df0c-4a89-ba56-324b791e0686","observedAt":"2026-06-14T08:20:00Z","unitCode":"GQ","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e81277f4-085a-46ec-8c0d-34e275feb46b","observedAt":"2026-06-14T08:10:00Z","unitCode":"GQ","value":53},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:02782b1f-4853-423b-8612-db7e8019d9c0","observedAt":"2026-06-14T08:00:00Z","unitCode":"GQ","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0431bd5a-4eec-451a-a130-d42f5e8114d1","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T07:50:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T07:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0431bd5a-4eec-451a-a130-d42f5e8114d1","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1a43c2b6-ffb3-401c-9a52-31ee3f1c0681","observedAt":"2026-06-14T07:40:00Z","unitCode":"GQ","value":52},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2ee5be78-99b7-4d89-9a9b-029bdcdf0c0d","observedAt":"2026-06-14T07:30:00Z","unitCode":"GQ","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:480aecf1-7e3c-4d40-be35-e0843c72d087","observedAt":"2026-06-14T07:20:00Z","unitCode":"GQ","value":88},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d5fd0932-b540-4f73-9b67-385bdbe65cf3","observedAt":"2026-06-14T07:10:00Z","unitCode":"GQ","value":51},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:251db763-96e8-4cd6-ad2f-1feaec9e82e1","observedAt":"2026-06-14T07:00:00Z","unitCode":"GQ","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:096b7989-544e-41fb-9952-504570bf4a74","observedAt":"2026-06-14T06:50:00Z","unitCode":"GQ","value":87},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f14aa8d5-494a-46ec-b158-f402125ecf0a","observedAt":"2026-06-14T06:40:00Z","unitCode":"GQ","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f4ffa495-2e6d-4003-8e38-ee86b36a54a1","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2026-06-14T07:50:00.001Z-2026-06-14T06:30:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T06:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f4ffa495-2e6d-4003-8e38-ee86b36a54a1","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:751deae4-72b2-4c98-ac0f-7adda1347770","observedAt":"2026-06-14T06:20:00Z","unitCode":"GQ","value":86},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:520a8a74-adf8-4e8b-969e-21df76574cf6","observedAt":"2026-06-14T06:10:00Z","unitCode":"GQ","value":49},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3f37ee34-23d6-4ed8-bb6b-198f76763ec2","observedAt":"2026-06-14T06:00:00Z","unitCode":"GQ","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1539c69b-5485-4dd0-8e64-c0643f70fbfc","observedAt":"2026-06-14T05:50:00Z","unitCode":"GQ","value":85},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0270c22d-3a1e-4396-9be0-aac84d0647ce","observedAt":"2026-06-14T05:40:00Z","unitCode":"GQ","value":48},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:264299b1-0d7e-43fc-b993-ea3ad97e52e1","observedAt":"2026-06-14T05:30:00Z","unitCode":"GQ","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c92a8629-6809-4a8b-8583-233e68484536","observedAt":"2026-06-14T05:20:00Z","unitCode":"GQ","value":84},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cdcb4eab-f00f-41ed-90fd-5b47a0c12761","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2026-06-14T06:30:00.001Z-2026-06-14T05:10:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T05:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cdcb4eab-f00f-41ed-90fd-5b47a0c12761","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4700e723-30fb-49a6-ae6d-d86d68b3b98f","observedAt":"2026-06-14T05:00:00Z","unitCode":"GQ","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bfafb768-404a-419e-bf30-6cd5ae4babba","observedAt":"2026-06-14T04:50:00Z","unitCode":"GQ","value":83},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:02048b5a-e3b0-4805-8ae5-784350518e37","observedAt":"2026-06-14T04:40:00Z","unitCode":"GQ","value":46},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4569e025-3ff1-4ca1-992c-5e5e2d3992c8","observedAt":"2026-06-14T04:30:00Z","unitCode":"GQ","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1e5003e7-b22c-4f00-8a4a-22bc022381ce","observedAt":"2026-06-14T04:20:00Z","unitCode":"GQ","value":82},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:713e41cb-8b32-41c8-be8d-b2712053167f","observedAt":"2026-06-14T04:10:00Z","unitCode":"GQ","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:48ebdc62-6261-493e-8db4-610e9021b383","observedAt":"2026-06-14T04:00:00Z","unitCode":"GQ","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7e137c79-11df-43f8-b0ca-39fd0f1601fd","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81}]}'
    headers:
      content-length:
      - '1535'
      content-range:
      - date-time 2026-06-14T05:10:00.001Z-2026-06-14T03:50:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T03:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7e137c79-11df-43f8-b0ca-39fd0f1601fd","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a57220f5-64da-45d8-9f5d-770e03e222b0","observedAt":"2026-06-14T03:40:00Z","unitCode":"GQ","value":44},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9a6026f2-2821-450e-8036-308f57691a59","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e786b5ca-a48a-461d-aa0b-a932d1f03103","observedAt":"2026-06-14T03:20:00Z","unitCode":"GQ","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:251989fd-62d5-4df8-88f2-549c3e7ba63d","observedAt":"2026-06-14T03:10:00Z","unitCode":"GQ","value":43},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0416acc5-bcd8-4188-be18-53584019a9c6","observedAt":"2026-06-14T03:00:00Z","unitCode":"GQ","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ed495be5-0b33-41e7-bda3-bfe72f6deeed","observedAt":"2026-06-14T02:50:00Z","unitCode":"GQ","value":79},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:539c4d9e-1b05-4ccb-b174-74424a691acf","observedAt":"2026-06-14T02:40:00Z","unitCode":"GQ","value":42},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:42894542-e664-45d0-86c3-fe209ebcb713","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T03:50:00.001Z-2026-06-14T02:30:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:42894542-e664-45d0-86c3-fe209ebcb713","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ab1d4f52-61dc-4319-ae90-852b60487091","observedAt":"2026-06-14T02:20:00Z","unitCode":"GQ","value":78},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0fccb770-ef4d-4877-b0cc-28b20287636e","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c716f37e-c9d9-407f-b58b-aaf139556ef1","observedAt":"2026-06-14T02:00:00Z","unitCode":"GQ","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2b6b4902-6643-4892-8d45-e1a8fade12c8","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b1ea24d-057e-4b0e-bdfe-c4bbac1e1adb","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4de365d9-04dc-461f-92d9-c916647a87be","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f2ef97a8-7383-4258-a1c8-b4e474f606fc","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22aa19b7-bf1a-473f-9d85-e02214904a59","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T02:30:00.001Z-2026-06-14T01:10:00Z/1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22aa19b7-bf1a-473f-9d85-e02214904a59","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2e4bf54a-0848-465d-b97a-2ea1f6d73440","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e4d4e75c-8110-417e-b72b-b0fd201c1e98","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:927e1f46-20d8-47be-81ed-b1041237a5f1","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bba477c1-7aa4-441d-bf38-ca71d676f637","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1c4ebdf4-bf39-473d-9901-fe736070212f","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3881550c-5383-4b8d-9173-987be4a6d0a0","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c63259b-dda3-4e64-9090-921538fd9591","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '1378'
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
