interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 32 m, 44 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 4a5bc634-03e5-11f2-b31c-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:28.398Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:28.398Z","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Bin","type":"EntityType","typeName":"Bin","attributeNames":["level"]}]'
    headers:
      content-length:
      - '201'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:28.398Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:28.398Z","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:34.117Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:34.117Z","value":0.96}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:35.096Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:35.096Z","value":0.97}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.409Z","modifiedAt":"2026-12-30T00:09:28.409Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:36.133Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:28.398Z","modifiedAt":"2026-12-30T00:09:36.133Z","value":0.5}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:3","type":"Bin","createdAt":"2026-12-30T00:09:36.171Z","modifiedAt":"2026-12-30T00:09:36.171Z","level":{"type":"Property","createdAt":"2026-12-30T00:09:36.171Z","modifiedAt":"2026-12-30T00:09:36.171Z","value":0.99}}]'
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
version: 1
