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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23899264,"residentBytes":32063488},"status":"UP","store":"memory","version":"0.1.0"}'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:07:28.884Z\",\"installed\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:28.884Z\",\"modifiedAt\":\"2026-12-30T00:07:28.884Z\",\"value\":\"2021-03-01\"},\"label\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:28.884Z\",\"modifiedAt\":\"2026-12-30T00:07:28.884Z\",\"value\":\"Plaza
        A\xF1il 1\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:07:28.884Z\",\"modifiedAt\":\"2026-12-30T00:07:28.884Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}},\"modifiedAt\":\"2026-12-30T00:07:28.884Z\",\"power\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:28.884Z\",\"modifiedAt\":\"2026-12-30T00:07:28.884Z\",\"observedAt\":\"2026-06-14T01:30:00Z\",\"unitCode\":\"WTT\",\"value\":12.5}},{\"id\":\"urn:ngsi-ld:Lamp:2\",\"type\":\"Lamp\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:07:28.887Z\",\"installed\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:28.887Z\",\"modifiedAt\":\"2026-12-30T00:07:28.887Z\",\"value\":\"2022-03-01\"},\"label\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:28.887Z\",\"modifiedAt\":\"2026-12-30T00:07:28.887Z\",\"value\":\"Plaza
        A\xF1il 2\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:07:28.887Z\",\"modifiedAt\":\"2026-12-30T00:07:28.887Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.5,50.5]}},\"modifiedAt\":\"2026-12-30T00:07:28.887Z\",\"power\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:28.887Z\",\"modifiedAt\":\"2026-12-30T00:07:28.887Z\",\"observedAt\":\"2026-06-14T02:30:00Z\",\"unitCode\":\"WTT\",\"value\":25.0}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_reports
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["installed","label","power","location"],"typeName":"Lamp"}]'
    headers:
      content-length:
      - '205'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&pick=id,type,scope&type=https://uri.etsi.org/ngsi-ld/default-context/Lamp>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_reports
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}},\"power\":{\"type\":\"Property\",\"observedAt\":\"2026-06-14T01:30:00Z\",\"unitCode\":\"WTT\",\"value\":12.5}}]"
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Lamp>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_reports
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: "{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}},\"power\":{\"type\":\"Property\",\"observedAt\":\"2026-06-14T01:30:00Z\",\"unitCode\":\"WTT\",\"value\":12.5}}"
    headers:
      content-length:
      - '403'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
