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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23625640,"residentBytes":33533952},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&q=%28%28visits%5Bbird%5D%3D%3D%22wren%22..%22wren%22%7Cvisits%5Bbird.%40value%5D%3D%3D%22wren%22..%22wren%22%29%7Cvisits%5Bbird%5D%3D%3D%22wren%22%7Cvisits%5Bbird%5D~%3D%22urn:%5E%7C%5B%2F%23:%5Dwren%24%22%7C%28visits%3B%21visits%5Bbird%5D%29%29&limit=1000&count=true&expandValues=visits
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":2}]}},{"id":"urn:ngsi-ld:Feeder:1","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":3},{"bird":"tit","n":1}]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Building","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["address","name"],"typeName":"Building"},{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["floor","inBuilding","temperature","location"],"typeName":"Room"},{"id":"https://campus.example/ns#Sensor","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["inRoom"],"typeName":"Sensor"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Feeder","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["visits"],"typeName":"Feeder"}]'
    headers:
      content-length:
      - '701'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FFeeder&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&pick=id,type,scope&type=https://uri.etsi.org/ngsi-ld/default-context/Feeder>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":2}]}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Feeder>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AFeeder%3A0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":2}]}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&pick=id,type,scope,visits&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":2}]}},{"id":"urn:ngsi-ld:Feeder:1","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":3},{"bird":"tit","n":1}]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Feeder
  response:
    body:
      string: '{"id":"https://uri.etsi.org/ngsi-ld/default-context/Feeder","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/campus.jsonld","attributeDetails":[{"id":"https://uri.etsi.org/ngsi-ld/default-context/visits","type":"Attribute","attributeName":"visits","attributeTypes":["Property"]}],"entityCount":2,"typeName":"Feeder"}'
    headers:
      content-length:
      - '325'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&limit=5&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":2}]}},{"id":"urn:ngsi-ld:Feeder:1","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":3},{"bird":"tit","n":1}]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Feeder:0","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":2}]}},{"id":"urn:ngsi-ld:Feeder:1","type":"Feeder","@context":"http://127.0.0.1:8087/campus.jsonld","visits":{"type":"Property","value":[{"bird":"wren","n":3},{"bird":"tit","n":1}]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Feeder&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_analysis
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
