interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fcampus.example%2Fns%23name&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"Room
        1"}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://campus.example/ns#name&limit=1&offset=1>;
        rel="next";type="application/json"
      ngsild-tenant:
      - contract_reading
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23973856,"residentBytes":32739328},"status":"UP","store":"memory","version":"0.1.0"}'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Room&attrs=name&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"Room
        1"}},{"id":"urn:ngsi-ld:Room:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"Room
        2"}},{"id":"urn:ngsi-ld:Room:3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"Room
        3"}},{"id":"urn:ngsi-ld:Room:4","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"Room
        4"}},{"id":"urn:ngsi-ld:Room:5","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"Room
        5"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '5'
      ngsild-tenant:
      - contract_reading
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
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Building","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["location"],"typeName":"Building"},{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["category","inBuilding","name","temperature"],"typeName":"Room"},{"id":"https://campus.example/ns#Sensor","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":[],"typeName":"Sensor"}]'
    headers:
      content-length:
      - '508'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reading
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
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fcampus.example%2Fns%23Room
  response:
    body:
      string: '{"id":"https://campus.example/ns#Room","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/campus.jsonld","attributeDetails":[{"id":"https://campus.example/ns#category","type":"Attribute","attributeName":"category","attributeTypes":["VocabProperty"]},{"id":"https://campus.example/ns#inBuilding","type":"Attribute","attributeName":"inBuilding","attributeTypes":["Relationship"]},{"id":"https://campus.example/ns#name","type":"Attribute","attributeName":"name","attributeTypes":["Property"]},{"id":"https://campus.example/ns#temperature","type":"Attribute","attributeName":"temperature","attributeTypes":["Property"]}],"entityCount":5,"typeName":"Room"}'
    headers:
      content-length:
      - '658'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reading
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
