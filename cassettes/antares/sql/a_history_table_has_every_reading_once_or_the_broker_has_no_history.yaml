interactions:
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":53742792,"residentBytes":127688704},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '495'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.549Z","modifiedAt":"2026-12-30T01:22:59.549Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.549Z","modifiedAt":"2026-12-30T01:22:59.549Z","value":"a"}},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.567Z","modifiedAt":"2026-12-30T01:22:59.567Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.567Z","modifiedAt":"2026-12-30T01:22:59.567Z","value":"b"}},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.592Z","modifiedAt":"2026-12-30T01:22:59.592Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.592Z","modifiedAt":"2026-12-30T01:22:59.592Z","value":"c"}},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.602Z","modifiedAt":"2026-12-30T01:22:59.602Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.602Z","modifiedAt":"2026-12-30T01:22:59.602Z","value":"d"}},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","value":"e"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '5'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Gauge","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["site"],"typeName":"Gauge"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["checked","fitting","inPark","installed","power","location"],"typeName":"Lamp"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["label","location"],"typeName":"Park"}]'
    headers:
      content-length:
      - '671'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61f2f2c7-3a56-49e8-8ce5-5642c7b5be49","observedAt":"2026-06-14T08:30:00Z","unitCode":"CMT","value":510},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61c71bfb-40a5-4cbd-bca2-73aabacfcc21","observedAt":"2026-06-14T08:20:00Z","unitCode":"CMT","value":500},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f2cbcdd8-fc54-4770-a998-e1be4e98613c","observedAt":"2026-06-14T08:10:00Z","unitCode":"CMT","value":490},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d83a39f-66eb-4aee-8f66-41de3cd6e5e8","observedAt":"2026-06-14T08:00:00Z","unitCode":"CMT","value":480},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:68bcc7d2-007c-4abe-87d3-96563d968992","observedAt":"2026-06-14T07:50:00Z","unitCode":"CMT","value":470},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e63f73d9-fdd9-49a4-b865-aa9319e5b423","observedAt":"2026-06-14T07:40:00Z","unitCode":"CMT","value":460},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d970ce9-f9ff-44fa-b313-ba9d0c310ddd","observedAt":"2026-06-14T07:30:00Z","unitCode":"CMT","value":450},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ff50351c-d044-4aed-9e0d-2ef8888dc77f","observedAt":"2026-06-14T07:20:00Z","unitCode":"CMT","value":440},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f6eefdaa-af9a-4e0a-b263-4136a283f458","observedAt":"2026-06-14T07:10:00Z","unitCode":"CMT","value":430}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a0c96dc-2ead-491b-84e7-f4ed9ef95223","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:74287625-dbb9-4e58-acea-6859cdc888c7","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6179f5a2-ce24-4c1f-8249-ccac498d1453","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:03e5714e-4b81-428f-a190-558042768f10","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:03cfc590-4df3-4c1b-ad86-e32489dc12fc","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bf82bd64-6e48-4da1-8f69-6300dfbfa969","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:77ad1165-14a8-40b4-8722-73ffa7d2c07c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:eb206c80-2dbe-4487-84a7-0a5bcca854b7","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0caf7968-6d6b-4af1-8a46-fa28e963effe","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:51900a9e-213b-4c6a-a21a-22778b0b2ddb","observedAt":"2026-06-14T08:38:00Z","unitCode":"CMT","value":518},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d86e3fd-f3d5-4e4f-b38c-467001cd1f7b","observedAt":"2026-06-14T08:36:00Z","unitCode":"CMT","value":516},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7af2edc5-9c51-4a27-b70f-ed35655aafbb","observedAt":"2026-06-14T08:34:00Z","unitCode":"CMT","value":514},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cbf5c879-37fa-4b3a-b649-dae47ff92104","observedAt":"2026-06-14T08:32:00Z","unitCode":"CMT","value":512},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9b16cb92-3aab-4e31-80be-b6bfc146e281","observedAt":"2026-06-14T08:30:00Z","unitCode":"CMT","value":510},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c033200-8e5e-4919-952e-d37f0c95f480","observedAt":"2026-06-14T08:28:00Z","unitCode":"CMT","value":508},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2ba22e71-6999-4c21-9d50-3bc4bc0d5a34","observedAt":"2026-06-14T08:26:00Z","unitCode":"CMT","value":506},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f4f0f3a5-9c4f-4f3e-8523-12f247f380f0","observedAt":"2026-06-14T08:24:00Z","unitCode":"CMT","value":504},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9cd4d40c-de1d-4024-925f-8e657e64b9f7","observedAt":"2026-06-14T08:22:00Z","unitCode":"CMT","value":502}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9085bb77-7297-45c5-80a7-09353a3b1350","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T08:40:00Z-2026-06-14T00:07:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a0c96dc-2ead-491b-84e7-f4ed9ef95223","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:74287625-dbb9-4e58-acea-6859cdc888c7","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6179f5a2-ce24-4c1f-8249-ccac498d1453","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:03e5714e-4b81-428f-a190-558042768f10","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:03cfc590-4df3-4c1b-ad86-e32489dc12fc","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bf82bd64-6e48-4da1-8f69-6300dfbfa969","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:77ad1165-14a8-40b4-8722-73ffa7d2c07c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:eb206c80-2dbe-4487-84a7-0a5bcca854b7","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0caf7968-6d6b-4af1-8a46-fa28e963effe","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]}'
    headers:
      content-length:
      - '1544'
      content-range:
      - date-time 2026-06-14T08:40:00Z-2026-06-14T00:21:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61f2f2c7-3a56-49e8-8ce5-5642c7b5be49","observedAt":"2026-06-14T08:30:00Z","unitCode":"CMT","value":510},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61c71bfb-40a5-4cbd-bca2-73aabacfcc21","observedAt":"2026-06-14T08:20:00Z","unitCode":"CMT","value":500},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f2cbcdd8-fc54-4770-a998-e1be4e98613c","observedAt":"2026-06-14T08:10:00Z","unitCode":"CMT","value":490},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d83a39f-66eb-4aee-8f66-41de3cd6e5e8","observedAt":"2026-06-14T08:00:00Z","unitCode":"CMT","value":480},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:68bcc7d2-007c-4abe-87d3-96563d968992","observedAt":"2026-06-14T07:50:00Z","unitCode":"CMT","value":470},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e63f73d9-fdd9-49a4-b865-aa9319e5b423","observedAt":"2026-06-14T07:40:00Z","unitCode":"CMT","value":460},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d970ce9-f9ff-44fa-b313-ba9d0c310ddd","observedAt":"2026-06-14T07:30:00Z","unitCode":"CMT","value":450},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ff50351c-d044-4aed-9e0d-2ef8888dc77f","observedAt":"2026-06-14T07:20:00Z","unitCode":"CMT","value":440},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f6eefdaa-af9a-4e0a-b263-4136a283f458","observedAt":"2026-06-14T07:10:00Z","unitCode":"CMT","value":430}]}'
    headers:
      content-length:
      - '1553'
      content-range:
      - date-time 2026-06-14T08:40:00Z-2026-06-14T07:10:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:e has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:51900a9e-213b-4c6a-a21a-22778b0b2ddb","observedAt":"2026-06-14T08:38:00Z","unitCode":"CMT","value":518},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0d86e3fd-f3d5-4e4f-b38c-467001cd1f7b","observedAt":"2026-06-14T08:36:00Z","unitCode":"CMT","value":516},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7af2edc5-9c51-4a27-b70f-ed35655aafbb","observedAt":"2026-06-14T08:34:00Z","unitCode":"CMT","value":514},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cbf5c879-37fa-4b3a-b649-dae47ff92104","observedAt":"2026-06-14T08:32:00Z","unitCode":"CMT","value":512},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9b16cb92-3aab-4e31-80be-b6bfc146e281","observedAt":"2026-06-14T08:30:00Z","unitCode":"CMT","value":510},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c033200-8e5e-4919-952e-d37f0c95f480","observedAt":"2026-06-14T08:28:00Z","unitCode":"CMT","value":508},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2ba22e71-6999-4c21-9d50-3bc4bc0d5a34","observedAt":"2026-06-14T08:26:00Z","unitCode":"CMT","value":506},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f4f0f3a5-9c4f-4f3e-8523-12f247f380f0","observedAt":"2026-06-14T08:24:00Z","unitCode":"CMT","value":504},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9cd4d40c-de1d-4024-925f-8e657e64b9f7","observedAt":"2026-06-14T08:22:00Z","unitCode":"CMT","value":502}]}'
    headers:
      content-length:
      - '1553'
      content-range:
      - date-time 2026-06-14T08:40:00Z-2026-06-14T08:22:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9085bb77-7297-45c5-80a7-09353a3b1350","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}'
    headers:
      content-length:
      - '287'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T00:21:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0caf7968-6d6b-4af1-8a46-fa28e963effe","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:63294ee9-8b74-4165-927d-11183c2921dd","observedAt":"2026-06-14T00:20:00Z","unitCode":"CMT","value":20},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4ac8628b-0ced-407c-b0bf-deced393d97e","observedAt":"2026-06-14T00:19:00Z","unitCode":"CMT","value":19},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:20eb7691-260e-4fda-879d-a087c4b9e4f0","observedAt":"2026-06-14T00:18:00Z","unitCode":"CMT","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5ce5b7d1-c4dd-42b0-bf09-4c53617bf6bf","observedAt":"2026-06-14T00:17:00Z","unitCode":"CMT","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:25c84125-85e8-4317-8c6e-94efca370913","observedAt":"2026-06-14T00:16:00Z","unitCode":"CMT","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e3467640-aa8d-426d-bfe3-83f54136b083","observedAt":"2026-06-14T00:15:00Z","unitCode":"CMT","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7d26aa8d-8953-46f6-ada0-465469ea859f","observedAt":"2026-06-14T00:14:00Z","unitCode":"CMT","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8feb3efd-1405-4420-8820-71102aa604b2","observedAt":"2026-06-14T00:13:00Z","unitCode":"CMT","value":13}]}'
    headers:
      content-length:
      - '1544'
      content-range:
      - date-time 2026-06-14T00:21:00.001Z-2026-06-14T00:13:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T07:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f6eefdaa-af9a-4e0a-b263-4136a283f458","observedAt":"2026-06-14T07:10:00Z","unitCode":"CMT","value":430},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:782fd39c-b18c-40fe-9745-85be75368920","observedAt":"2026-06-14T07:00:00Z","unitCode":"CMT","value":420},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:056f0a9b-1591-4cd6-a568-35a776d5c535","observedAt":"2026-06-14T06:50:00Z","unitCode":"CMT","value":410},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bfc6a816-7e6f-49f5-80db-773df4d5dcc8","observedAt":"2026-06-14T06:40:00Z","unitCode":"CMT","value":400},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4d2f5bdd-c73b-426e-a67e-d77eda92a000","observedAt":"2026-06-14T06:30:00Z","unitCode":"CMT","value":390},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bacfb784-6ebd-4ce3-8519-3400d20ecc80","observedAt":"2026-06-14T06:20:00Z","unitCode":"CMT","value":380},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bddf7bec-ade9-478c-b176-7ce5e755e309","observedAt":"2026-06-14T06:10:00Z","unitCode":"CMT","value":370},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7473ea14-db95-40a5-9c37-e254d0c487cc","observedAt":"2026-06-14T06:00:00Z","unitCode":"CMT","value":360},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2e25eaf8-d278-4248-b56c-108e211cf845","observedAt":"2026-06-14T05:50:00Z","unitCode":"CMT","value":350}]}'
    headers:
      content-length:
      - '1553'
      content-range:
      - date-time 2026-06-14T07:10:00.001Z-2026-06-14T05:50:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:22:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9cd4d40c-de1d-4024-925f-8e657e64b9f7","observedAt":"2026-06-14T08:22:00Z","unitCode":"CMT","value":502},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5cefe5cd-7375-4788-9a46-67c4e80b21ad","observedAt":"2026-06-14T08:20:00Z","unitCode":"CMT","value":500}]}'
    headers:
      content-length:
      - '447'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T00:13:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8feb3efd-1405-4420-8820-71102aa604b2","observedAt":"2026-06-14T00:13:00Z","unitCode":"CMT","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:46aea0a9-1b4b-4600-b25f-e9c7b1d06359","observedAt":"2026-06-14T00:12:00Z","unitCode":"CMT","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d6c993e3-2967-43a7-b1aa-25d9c3bc17e7","observedAt":"2026-06-14T00:11:00Z","unitCode":"CMT","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b84ec2bc-7846-42cc-82dd-81052a8a0f75","observedAt":"2026-06-14T00:10:00Z","unitCode":"CMT","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fb61ad0d-d7e7-4ace-a034-234504fdfec9","observedAt":"2026-06-14T00:09:00Z","unitCode":"CMT","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:85dbcf9d-d6a1-4e68-83c4-0af45ef303f4","observedAt":"2026-06-14T00:08:00Z","unitCode":"CMT","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8d7edd4c-19f3-47c9-82da-a6aefd9d2f38","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}'
    headers:
      content-length:
      - '1227'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T05:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2e25eaf8-d278-4248-b56c-108e211cf845","observedAt":"2026-06-14T05:50:00Z","unitCode":"CMT","value":350},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dc6b6694-8b90-40b5-a2a7-d5b9dfb3d064","observedAt":"2026-06-14T05:40:00Z","unitCode":"CMT","value":340},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d09f7318-56a8-492b-a3ab-6eff1bd8369c","observedAt":"2026-06-14T05:30:00Z","unitCode":"CMT","value":330},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d120bf65-d8b1-4dc9-85e2-bcdcf9eb88d6","observedAt":"2026-06-14T05:20:00Z","unitCode":"CMT","value":320},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c191aa51-1d59-4874-92db-97c7f074449b","observedAt":"2026-06-14T05:10:00Z","unitCode":"CMT","value":310},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a85e320c-e1d9-4350-806a-54c57fb05e09","observedAt":"2026-06-14T05:00:00Z","unitCode":"CMT","value":300},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c6011229-b8da-45ef-b166-5dc0ad4724c3","observedAt":"2026-06-14T04:50:00Z","unitCode":"CMT","value":290},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3ef46695-27a9-4089-a21f-956d702a9c28","observedAt":"2026-06-14T04:40:00Z","unitCode":"CMT","value":280},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:247e31a2-fd72-4315-b9cd-a86f74b2d201","observedAt":"2026-06-14T04:30:00Z","unitCode":"CMT","value":270}]}'
    headers:
      content-length:
      - '1553'
      content-range:
      - date-time 2026-06-14T05:50:00.001Z-2026-06-14T04:30:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T04:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:247e31a2-fd72-4315-b9cd-a86f74b2d201","observedAt":"2026-06-14T04:30:00Z","unitCode":"CMT","value":270},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:663f90aa-b94f-4be5-9890-f5de5af3441c","observedAt":"2026-06-14T04:20:00Z","unitCode":"CMT","value":260},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:76943009-8738-4579-a048-0d481228c9a6","observedAt":"2026-06-14T04:10:00Z","unitCode":"CMT","value":250},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e00f9fd8-b80a-4c45-b14f-9a577f44a4d1","observedAt":"2026-06-14T04:00:00Z","unitCode":"CMT","value":240},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cf3d0e21-0f78-4859-8f11-6d5dedb34a97","observedAt":"2026-06-14T03:50:00Z","unitCode":"CMT","value":230},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cc2b2adb-e667-4c70-a2cc-1b615135b6d2","observedAt":"2026-06-14T03:40:00Z","unitCode":"CMT","value":220},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ee672b31-f404-4cb1-85eb-86dfc3efb843","observedAt":"2026-06-14T03:30:00Z","unitCode":"CMT","value":210},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d75dd4b-0867-4804-9b66-473ea403be15","observedAt":"2026-06-14T03:20:00Z","unitCode":"CMT","value":200},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:183cc00d-06fe-4456-8ffa-7b7706a4400e","observedAt":"2026-06-14T03:10:00Z","unitCode":"CMT","value":190}]}'
    headers:
      content-length:
      - '1553'
      content-range:
      - date-time 2026-06-14T04:30:00.001Z-2026-06-14T03:10:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T03:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:183cc00d-06fe-4456-8ffa-7b7706a4400e","observedAt":"2026-06-14T03:10:00Z","unitCode":"CMT","value":190},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a44eeb58-d430-4fd5-8c41-7fe220b7d710","observedAt":"2026-06-14T03:00:00Z","unitCode":"CMT","value":180},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:848534e3-edb3-4da2-bf77-67061459961b","observedAt":"2026-06-14T02:50:00Z","unitCode":"CMT","value":170},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:301bd84d-0cfc-48dc-ab6a-5cb370fcd2ca","observedAt":"2026-06-14T02:40:00Z","unitCode":"CMT","value":160},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2fe167e2-e0b7-44c5-af89-d72aece038ce","observedAt":"2026-06-14T02:30:00Z","unitCode":"CMT","value":150},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e91f1bd7-042c-440c-b1a0-726a875188ec","observedAt":"2026-06-14T02:20:00Z","unitCode":"CMT","value":140},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ca3fde77-9a12-4097-9761-2d001cb6759f","observedAt":"2026-06-14T02:10:00Z","unitCode":"CMT","value":130},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:077649d7-936f-4789-81bd-5dc5d9707afb","observedAt":"2026-06-14T02:00:00Z","unitCode":"CMT","value":120},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fb6f12e0-5625-448f-bd55-f8dcf430cb5f","observedAt":"2026-06-14T01:50:00Z","unitCode":"CMT","value":110}]}'
    headers:
      content-length:
      - '1553'
      content-range:
      - date-time 2026-06-14T03:10:00.001Z-2026-06-14T01:50:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T01:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fb6f12e0-5625-448f-bd55-f8dcf430cb5f","observedAt":"2026-06-14T01:50:00Z","unitCode":"CMT","value":110},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0675da03-0719-472d-ac67-2016c88d2e54","observedAt":"2026-06-14T01:40:00Z","unitCode":"CMT","value":100},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:41a5b2ce-a109-4693-bd86-2784d2082ab6","observedAt":"2026-06-14T01:30:00Z","unitCode":"CMT","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:61944b77-0572-4217-92d4-d0d2d7122dba","observedAt":"2026-06-14T01:20:00Z","unitCode":"CMT","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7ccfcdbf-0ed1-4ebe-b69a-8fdbda6237bc","observedAt":"2026-06-14T01:10:00Z","unitCode":"CMT","value":70},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:298d9d65-b472-48e1-95e7-8e717ef2761d","observedAt":"2026-06-14T01:00:00Z","unitCode":"CMT","value":60},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7cf6e5ac-8202-4195-94af-41db7239d83b","observedAt":"2026-06-14T00:50:00Z","unitCode":"CMT","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9bddf022-ca65-4faf-bb46-eb3870c66c7c","observedAt":"2026-06-14T00:40:00Z","unitCode":"CMT","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9eb91702-2692-437f-abad-929111ab7a68","observedAt":"2026-06-14T00:30:00Z","unitCode":"CMT","value":30}]}'
    headers:
      content-length:
      - '1546'
      content-range:
      - date-time 2026-06-14T01:50:00.001Z-2026-06-14T00:30:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T00:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9eb91702-2692-437f-abad-929111ab7a68","observedAt":"2026-06-14T00:30:00Z","unitCode":"CMT","value":30},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8a4cd064-e38d-4167-9917-b5996d77cdaa","observedAt":"2026-06-14T00:20:00Z","unitCode":"CMT","value":20},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:384ea20d-3312-4db1-afc3-b934cedeb54e","observedAt":"2026-06-14T00:10:00Z","unitCode":"CMT","value":10}]}'
    headers:
      content-length:
      - '602'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:e has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:5b612264-8045-4216-aa32-5c32bdc154e2","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Gauge","Lamp","Park"]}'
    headers:
      content-length:
      - '209'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.549Z","modifiedAt":"2026-12-30T01:22:59.549Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.549Z","modifiedAt":"2026-12-30T01:22:59.549Z","value":"a"}},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.567Z","modifiedAt":"2026-12-30T01:22:59.567Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.567Z","modifiedAt":"2026-12-30T01:22:59.567Z","value":"b"}},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.592Z","modifiedAt":"2026-12-30T01:22:59.592Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.592Z","modifiedAt":"2026-12-30T01:22:59.592Z","value":"c"}},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.602Z","modifiedAt":"2026-12-30T01:22:59.602Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.602Z","modifiedAt":"2026-12-30T01:22:59.602Z","value":"d"}},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","value":"e"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '5'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8f240af7-0550-446f-9c6f-50776d7acf8a","observedAt":"2026-06-14T01:51:00Z","value":111},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:a03c9ef7-7fc9-42ba-9cd9-7b7e4eba6141","observedAt":"2026-06-14T01:50:00Z","value":110},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:36aebdf2-b9dc-4d7d-bc16-1a6cbbc6be09","observedAt":"2026-06-14T01:49:00Z","value":109},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ddb94b9c-459c-4ac2-a0bf-99cfcf5ef497","observedAt":"2026-06-14T01:48:00Z","value":108},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:14d8fb86-de5e-47e8-abc0-ba27704addbf","observedAt":"2026-06-14T01:47:00Z","value":107},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:2761ddd0-3958-45e7-8417-9ca8a113dd07","observedAt":"2026-06-14T01:46:00Z","value":106},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:56458a0f-616f-4038-bcee-3868506216dd","observedAt":"2026-06-14T01:45:00Z","value":105},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ac18d6d0-7375-4f18-81a8-1c48d4e15d2f","observedAt":"2026-06-14T01:44:00Z","value":104},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8169455a-8392-4d3f-b166-047d74d91e6d","observedAt":"2026-06-14T01:43:00Z","value":103}]}]'
    headers:
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T01:43:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8f240af7-0550-446f-9c6f-50776d7acf8a","observedAt":"2026-06-14T01:51:00Z","value":111},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:a03c9ef7-7fc9-42ba-9cd9-7b7e4eba6141","observedAt":"2026-06-14T01:50:00Z","value":110},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:36aebdf2-b9dc-4d7d-bc16-1a6cbbc6be09","observedAt":"2026-06-14T01:49:00Z","value":109},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ddb94b9c-459c-4ac2-a0bf-99cfcf5ef497","observedAt":"2026-06-14T01:48:00Z","value":108},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:14d8fb86-de5e-47e8-abc0-ba27704addbf","observedAt":"2026-06-14T01:47:00Z","value":107},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:2761ddd0-3958-45e7-8417-9ca8a113dd07","observedAt":"2026-06-14T01:46:00Z","value":106},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:56458a0f-616f-4038-bcee-3868506216dd","observedAt":"2026-06-14T01:45:00Z","value":105},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ac18d6d0-7375-4f18-81a8-1c48d4e15d2f","observedAt":"2026-06-14T01:44:00Z","value":104},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8169455a-8392-4d3f-b166-047d74d91e6d","observedAt":"2026-06-14T01:43:00Z","value":103}]}'
    headers:
      content-length:
      - '1750'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T01:43:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:b has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:e has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:43:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8169455a-8392-4d3f-b166-047d74d91e6d","observedAt":"2026-06-14T01:43:00Z","value":103},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:641ab5b8-9c08-4385-b002-16548f68e6a1","observedAt":"2026-06-14T01:42:00Z","value":102},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:608110fe-d493-4f10-99cf-f69e43090228","observedAt":"2026-06-14T01:41:00Z","value":101},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:13d99fcc-f653-4e6f-832c-616e3cdff8c2","observedAt":"2026-06-14T01:40:00Z","value":100},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:54b2129f-5e8d-437e-90b0-7c3834a52dae","observedAt":"2026-06-14T00:55:00Z","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8626b769-d4ff-4a9d-b55e-0907c6e1e64d","observedAt":"2026-06-14T00:50:00Z","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8eeb1216-355a-4a75-9d9b-c5c1e41bae54","observedAt":"2026-06-14T00:45:00Z","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d31815d1-0231-496f-863b-a139c6facfe8","observedAt":"2026-06-14T00:40:00Z","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:43f029fa-cae3-4848-99fa-c833e49da825","observedAt":"2026-06-14T00:35:00Z","value":35}]}'
    headers:
      content-length:
      - '1550'
      content-range:
      - date-time 2026-06-14T01:43:00.001Z-2026-06-14T00:35:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:c has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:d has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:35:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:43f029fa-cae3-4848-99fa-c833e49da825","observedAt":"2026-06-14T00:35:00Z","value":35},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:041bdec5-8231-4162-b4ef-929f9f60969d","observedAt":"2026-06-14T00:30:00Z","value":30},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7370d9c0-0beb-412c-9c61-c32c38e81ba7","observedAt":"2026-06-14T00:25:00Z","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bd452168-8adc-45d4-a4c5-d18a63ddf6d7","observedAt":"2026-06-14T00:20:00Z","value":20},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2dbf507c-a460-4d05-8081-5db0582a3b26","observedAt":"2026-06-14T00:15:00Z","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:da52a801-cd44-40cb-8539-dd7881f5405d","observedAt":"2026-06-14T00:10:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:72033334-a460-4cb8-a443-890a68d9b677","observedAt":"2026-06-14T00:05:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cc811b2d-cc79-4bb5-9b50-0643c6540ec6","observedAt":"2026-06-14T00:00:00Z","value":0}]}'
    headers:
      content-length:
      - '1248'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:b has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:c has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:d has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Gauge:e has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '187'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.549Z","modifiedAt":"2026-12-30T01:22:59.549Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.549Z","modifiedAt":"2026-12-30T01:22:59.549Z","value":"a"}},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.567Z","modifiedAt":"2026-12-30T01:22:59.567Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.567Z","modifiedAt":"2026-12-30T01:22:59.567Z","value":"b"}},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.592Z","modifiedAt":"2026-12-30T01:22:59.592Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.592Z","modifiedAt":"2026-12-30T01:22:59.592Z","value":"c"}},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.602Z","modifiedAt":"2026-12-30T01:22:59.602Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.602Z","modifiedAt":"2026-12-30T01:22:59.602Z","value":"d"}},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","site":{"type":"Property","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","value":"e"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '5'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.265Z","modifiedAt":"2026-12-30T01:22:59.265Z","site":[{"type":"Property","createdAt":"2026-12-30T01:22:59.549Z","instanceId":"urn:ngsi-ld:Instance:9c62b9cc-c8a9-4024-a49e-aea4cc572334","modifiedAt":"2026-12-30T01:22:59.549Z","value":"a"}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.302Z","modifiedAt":"2026-12-30T01:22:59.302Z","site":[{"type":"Property","createdAt":"2026-12-30T01:22:59.567Z","instanceId":"urn:ngsi-ld:Instance:052021fc-ea23-45ec-a5c0-db0563e0e557","modifiedAt":"2026-12-30T01:22:59.567Z","value":"b"}]},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.344Z","modifiedAt":"2026-12-30T01:22:59.344Z","site":[{"type":"Property","createdAt":"2026-12-30T01:22:59.592Z","instanceId":"urn:ngsi-ld:Instance:4495da77-d8e6-407d-b06c-9775798ce9c0","modifiedAt":"2026-12-30T01:22:59.592Z","value":"c"}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.382Z","modifiedAt":"2026-12-30T01:22:59.382Z","site":[{"type":"Property","createdAt":"2026-12-30T01:22:59.602Z","instanceId":"urn:ngsi-ld:Instance:73accb3e-d78d-480e-ab09-df60d06448a0","modifiedAt":"2026-12-30T01:22:59.602Z","value":"d"}]},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T01:22:59.642Z","modifiedAt":"2026-12-30T01:22:59.642Z","site":[{"type":"Property","createdAt":"2026-12-30T01:22:59.642Z","instanceId":"urn:ngsi-ld:Instance:bf0f0afc-8671-41fe-a05e-fe64c86c0cce","modifiedAt":"2026-12-30T01:22:59.642Z","value":"e"}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
