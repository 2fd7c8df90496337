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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23777200,"residentBytes":31047680},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["checked","fitting","inPark","installed","power","location"],"typeName":"Lamp"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["label","location"],"typeName":"Park"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Valve","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["flow","note"],"typeName":"Valve"}]'
    headers:
      content-length:
      - '678'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.703Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":0},"modifiedAt":"2026-12-30T00:08:01.703Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.714Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:01.714Z","value":1},"modifiedAt":"2026-12-30T00:08:01.714Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:01.714Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.720Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":2},"modifiedAt":"2026-12-30T00:08:01.720Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":"new"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.703Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":0},"modifiedAt":"2026-12-30T00:08:01.703Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.714Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:07.252Z","value":11},"modifiedAt":"2026-12-30T00:08:07.252Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:01.714Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.720Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":2},"modifiedAt":"2026-12-30T00:08:01.720Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":"new"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:2/attrs/note
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.703Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":0},"modifiedAt":"2026-12-30T00:08:01.703Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.714Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:07.252Z","value":11},"modifiedAt":"2026-12-30T00:08:07.252Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:01.714Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.720Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":2},"modifiedAt":"2026-12-30T00:08:07.747Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:ngsi-ld:Valve:3","type":"Valve","flow":{"type":"Property","value":3},"note":{"type":"Property","value":"new"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:ngsi-ld:Valve:3
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.703Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":0},"modifiedAt":"2026-12-30T00:08:01.703Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.714Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:07.252Z","value":11},"modifiedAt":"2026-12-30T00:08:07.252Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.714Z","modifiedAt":"2026-12-30T00:08:01.714Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.720Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":2},"modifiedAt":"2026-12-30T00:08:07.747Z"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:08.130Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:08.130Z","modifiedAt":"2026-12-30T00:08:08.130Z","value":3},"modifiedAt":"2026-12-30T00:08:08.130Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:08.130Z","modifiedAt":"2026-12-30T00:08:08.130Z","value":"new"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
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
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.703Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":0},"modifiedAt":"2026-12-30T00:08:01.703Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:01.703Z","modifiedAt":"2026-12-30T00:08:01.703Z","value":"new"}},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:01.720Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:01.720Z","modifiedAt":"2026-12-30T00:08:01.720Z","value":2},"modifiedAt":"2026-12-30T00:08:07.747Z"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-30T00:08:08.130Z","flow":{"type":"Property","createdAt":"2026-12-30T00:08:08.130Z","modifiedAt":"2026-12-30T00:08:08.130Z","value":3},"modifiedAt":"2026-12-30T00:08:08.130Z","note":{"type":"Property","createdAt":"2026-12-30T00:08:08.130Z","modifiedAt":"2026-12-30T00:08:08.130Z","value":"new"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
