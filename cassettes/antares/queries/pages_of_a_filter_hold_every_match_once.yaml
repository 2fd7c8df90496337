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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24094664,"residentBytes":31797248},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&q=%28name~%3D%22urn:%5E%7C%5Ea%22%7Cname%21%3D%22%22..%22%F4%8F%BF%BF%22%7Cname~%3D%22urn:%5E%7C:%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a+b"}},{"id":"urn:q:note:10","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a
        b"}},{"id":"urn:q:note:11","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a"}},{"id":"urn:q:note:3","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a;b"}},{"id":"urn:q:note:4","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a|b"}},{"id":"urn:q:note:6","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a..b"}},{"id":"urn:q:note:7","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a,b"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '7'
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '12'
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Building","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["name"],"typeName":"Building"},{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["address","category","floor","inBuilding","name","temperature","caption","cleaned","opened","location"],"typeName":"Room"},{"id":"https://campus.example/ns#Sensor","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":[],"typeName":"Sensor"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Note","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["name"],"typeName":"Note"}]'
    headers:
      content-length:
      - '734'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FNote&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&pick=id,type,scope&type=https://uri.etsi.org/ngsi-ld/default-context/Note>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '12'
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&limit=1
  response:
    body:
      string: '[{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a+b"}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Note>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Aq%3Anote%3A0
  response:
    body:
      string: '{"id":"urn:q:note:0","type":"Note","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#name":{"type":"Property","value":"a+b"}}'
    headers:
      content-length:
      - '180'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&q=%28name~%3D%22urn:%5E%7C%5Ea%22%7Cname%21%3D%22%22..%22%F4%8F%BF%BF%22%7Cname~%3D%22urn:%5E%7C:%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a+b"}},{"id":"urn:q:note:10","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a
        b"}},{"id":"urn:q:note:11","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a"}},{"id":"urn:q:note:3","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a;b"}},{"id":"urn:q:note:4","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a|b"}},{"id":"urn:q:note:6","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a..b"}},{"id":"urn:q:note:7","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a,b"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '7'
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '12'
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&q=%28name~%3D%22urn:%5E%7C%5Ea%22%7Cname%21%3D%22%22..%22%F4%8F%BF%BF%22%7Cname~%3D%22urn:%5E%7C:%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a+b"}},{"id":"urn:q:note:10","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a
        b"}},{"id":"urn:q:note:11","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a"}},{"id":"urn:q:note:3","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a;b"}},{"id":"urn:q:note:4","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a|b"}},{"id":"urn:q:note:6","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a..b"}},{"id":"urn:q:note:7","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld","name":{"type":"Property","value":"a,b"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '7'
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '12'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
