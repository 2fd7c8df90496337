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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:b645bc60-702d-4b8e-aae1-abe3d3972d68","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":27049912,"residentBytes":63721472},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:55:49.822Z","modifiedAt":"2026-12-29T04:55:49.822Z"}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:76245baf-710c-4665-ac3a-2d50c7d83646","observedAt":"2026-06-14T09:10:00Z","unitCode":"GQ","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6d00f7c9-6ab8-4cc1-a59e-843930282013","observedAt":"2026-06-14T09:00:00Z","unitCode":"GQ","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d40d4bc8-485e-4f56-998f-c92e69c3b8ac","observedAt":"2026-06-14T08:50:00Z","unitCode":"GQ","value":91},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cc3e69db-1b21-4de2-a422-66fbbd06921e","observedAt":"2026-06-14T08:40:00Z","unitCode":"GQ","value":54},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a1dcbf31-0769-4868-a631-ff6a486cc201","observedAt":"2026-06-14T08:30:00Z","unitCode":"GQ","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a58d2f4f-f4f6-435c-bf75-3c663b2e28da","observedAt":"2026-06-14T08:20:00Z","unitCode":"GQ","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c4c58292-564c-4126-aaa9-6b8993eb75ac","observedAt":"2026-06-14T08:10:00Z","unitCode":"GQ","value":53},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ba1b2669-b090-4a2e-8b74-543b1c3519de","observedAt":"2026-06-14T08:00:00Z","unitCode":"GQ","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a666051b-cbd3-4955-9909-af4642ed9e2b","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89}]}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T07:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a666051b-cbd3-4955-9909-af4642ed9e2b","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1f932067-a63f-4874-819c-a3e14b095360","observedAt":"2026-06-14T07:40:00Z","unitCode":"GQ","value":52},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1b99b480-7aca-4776-ba4b-df962ae316f3","observedAt":"2026-06-14T07:30:00Z","unitCode":"GQ","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6e6c89a3-1145-41f4-8c0e-a4206924e3be","observedAt":"2026-06-14T07:20:00Z","unitCode":"GQ","value":88},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fbe64a55-e1ce-474a-bdfc-c9133f56c9fc","observedAt":"2026-06-14T07:10:00Z","unitCode":"GQ","value":51},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:53d81388-e416-45c4-b0b1-d3d160178ead","observedAt":"2026-06-14T07:00:00Z","unitCode":"GQ","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2b3bc9e9-ba21-4da4-b902-49a40dadd44f","observedAt":"2026-06-14T06:50:00Z","unitCode":"GQ","value":87},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:00cc97a4-4a87-4f57-a010-896a51a0f215","observedAt":"2026-06-14T06:40:00Z","unitCode":"GQ","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1653e865-f233-4e95-980d-505630bdc920","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13}]}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T06:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1653e865-f233-4e95-980d-505630bdc920","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92e5dcdc-1000-454c-b901-fabb9354f3b7","observedAt":"2026-06-14T06:20:00Z","unitCode":"GQ","value":86},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b2215faf-277c-4dd5-b8b7-ba4a9a25fb5a","observedAt":"2026-06-14T06:10:00Z","unitCode":"GQ","value":49},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e6fa35a0-0f03-460b-95a3-585c2715b42b","observedAt":"2026-06-14T06:00:00Z","unitCode":"GQ","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f9e6639a-4d16-4b99-a0a3-edcf75a46603","observedAt":"2026-06-14T05:50:00Z","unitCode":"GQ","value":85},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d6000f83-5b4d-4115-989a-00be6d4518bc","observedAt":"2026-06-14T05:40:00Z","unitCode":"GQ","value":48},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3138b761-263b-4779-8afe-c823f7499dd2","observedAt":"2026-06-14T05:30:00Z","unitCode":"GQ","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:06cbba5d-799d-402c-9972-2a8f3102a65c","observedAt":"2026-06-14T05:20:00Z","unitCode":"GQ","value":84},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c7a5a913-f79e-45ed-ac6a-0ed38c6434b6","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47}]}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T05:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c7a5a913-f79e-45ed-ac6a-0ed38c6434b6","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:51d05bde-02ae-4e12-88e9-1ee7886375df","observedAt":"2026-06-14T05:00:00Z","unitCode":"GQ","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f1983bbc-d303-4349-b001-a3a65b17dd2c","observedAt":"2026-06-14T04:50:00Z","unitCode":"GQ","value":83},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8790dad1-856c-4d63-aa99-d09817c3f18e","observedAt":"2026-06-14T04:40:00Z","unitCode":"GQ","value":46},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a2075b20-63d8-4489-a141-e86562d49b60","observedAt":"2026-06-14T04:30:00Z","unitCode":"GQ","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1234d898-d7af-4d72-9107-631c6f795a6b","observedAt":"2026-06-14T04:20:00Z","unitCode":"GQ","value":82},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:500b16cd-26cd-40bc-84fd-bd523838f61d","observedAt":"2026-06-14T04:10:00Z","unitCode":"GQ","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:80323ae5-900d-4bde-8400-70cc71dd85a9","observedAt":"2026-06-14T04:00:00Z","unitCode":"GQ","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:762eaaf3-db2b-47f6-b614-b1c137f7d6ef","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81}]}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T03:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:762eaaf3-db2b-47f6-b614-b1c137f7d6ef","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3f92d163-1e92-497a-8586-3c069f0be9f2","observedAt":"2026-06-14T03:40:00Z","unitCode":"GQ","value":44},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:25e880a8-8b0f-4365-a58d-9005e6200977","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2cc3b2a4-e686-4ccc-a1b6-7981402d1596","observedAt":"2026-06-14T03:20:00Z","unitCode":"GQ","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4fa6c841-c9bb-4cf3-9577-74e3433d9380","observedAt":"2026-06-14T03:10:00Z","unitCode":"GQ","value":43},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c3461573-f3f5-45ab-8465-5e4785c753f9","observedAt":"2026-06-14T03:00:00Z","unitCode":"GQ","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0afd800f-e3fb-4475-9394-942414159d55","observedAt":"2026-06-14T02:50:00Z","unitCode":"GQ","value":79},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:06f4258a-5abc-4a40-ac0c-de25bfe64cd5","observedAt":"2026-06-14T02:40:00Z","unitCode":"GQ","value":42},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d8061f2a-8782-4032-8e5f-f9706a2dc313","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5}]}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d8061f2a-8782-4032-8e5f-f9706a2dc313","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b0598640-7d65-43d6-85a8-14dd2b3a8e3d","observedAt":"2026-06-14T02:20:00Z","unitCode":"GQ","value":78},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9001f101-777a-4e72-b1b7-e2f29de87963","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1e67fabc-3bdb-4f6d-a250-4a3d0ce16c63","observedAt":"2026-06-14T02:00:00Z","unitCode":"GQ","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f063f79a-4e22-4765-a53a-4e85a4d24bbc","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dcc6db01-b6d4-467a-ab8f-a6ee2b17e710","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:258fe543-d600-48cc-adcf-51fca2302240","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b57e152a-a730-40a0-a56b-b29b1842024f","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:42bcac23-4169-4953-9aa7-2e5ee66b6bb6","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39}]}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:42bcac23-4169-4953-9aa7-2e5ee66b6bb6","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:659de558-ecdf-457d-9c9f-cfa712dcabed","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ccc09fd0-52c1-432e-bf7d-21e4f2c6b606","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b8ac46e2-1b46-48b0-8119-d7dd7607e534","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:85a7f5cc-1d48-4c23-8c1e-eb8c2de4e8ab","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:257e4824-ddc2-40e0-9b63-5c44b94409c0","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:96d2a797-fbce-4fbb-a3a8-ac1bc921674f","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e9347676-c4e1-4775-b263-16f21db495da","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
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
version: 1
