interactions:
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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":27149752,"residentBytes":62570496},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.362Z","modifiedAt":"2026-12-29T04:56:23.362Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.362Z","modifiedAt":"2026-12-29T04:56:23.362Z","value":"a"}},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.363Z","modifiedAt":"2026-12-29T04:56:23.363Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.363Z","modifiedAt":"2026-12-29T04:56:23.363Z","value":"b"}},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.365Z","modifiedAt":"2026-12-29T04:56:23.365Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.365Z","modifiedAt":"2026-12-29T04:56:23.365Z","value":"c"}},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.366Z","modifiedAt":"2026-12-29T04:56:23.366Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.366Z","modifiedAt":"2026-12-29T04:56:23.366Z","value":"d"}},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","value":"e"}}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f21eea4-0005-4b64-a696-e47efbef7031","observedAt":"2026-06-14T08:30:00Z","unitCode":"CMT","value":510},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ff829ab8-e501-476f-b485-2ef3eeb0e5d1","observedAt":"2026-06-14T08:20:00Z","unitCode":"CMT","value":500},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:81af7b56-7f8d-49ae-92a2-eb500efe1edc","observedAt":"2026-06-14T08:10:00Z","unitCode":"CMT","value":490},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1898d9c1-07de-429a-8a58-d9c81fcece0f","observedAt":"2026-06-14T08:00:00Z","unitCode":"CMT","value":480},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4016d7bc-7533-4f65-8931-119744fa22ec","observedAt":"2026-06-14T07:50:00Z","unitCode":"CMT","value":470},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bbbbafda-3a18-405d-aad0-78211045c2dc","observedAt":"2026-06-14T07:40:00Z","unitCode":"CMT","value":460},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7a8f5f9e-228d-4041-9e7a-bd0ad95c4fec","observedAt":"2026-06-14T07:30:00Z","unitCode":"CMT","value":450},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7a9c1ce7-4c25-47d6-940e-b87e4784e383","observedAt":"2026-06-14T07:20:00Z","unitCode":"CMT","value":440},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1cacf38d-a81c-42fe-b9dc-ba8805d9efa5","observedAt":"2026-06-14T07:10:00Z","unitCode":"CMT","value":430}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4102b13b-1674-45c8-b15b-7338103af9b6","observedAt":"2026-06-14T08:38:00Z","unitCode":"CMT","value":518},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:80f65cc4-b858-435d-a44b-9704ee24b79d","observedAt":"2026-06-14T08:36:00Z","unitCode":"CMT","value":516},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9b1312b0-681d-4704-a308-61d05df5ac10","observedAt":"2026-06-14T08:34:00Z","unitCode":"CMT","value":514},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c2f1fa5d-b9ed-4a60-b35e-9f7b66faff52","observedAt":"2026-06-14T08:32:00Z","unitCode":"CMT","value":512},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e4b0ff3a-d1a0-4378-beb1-94e2998a527f","observedAt":"2026-06-14T08:30:00Z","unitCode":"CMT","value":510},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7e620f82-eb5d-434e-b18d-e398c25f92f8","observedAt":"2026-06-14T08:28:00Z","unitCode":"CMT","value":508},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fcc4fedd-d738-4d65-b842-f4b562c5f197","observedAt":"2026-06-14T08:26:00Z","unitCode":"CMT","value":506},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1f1cb35f-36d9-41dc-b618-2e8366d49da9","observedAt":"2026-06-14T08:24:00Z","unitCode":"CMT","value":504},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a234b977-e83b-4c62-be2d-18d0e73e965f","observedAt":"2026-06-14T08:22:00Z","unitCode":"CMT","value":502}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:22:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ff829ab8-e501-476f-b485-2ef3eeb0e5d1","observedAt":"2026-06-14T08:20:00Z","unitCode":"CMT","value":500},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:81af7b56-7f8d-49ae-92a2-eb500efe1edc","observedAt":"2026-06-14T08:10:00Z","unitCode":"CMT","value":490},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1898d9c1-07de-429a-8a58-d9c81fcece0f","observedAt":"2026-06-14T08:00:00Z","unitCode":"CMT","value":480},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4016d7bc-7533-4f65-8931-119744fa22ec","observedAt":"2026-06-14T07:50:00Z","unitCode":"CMT","value":470},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bbbbafda-3a18-405d-aad0-78211045c2dc","observedAt":"2026-06-14T07:40:00Z","unitCode":"CMT","value":460},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7a8f5f9e-228d-4041-9e7a-bd0ad95c4fec","observedAt":"2026-06-14T07:30:00Z","unitCode":"CMT","value":450},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7a9c1ce7-4c25-47d6-940e-b87e4784e383","observedAt":"2026-06-14T07:20:00Z","unitCode":"CMT","value":440},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1cacf38d-a81c-42fe-b9dc-ba8805d9efa5","observedAt":"2026-06-14T07:10:00Z","unitCode":"CMT","value":430},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:60c09be9-c678-4cb1-bf16-40a1517f251e","observedAt":"2026-06-14T07:00:00Z","unitCode":"CMT","value":420}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a234b977-e83b-4c62-be2d-18d0e73e965f","observedAt":"2026-06-14T08:22:00Z","unitCode":"CMT","value":502},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22df9697-0a0e-4b00-8aa6-ee18736b785a","observedAt":"2026-06-14T08:20:00Z","unitCode":"CMT","value":500}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T08:22:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T07:00:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:60c09be9-c678-4cb1-bf16-40a1517f251e","observedAt":"2026-06-14T07:00:00Z","unitCode":"CMT","value":420},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:18f0e63a-42a9-4888-a21b-91017cc88784","observedAt":"2026-06-14T06:50:00Z","unitCode":"CMT","value":410},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:23f36933-1ba5-4b11-b5c6-9645ee6ad4ad","observedAt":"2026-06-14T06:40:00Z","unitCode":"CMT","value":400},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:526300da-2ccc-4053-bd89-aa90c240e379","observedAt":"2026-06-14T06:30:00Z","unitCode":"CMT","value":390},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:de701dc8-24da-489e-8ff6-63c90fb4125c","observedAt":"2026-06-14T06:20:00Z","unitCode":"CMT","value":380},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d8cbd05-0cb6-45e3-b524-31f620a385ac","observedAt":"2026-06-14T06:10:00Z","unitCode":"CMT","value":370},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d220366f-0d3f-4118-8ceb-0158bbf2ac63","observedAt":"2026-06-14T06:00:00Z","unitCode":"CMT","value":360},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:10af8366-a166-4564-b53c-b07e6b71dd78","observedAt":"2026-06-14T05:50:00Z","unitCode":"CMT","value":350},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1528286f-758d-4601-a4ca-4377cbff454a","observedAt":"2026-06-14T05:40:00Z","unitCode":"CMT","value":340}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T07:00:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T05:40:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1528286f-758d-4601-a4ca-4377cbff454a","observedAt":"2026-06-14T05:40:00Z","unitCode":"CMT","value":340},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a3b93d57-e860-4eae-86a1-229548f9acf5","observedAt":"2026-06-14T05:30:00Z","unitCode":"CMT","value":330},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b820a812-fb40-4206-ae71-500166a6363a","observedAt":"2026-06-14T05:20:00Z","unitCode":"CMT","value":320},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c9ed7841-b6f2-488f-afb1-c1b7b817f812","observedAt":"2026-06-14T05:10:00Z","unitCode":"CMT","value":310},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:10c6abbf-4d3e-4820-bd4b-7cb1c4c1d7f9","observedAt":"2026-06-14T05:00:00Z","unitCode":"CMT","value":300},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bcdf0170-8d06-40ec-9c3e-2c14e730f43a","observedAt":"2026-06-14T04:50:00Z","unitCode":"CMT","value":290},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:33c5fe0a-5536-4758-b080-589f0bdaab8b","observedAt":"2026-06-14T04:40:00Z","unitCode":"CMT","value":280},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e1a041eb-ff2e-4108-84dc-5552e097675c","observedAt":"2026-06-14T04:30:00Z","unitCode":"CMT","value":270},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:93504f71-bc56-4e22-a02b-7502bd172f3d","observedAt":"2026-06-14T04:20:00Z","unitCode":"CMT","value":260}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T05:40:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T04:20:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:93504f71-bc56-4e22-a02b-7502bd172f3d","observedAt":"2026-06-14T04:20:00Z","unitCode":"CMT","value":260},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:47a812e5-7ed3-49a2-a47a-330046e48879","observedAt":"2026-06-14T04:10:00Z","unitCode":"CMT","value":250},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a4f5f703-713e-41ea-8d56-07c1a8454222","observedAt":"2026-06-14T04:00:00Z","unitCode":"CMT","value":240},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3f09b85e-f933-4cdc-8fc1-f732de454159","observedAt":"2026-06-14T03:50:00Z","unitCode":"CMT","value":230},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c98726c7-d55b-466f-82aa-760af3a0855e","observedAt":"2026-06-14T03:40:00Z","unitCode":"CMT","value":220},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2f39ce36-6c34-43f3-97ba-9216b2418fd2","observedAt":"2026-06-14T03:30:00Z","unitCode":"CMT","value":210},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:795a4032-f0c1-43e9-a1d1-7efcfd1c7154","observedAt":"2026-06-14T03:20:00Z","unitCode":"CMT","value":200},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:de5de0b4-9a96-49aa-afac-75f0f9ac1ffc","observedAt":"2026-06-14T03:10:00Z","unitCode":"CMT","value":190},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cea3066b-6d7b-424d-9384-09118dcbc785","observedAt":"2026-06-14T03:00:00Z","unitCode":"CMT","value":180}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T04:20:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T03:00:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cea3066b-6d7b-424d-9384-09118dcbc785","observedAt":"2026-06-14T03:00:00Z","unitCode":"CMT","value":180},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8b297485-81b1-44cc-91ab-be9b1f8ba312","observedAt":"2026-06-14T02:50:00Z","unitCode":"CMT","value":170},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:47b0375b-7cc7-4c55-a015-0fff7b514f3a","observedAt":"2026-06-14T02:40:00Z","unitCode":"CMT","value":160},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:dbcd614f-8e39-4b35-b4e9-d7cb43bbc7eb","observedAt":"2026-06-14T02:30:00Z","unitCode":"CMT","value":150},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92fb487d-ab70-4f13-bc87-e04bd9bbebfe","observedAt":"2026-06-14T02:20:00Z","unitCode":"CMT","value":140},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bba7f76b-bf06-4c17-a6df-74ccb6026a43","observedAt":"2026-06-14T02:10:00Z","unitCode":"CMT","value":130},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e8c5eca9-2642-4f4c-ad85-331f0192e953","observedAt":"2026-06-14T02:00:00Z","unitCode":"CMT","value":120},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a7df217f-ec57-4d1f-9c00-b68c6ee66517","observedAt":"2026-06-14T01:50:00Z","unitCode":"CMT","value":110},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5ef8500e-91a5-4885-b2fd-92bea55b1484","observedAt":"2026-06-14T01:40:00Z","unitCode":"CMT","value":100}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T03:00:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T01:40:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:5ef8500e-91a5-4885-b2fd-92bea55b1484","observedAt":"2026-06-14T01:40:00Z","unitCode":"CMT","value":100},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:99b07c3a-bccc-413b-b760-73b537571257","observedAt":"2026-06-14T01:30:00Z","unitCode":"CMT","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d1676c8-83ff-4e21-b0a1-6dde839cf800","observedAt":"2026-06-14T01:20:00Z","unitCode":"CMT","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:48820bdb-6336-4a7f-9013-82641b7cf991","observedAt":"2026-06-14T01:10:00Z","unitCode":"CMT","value":70},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d04d9ec4-abda-4c6d-a2cf-add62672237a","observedAt":"2026-06-14T01:00:00Z","unitCode":"CMT","value":60},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d5a215a2-6235-494b-be93-5d5028fe8ee8","observedAt":"2026-06-14T00:50:00Z","unitCode":"CMT","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6ac1757e-69cc-4224-bc05-9433fc335a03","observedAt":"2026-06-14T00:40:00Z","unitCode":"CMT","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cc03c23b-7a0f-4658-a5ff-a5dfa1f043da","observedAt":"2026-06-14T00:30:00Z","unitCode":"CMT","value":30},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4e2e0d96-9ea4-4130-9293-ddffee843d73","observedAt":"2026-06-14T00:20:00Z","unitCode":"CMT","value":20}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0ea1993b-89a7-4dc0-8fcc-ff2615792614","observedAt":"2026-06-14T00:29:00Z","unitCode":"CMT","value":29},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:001daa4d-d31a-44ba-826e-7132c541dbcd","observedAt":"2026-06-14T00:28:00Z","unitCode":"CMT","value":28},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:30b14bf6-808c-4cf4-9589-1e3f03718602","observedAt":"2026-06-14T00:27:00Z","unitCode":"CMT","value":27},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:92a2405d-3c93-4aff-bb00-69317da3cf5c","observedAt":"2026-06-14T00:26:00Z","unitCode":"CMT","value":26},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a404aba3-90dc-4003-a4ef-5d14b01fba9f","observedAt":"2026-06-14T00:25:00Z","unitCode":"CMT","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:57d2406e-c9ee-40cd-a1fe-faaafa5a4720","observedAt":"2026-06-14T00:24:00Z","unitCode":"CMT","value":24},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b307ba6b-04d3-46c9-8648-2045f053396c","observedAt":"2026-06-14T00:23:00Z","unitCode":"CMT","value":23},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3a4a8919-a5e6-4d38-97be-d59f96a665ea","observedAt":"2026-06-14T00:22:00Z","unitCode":"CMT","value":22},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T01:40:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T00:21:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4e2e0d96-9ea4-4130-9293-ddffee843d73","observedAt":"2026-06-14T00:20:00Z","unitCode":"CMT","value":20},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cc5be699-e925-4e7d-b876-9adce9995abd","observedAt":"2026-06-14T00:10:00Z","unitCode":"CMT","value":10}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d150e65c-7dc1-4d39-8700-08b3cbf8b6aa","observedAt":"2026-06-14T00:21:00Z","unitCode":"CMT","value":21},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3ebfedc7-9b8c-4ea4-b23d-ec6906d54693","observedAt":"2026-06-14T00:20:00Z","unitCode":"CMT","value":20},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:959ac960-c46a-452d-9bf3-77902762d1c4","observedAt":"2026-06-14T00:19:00Z","unitCode":"CMT","value":19},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d73d6885-0d60-4ce7-9727-f142dc5fa59a","observedAt":"2026-06-14T00:18:00Z","unitCode":"CMT","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3af161d1-ae41-4e6e-a2d8-2e846fbe390d","observedAt":"2026-06-14T00:17:00Z","unitCode":"CMT","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:77a98d5f-bfc0-4df0-9760-2c62cd7a762d","observedAt":"2026-06-14T00:16:00Z","unitCode":"CMT","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:75486632-90db-4e1b-9a3d-f6e2176192d4","observedAt":"2026-06-14T00:15:00Z","unitCode":"CMT","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ce436feb-c980-4128-8168-b9dd9780bce1","observedAt":"2026-06-14T00:14:00Z","unitCode":"CMT","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31af34af-467f-4c29-b1f4-b67659a5be66","observedAt":"2026-06-14T00:13:00Z","unitCode":"CMT","value":13}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T00:21:00.001Z-2026-06-14T00:07:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T00:13:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cc5be699-e925-4e7d-b876-9adce9995abd","observedAt":"2026-06-14T00:10:00Z","unitCode":"CMT","value":10}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:31af34af-467f-4c29-b1f4-b67659a5be66","observedAt":"2026-06-14T00:13:00Z","unitCode":"CMT","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fa61b49e-da67-482f-ac36-e01f6edb4f2a","observedAt":"2026-06-14T00:12:00Z","unitCode":"CMT","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e0ffbf37-dcf7-4af9-9c9e-803949b690df","observedAt":"2026-06-14T00:11:00Z","unitCode":"CMT","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3ef6c3c5-4557-4e69-a32b-b4e7b29e3f19","observedAt":"2026-06-14T00:10:00Z","unitCode":"CMT","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a2736670-c7c6-4dff-8647-c7799e2ec361","observedAt":"2026-06-14T00:09:00Z","unitCode":"CMT","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9881900f-3d46-4cec-a716-bb7b0cae7116","observedAt":"2026-06-14T00:08:00Z","unitCode":"CMT","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:41d87dc6-66c1-447c-9fac-5a61a2c34823","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depth":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:22673e4b-8c1d-4d76-aa4c-97d1aeb432d6","observedAt":"2026-06-14T00:07:00Z","unitCode":"CMT","value":7}]}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=1&options=sysAttrs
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.362Z","modifiedAt":"2026-12-29T04:56:23.362Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.362Z","modifiedAt":"2026-12-29T04:56:23.362Z","value":"a"}},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.363Z","modifiedAt":"2026-12-29T04:56:23.363Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.363Z","modifiedAt":"2026-12-29T04:56:23.363Z","value":"b"}},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.365Z","modifiedAt":"2026-12-29T04:56:23.365Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.365Z","modifiedAt":"2026-12-29T04:56:23.365Z","value":"c"}},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.366Z","modifiedAt":"2026-12-29T04:56:23.366Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.366Z","modifiedAt":"2026-12-29T04:56:23.366Z","value":"d"}},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","value":"e"}}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:605c1bf8-b154-46c0-9513-a0e1dfa6b772","observedAt":"2026-06-14T01:51:00Z","value":111},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:1ba7a3eb-c5f1-4bf8-ae6d-21af73c7eb0f","observedAt":"2026-06-14T01:50:00Z","value":110},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:a4432973-99c9-445f-bb59-78cc24eb93c2","observedAt":"2026-06-14T01:49:00Z","value":109},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:14adb05e-b045-4c9d-88fc-59c6bd7f10b9","observedAt":"2026-06-14T01:48:00Z","value":108},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:f8827105-ebed-4fc1-add3-8f0af5c1e5f8","observedAt":"2026-06-14T01:47:00Z","value":107},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ff70f55f-adc3-4842-bb03-c60d4f9523be","observedAt":"2026-06-14T01:46:00Z","value":106},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:064a586b-6094-4732-956e-42a4f3d9a6d7","observedAt":"2026-06-14T01:45:00Z","value":105},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:14ec988f-7a62-44c8-aee1-52bcd709848e","observedAt":"2026-06-14T01:44:00Z","value":104},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:b53b79c2-9322-4aef-b613-73b2ecd4b0ae","observedAt":"2026-06-14T01:43:00Z","value":103}]}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:43:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:b53b79c2-9322-4aef-b613-73b2ecd4b0ae","observedAt":"2026-06-14T01:43:00Z","value":103},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c19d19b4-3417-4021-97b9-b3d5603f50c7","observedAt":"2026-06-14T01:42:00Z","value":102},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:79c1247b-02c1-4825-bdff-1eb2b6694ef4","observedAt":"2026-06-14T01:41:00Z","value":101},{"type":"Property","datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9ce810b6-941a-41d3-ad69-1ddde72eb9a3","observedAt":"2026-06-14T01:40:00Z","value":100},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b7910dfd-8b5f-4611-ab40-7ced8de2b533","observedAt":"2026-06-14T00:55:00Z","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:14e474d8-ccc7-4790-b90e-3e9c4ea89690","observedAt":"2026-06-14T00:50:00Z","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ecce71fe-a90b-42e9-ae3d-3c8ca26a5f43","observedAt":"2026-06-14T00:45:00Z","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e0663b93-8939-40f6-8f71-24e33e5efd88","observedAt":"2026-06-14T00:40:00Z","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:997e6e4d-5b1d-4b13-928f-43bcd36ab5f4","observedAt":"2026-06-14T00:35:00Z","value":35}]}]'
    headers:
      content-range:
      - date-time 2026-06-14T01:43:00.001Z-2026-06-14T00:35:00Z/1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:35:00.001Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","wind":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:997e6e4d-5b1d-4b13-928f-43bcd36ab5f4","observedAt":"2026-06-14T00:35:00Z","value":35},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a48901da-22ab-42b3-bbf9-01139e12248c","observedAt":"2026-06-14T00:30:00Z","value":30},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:533868f2-f0f8-4518-8b8b-e043bddf4edd","observedAt":"2026-06-14T00:25:00Z","value":25},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a2401fdd-54c0-417e-9875-0b11ecd78587","observedAt":"2026-06-14T00:20:00Z","value":20},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6c80c00e-6ed7-41fa-93fc-bb7fda308385","observedAt":"2026-06-14T00:15:00Z","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0691b597-a610-4db6-ae7d-feb8c79480d7","observedAt":"2026-06-14T00:10:00Z","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:2c65ef81-29e4-4fba-8d3c-ba6cb12a5cf4","observedAt":"2026-06-14T00:05:00Z","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:70ad1bdd-ef8d-4bf9-b969-731edb84312a","observedAt":"2026-06-14T00:00:00Z","value":0}]}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=4&options=sysAttrs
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.362Z","modifiedAt":"2026-12-29T04:56:23.362Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.362Z","modifiedAt":"2026-12-29T04:56:23.362Z","value":"a"}},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.363Z","modifiedAt":"2026-12-29T04:56:23.363Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.363Z","modifiedAt":"2026-12-29T04:56:23.363Z","value":"b"}},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.365Z","modifiedAt":"2026-12-29T04:56:23.365Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.365Z","modifiedAt":"2026-12-29T04:56:23.365Z","value":"c"}},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.366Z","modifiedAt":"2026-12-29T04:56:23.366Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.366Z","modifiedAt":"2026-12-29T04:56:23.366Z","value":"d"}},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","site":{"type":"Property","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","value":"e"}}]'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.353Z","modifiedAt":"2026-12-29T04:56:23.353Z","site":[{"type":"Property","createdAt":"2026-12-29T04:56:23.362Z","instanceId":"urn:ngsi-ld:Instance:aecf9e46-7004-4f5a-afaf-db8b58ca1ee2","modifiedAt":"2026-12-29T04:56:23.362Z","value":"a"}]},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.355Z","modifiedAt":"2026-12-29T04:56:23.355Z","site":[{"type":"Property","createdAt":"2026-12-29T04:56:23.363Z","instanceId":"urn:ngsi-ld:Instance:43212f58-55cc-4fa1-8f62-34dd3d1c1f9a","modifiedAt":"2026-12-29T04:56:23.363Z","value":"b"}]},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.356Z","modifiedAt":"2026-12-29T04:56:23.356Z","site":[{"type":"Property","createdAt":"2026-12-29T04:56:23.365Z","instanceId":"urn:ngsi-ld:Instance:327b885e-0015-4f0d-885b-809927ed6bcc","modifiedAt":"2026-12-29T04:56:23.365Z","value":"c"}]},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.357Z","modifiedAt":"2026-12-29T04:56:23.357Z","site":[{"type":"Property","createdAt":"2026-12-29T04:56:23.366Z","instanceId":"urn:ngsi-ld:Instance:f4bcbb7e-e6a3-4c65-8a99-f86b23dac5c6","modifiedAt":"2026-12-29T04:56:23.366Z","value":"d"}]},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:23.367Z","modifiedAt":"2026-12-29T04:56:23.367Z","site":[{"type":"Property","createdAt":"2026-12-29T04:56:23.367Z","instanceId":"urn:ngsi-ld:Instance:62916c38-d21f-4fac-b3dd-b20ee671a75b","modifiedAt":"2026-12-29T04:56:23.367Z","value":"e"}]}]'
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
