interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 23 m, 26 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 555c594e-04e5-11f2-9364-02fc00000001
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=Sensor&limit=100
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entityOperations/create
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Sensor&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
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
      - '26'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://campus.example/ns#Building","type":"EntityType","typeName":"Building","attributeNames":[]},{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://campus.example/ns#Sensor","type":"EntityType","typeName":"Sensor","attributeNames":["floor"]}]'
    headers:
      content-length:
      - '314'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FSensor&limit=1&count=true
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac10?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}}'
    headers:
      content-length:
      - '203'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac10/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac11/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac18/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac12/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac13/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac14/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac15/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac16/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac17/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac20/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac21/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac19/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac23/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac25/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac27/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac28/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac30/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac31/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac32/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac33/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac34/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac24/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac26/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac22/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"floor":{"type":"Property","value":2}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac29/attrs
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":2}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":2}}]'
    headers:
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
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
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac10/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac11/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac12/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac15/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac18/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac16/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac20/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac19/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac21/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac22/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac23/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac24/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac13/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac25/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac26/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac17/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac27/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac14/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac28/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac34/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac32/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac31/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac30/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac33/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac29/attrs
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '25'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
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
    body: '["urn:ngsi-ld:Sensor:c10","urn:ngsi-ld:Sensor:c11","urn:ngsi-ld:Sensor:c12","urn:ngsi-ld:Sensor:c13","urn:ngsi-ld:Sensor:c14","urn:ngsi-ld:Sensor:c15","urn:ngsi-ld:Sensor:c16","urn:ngsi-ld:Sensor:c17","urn:ngsi-ld:Sensor:c18","urn:ngsi-ld:Sensor:c19","urn:ngsi-ld:Sensor:c20","urn:ngsi-ld:Sensor:c21","urn:ngsi-ld:Sensor:c22","urn:ngsi-ld:Sensor:c23","urn:ngsi-ld:Sensor:c24","urn:ngsi-ld:Sensor:c25","urn:ngsi-ld:Sensor:c26","urn:ngsi-ld:Sensor:c27","urn:ngsi-ld:Sensor:c28","urn:ngsi-ld:Sensor:c29","urn:ngsi-ld:Sensor:c30","urn:ngsi-ld:Sensor:c31","urn:ngsi-ld:Sensor:c32","urn:ngsi-ld:Sensor:c33","urn:ngsi-ld:Sensor:c34"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entityOperations/delete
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=1000&count=true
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
version: 1
