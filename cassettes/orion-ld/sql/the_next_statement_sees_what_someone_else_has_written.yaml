interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 31 m, 0 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '378'
      content-type:
      - application/json
      fiware-correlator:
      - 0cbcc792-03e5-11f2-836b-02fc00000001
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
      - contract_sql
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
      - '8'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":0},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:45.328Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:45.328Z","value":1},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:45.328Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":2},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":"new"}}]'
    headers:
      content-length:
      - '1312'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","typeName":"Park","attributeNames":["label","location"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["checked","fitting","inPark","installed","location","power"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Valve","type":"EntityType","typeName":"Valve","attributeNames":["flow","note"]}]'
    headers:
      content-length:
      - '678'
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
      - contract_sql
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
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1/attrs
  response:
    body:
      string: ''
    headers: {}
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":0},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:50.241Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:50.241Z","value":11},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:45.328Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":2},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":"new"}}]'
    headers:
      content-length:
      - '1313'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:2/attrs/note
  response:
    body:
      string: ''
    headers: {}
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":0},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:50.241Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:50.241Z","value":11},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:45.328Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:50.625Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":2}}]'
    headers:
      content-length:
      - '1193'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":0},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:50.241Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:50.241Z","value":11},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.328Z","modifiedAt":"2026-12-30T00:07:45.328Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:50.625Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-30T00:07:50.946Z","modifiedAt":"2026-12-30T00:07:50.946Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:50.946Z","modifiedAt":"2026-12-30T00:07:50.946Z","value":3},"note":{"type":"Property","createdAt":"2026-12-30T00:07:50.946Z","modifiedAt":"2026-12-30T00:07:50.946Z","value":"new"}}]'
    headers:
      content-length:
      - '1630'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1
  response:
    body:
      string: ''
    headers: {}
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":0},"note":{"type":"Property","createdAt":"2026-12-30T00:07:45.323Z","modifiedAt":"2026-12-30T00:07:45.323Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:50.625Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:45.335Z","modifiedAt":"2026-12-30T00:07:45.335Z","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-30T00:07:50.946Z","modifiedAt":"2026-12-30T00:07:50.946Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:50.946Z","modifiedAt":"2026-12-30T00:07:50.946Z","value":3},"note":{"type":"Property","createdAt":"2026-12-30T00:07:50.946Z","modifiedAt":"2026-12-30T00:07:50.946Z","value":"new"}}]'
    headers:
      content-length:
      - '1192'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
