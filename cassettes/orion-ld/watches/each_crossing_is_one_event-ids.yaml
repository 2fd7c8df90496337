interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 32 m, 37 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 466896ec-03e5-11f2-bd62-02fc00000001
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:A:1,urn:ngsi-ld:B:1&type=A,B
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:25.927Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:25.927Z","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","value":0.95}}]'
    headers:
      content-length:
      - '635'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","level":{"type":"Property","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","level":{"type":"Property","value":0.95}}]'
    headers:
      content-length:
      - '319'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","level":{"type":"Property","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","level":{"type":"Property","value":0.95}}]'
    headers:
      content-length:
      - '319'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:25.927Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:25.927Z","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","value":0.95}}]'
    headers:
      content-length:
      - '635'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.209Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.209Z","value":0.96}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","value":0.95}}]'
    headers:
      content-length:
      - '635'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.465Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.465Z","value":0.97}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.941Z","modifiedAt":"2026-12-30T00:09:25.941Z","value":0.95}}]'
    headers:
      content-length:
      - '635'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2,urn:ngsi-ld:Bin:3&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.762Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.762Z","value":0.5}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:3","type":"Bin","createdAt":"2026-12-30T00:09:27.805Z","modifiedAt":"2026-12-30T00:09:27.805Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:27.805Z","modifiedAt":"2026-12-30T00:09:27.805Z","value":0.99}}]'
    headers:
      content-length:
      - '634'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Bin:1,urn:ngsi-ld:Bin:2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.762Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:25.927Z","modifiedAt":"2026-12-30T00:09:27.762Z","value":0.5}}]'
    headers:
      content-length:
      - '317'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
