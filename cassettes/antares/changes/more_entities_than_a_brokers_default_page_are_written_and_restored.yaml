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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3074440,"residentBytes":10604544},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Sensor&limit=100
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
    body: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Sensor:c10","urn:ngsi-ld:Sensor:c11","urn:ngsi-ld:Sensor:c12","urn:ngsi-ld:Sensor:c13","urn:ngsi-ld:Sensor:c14","urn:ngsi-ld:Sensor:c15","urn:ngsi-ld:Sensor:c16","urn:ngsi-ld:Sensor:c17","urn:ngsi-ld:Sensor:c18","urn:ngsi-ld:Sensor:c19","urn:ngsi-ld:Sensor:c20","urn:ngsi-ld:Sensor:c21","urn:ngsi-ld:Sensor:c22","urn:ngsi-ld:Sensor:c23","urn:ngsi-ld:Sensor:c24","urn:ngsi-ld:Sensor:c25","urn:ngsi-ld:Sensor:c26","urn:ngsi-ld:Sensor:c27","urn:ngsi-ld:Sensor:c28","urn:ngsi-ld:Sensor:c29","urn:ngsi-ld:Sensor:c30","urn:ngsi-ld:Sensor:c31","urn:ngsi-ld:Sensor:c32","urn:ngsi-ld:Sensor:c33","urn:ngsi-ld:Sensor:c34"]'
    headers:
      content-length:
      - '626'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Sensor&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
      string: '[{"id":"https://campus.example/ns#Building","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":[],"typeName":"Building"},{"id":"https://campus.example/ns#Sensor","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["floor"],"typeName":"Sensor"}]'
    headers:
      content-length:
      - '314'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FSensor&pick=id,type,scope&limit=1&count=true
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac10?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}'
    headers:
      content-length:
      - '134'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","floor":{"type":"Property","value":2}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":2}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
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
    body: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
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
    body: '["urn:ngsi-ld:Sensor:c10","urn:ngsi-ld:Sensor:c11","urn:ngsi-ld:Sensor:c12","urn:ngsi-ld:Sensor:c13","urn:ngsi-ld:Sensor:c14","urn:ngsi-ld:Sensor:c15","urn:ngsi-ld:Sensor:c16","urn:ngsi-ld:Sensor:c17","urn:ngsi-ld:Sensor:c18","urn:ngsi-ld:Sensor:c19","urn:ngsi-ld:Sensor:c20","urn:ngsi-ld:Sensor:c21","urn:ngsi-ld:Sensor:c22","urn:ngsi-ld:Sensor:c23","urn:ngsi-ld:Sensor:c24","urn:ngsi-ld:Sensor:c25","urn:ngsi-ld:Sensor:c26","urn:ngsi-ld:Sensor:c27","urn:ngsi-ld:Sensor:c28","urn:ngsi-ld:Sensor:c29","urn:ngsi-ld:Sensor:c30","urn:ngsi-ld:Sensor:c31","urn:ngsi-ld:Sensor:c32","urn:ngsi-ld:Sensor:c33","urn:ngsi-ld:Sensor:c34"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/delete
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true&local=true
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
version: 1
