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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":27021128,"residentBytes":63422464},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.655Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.655Z","modifiedAt":"2026-12-29T04:56:28.655Z","value":0.25},"modifiedAt":"2026-12-29T04:56:28.655Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.657Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.657Z","modifiedAt":"2026-12-29T04:56:28.657Z","value":0.95},"modifiedAt":"2026-12-29T04:56:28.657Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_watches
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.655Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.655Z","modifiedAt":"2026-12-29T04:56:28.655Z","value":0.25},"modifiedAt":"2026-12-29T04:56:28.655Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.657Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.657Z","modifiedAt":"2026-12-29T04:56:28.657Z","value":0.95},"modifiedAt":"2026-12-29T04:56:28.657Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_watches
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.655Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.655Z","modifiedAt":"2026-12-29T04:56:28.862Z","value":0.96},"modifiedAt":"2026-12-29T04:56:28.862Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.657Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.657Z","modifiedAt":"2026-12-29T04:56:28.657Z","value":0.95},"modifiedAt":"2026-12-29T04:56:28.657Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_watches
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.655Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.655Z","modifiedAt":"2026-12-29T04:56:28.916Z","value":0.97},"modifiedAt":"2026-12-29T04:56:28.916Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.657Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.657Z","modifiedAt":"2026-12-29T04:56:28.657Z","value":0.95},"modifiedAt":"2026-12-29T04:56:28.657Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_watches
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.655Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.655Z","modifiedAt":"2026-12-29T04:56:28.959Z","value":0.5},"modifiedAt":"2026-12-29T04:56:28.959Z"},{"id":"urn:ngsi-ld:Bin:3","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-29T04:56:28.965Z","level":{"type":"Property","createdAt":"2026-12-29T04:56:28.965Z","modifiedAt":"2026-12-29T04:56:28.965Z","value":0.99},"modifiedAt":"2026-12-29T04:56:28.965Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_watches
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
