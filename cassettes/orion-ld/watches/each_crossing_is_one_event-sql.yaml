interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 1 h, 20 m, 39 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 7434df78-0344-11f2-a4b4-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:13.864Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:13.864Z","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","level":{"type":"Property","value":0.25}}]'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:15Z&limit=1000&count=true&options=sysAttrs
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:02Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:13.864Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:13.864Z","value":0.25}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","level":{"type":"Property","value":0.96}}]'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:15Z&limit=1000&count=true&options=sysAttrs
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:03Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.662Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.662Z","value":0.96}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","level":{"type":"Property","value":0.97}}]'
    headers:
      content-length:
      - '160'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:16Z&limit=1000&count=true&options=sysAttrs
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:04Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.727Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.727Z","value":0.97}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:2","type":"Bin","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.865Z","modifiedAt":"2026-12-29T04:58:13.865Z","value":0.95}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","level":{"type":"Property","value":0.5}}]'
    headers:
      content-length:
      - '159'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:16Z&limit=1000&count=true&options=sysAttrs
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&q=modifiedAt%3E2026-12-29T04:58:05Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.845Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.845Z","value":0.5}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:3","type":"Bin","createdAt":"2026-12-29T04:58:14.854Z","modifiedAt":"2026-12-29T04:58:14.854Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:14.854Z","modifiedAt":"2026-12-29T04:58:14.854Z","value":0.99}}]'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:1","type":"Bin","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.845Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:13.864Z","modifiedAt":"2026-12-29T04:58:14.845Z","value":0.5}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Bin:3","type":"Bin","createdAt":"2026-12-29T04:58:14.854Z","modifiedAt":"2026-12-29T04:58:14.854Z","level":{"type":"Property","createdAt":"2026-12-29T04:58:14.854Z","modifiedAt":"2026-12-29T04:58:14.854Z","value":0.99}}]'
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
