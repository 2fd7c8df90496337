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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24180248,"residentBytes":31838208},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_queries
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
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:q:3&limit=20&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:q:3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","createdAt":"2026-12-30T00:07:04.664Z","floor":{"type":"Property","createdAt":"2026-12-30T00:07:04.664Z","modifiedAt":"2026-12-30T00:07:04.664Z","value":true},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:04.664Z","modifiedAt":"2026-12-30T00:07:04.664Z","value":{"type":"Point","coordinates":[7.1142,50.7]}},"modifiedAt":"2026-12-30T00:07:04.664Z","name":{"type":"Property","createdAt":"2026-12-30T00:07:04.664Z","modifiedAt":"2026-12-30T00:07:04.664Z","value":"Gamma"},"temperature":[{"type":"Property","createdAt":"2026-12-30T00:07:04.664Z","modifiedAt":"2026-12-30T00:07:04.664Z","value":15},{"type":"Property","createdAt":"2026-12-30T00:07:04.664Z","datasetId":"urn:q:ceiling","modifiedAt":"2026-12-30T00:07:04.664Z","value":30},{"type":"Property","createdAt":"2026-12-30T00:07:04.664Z","datasetId":"urn:q:window","modifiedAt":"2026-12-30T00:07:04.664Z","value":16}]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
