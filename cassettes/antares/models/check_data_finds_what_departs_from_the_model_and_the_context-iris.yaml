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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23594080,"residentBytes":33734656},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:64c2919c-b310-495c-9459-7c4269c527c2","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://garden.example.org/Pond"]}'
    headers:
      content-length:
      - '221'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_models
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fgarden.example.org%2FPond&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Pond:1","type":"https://garden.example.org/Pond","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://garden.example.org/depthMax":{"type":"Property","value":2},"https://garden.example.org/water":{"type":"Property","value":"clear"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"id":"urn:ngsi-ld:Pond:2","type":"https://garden.example.org/Pond","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depthmax":{"type":"Property","value":2},"https://garden.example.org/plot":{"type":"Property","value":17},"https://garden.example.org/water":{"type":"Property","value":"muddy"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,51]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_models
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
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:3f1626d9-5cc0-4829-b0b4-8593b656273a","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://garden.example.org/Pond"]}'
    headers:
      content-length:
      - '221'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_models
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_models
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
      - contract_models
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
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Pond:1","type":"https://garden.example.org/Pond","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://garden.example.org/depthMax":{"type":"Property","value":2},"https://garden.example.org/water":{"type":"Property","value":"clear"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"id":"urn:ngsi-ld:Pond:2","type":"https://garden.example.org/Pond","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","depthmax":{"type":"Property","value":2},"https://garden.example.org/plot":{"type":"Property","value":17},"https://garden.example.org/water":{"type":"Property","value":"muddy"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,51]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_models
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
