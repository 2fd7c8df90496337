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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24702024,"residentBytes":103878656},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_watches
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.499Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.499Z","modifiedAt":"2026-12-30T00:09:43.499Z","value":0.25},"modifiedAt":"2026-12-30T00:09:43.499Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.512Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.512Z","modifiedAt":"2026-12-30T00:09:43.512Z","value":0.95},"modifiedAt":"2026-12-30T00:09:43.512Z"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Bin","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["level"],"typeName":"Bin"}]'
    headers:
      content-length:
      - '201'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_watches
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.499Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.499Z","modifiedAt":"2026-12-30T00:09:43.499Z","value":0.25},"modifiedAt":"2026-12-30T00:09:43.499Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.512Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.512Z","modifiedAt":"2026-12-30T00:09:43.512Z","value":0.95},"modifiedAt":"2026-12-30T00:09:43.512Z"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.499Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.499Z","modifiedAt":"2026-12-30T00:09:45.234Z","value":0.96},"modifiedAt":"2026-12-30T00:09:45.234Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.512Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.512Z","modifiedAt":"2026-12-30T00:09:43.512Z","value":0.95},"modifiedAt":"2026-12-30T00:09:43.512Z"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.499Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.499Z","modifiedAt":"2026-12-30T00:09:45.572Z","value":0.97},"modifiedAt":"2026-12-30T00:09:45.572Z"},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.512Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.512Z","modifiedAt":"2026-12-30T00:09:43.512Z","value":0.95},"modifiedAt":"2026-12-30T00:09:43.512Z"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:43.499Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:43.499Z","modifiedAt":"2026-12-30T00:09:45.902Z","value":0.5},"modifiedAt":"2026-12-30T00:09:45.902Z"},{"id":"urn:ngsi-ld:Bin:3","type":"Bin","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:09:45.928Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:45.928Z","modifiedAt":"2026-12-30T00:09:45.928Z","value":0.99},"modifiedAt":"2026-12-30T00:09:45.928Z"}]'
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
