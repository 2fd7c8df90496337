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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3061160,"residentBytes":10821632},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '493'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Room:c3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Building","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":[],"typeName":"Building"},{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["floor","temperature"],"typeName":"Room"}]'
    headers:
      content-length:
      - '324'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FRoom&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":3},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":3},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"temperature":{"type":"Property","value":30,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"temperature":{"type":"Property","value":30,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"temperature":{"type":"Property","value":30,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac3/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"temperature":{"type":"Property","unitCode":"CEL","value":30}},{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2},"temperature":{"type":"Property","unitCode":"CEL","value":30}},{"id":"urn:ngsi-ld:Room:c3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":3},"temperature":{"type":"Property","unitCode":"CEL","value":30}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2},"temperature":{"type":"Property","unitCode":"CEL","value":30}}'
    headers:
      content-length:
      - '191'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","unitCode":"CEL","value":30}}'
    headers:
      content-length:
      - '153'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"temperature":{"type":"Property","value":31,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2},"temperature":{"type":"Property","unitCode":"CEL","value":31}}'
    headers:
      content-length:
      - '191'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":31}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":31}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c1","type":"Room","floor":{"type":"Property","value":1},"temperature":{"type":"Property","unitCode":"CEL","value":30}}'
    headers:
      content-length:
      - '142'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"Room","floor":{"type":"Property","value":2},"temperature":{"type":"Property","unitCode":"CEL","value":31}}'
    headers:
      content-length:
      - '142'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c3","type":"Room","floor":{"type":"Property","value":3},"temperature":{"type":"Property","unitCode":"CEL","value":30}}'
    headers:
      content-length:
      - '142'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":31}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#temperature":{"type":"Property","unitCode":"CEL","value":30}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_changes
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/update
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c3&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}},{"id":"urn:ngsi-ld:Room:c3","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c1","type":"Room","floor":{"type":"Property","value":1},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}'
    headers:
      content-length:
      - '185'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c2","type":"Room","floor":{"type":"Property","value":2},"temperature":{"type":"Property","unitCode":"CEL","value":31}}'
    headers:
      content-length:
      - '142'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:c3","type":"Room","floor":{"type":"Property","value":3},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"unitCode":"CEL","value":21}}'
    headers:
      content-length:
      - '185'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
