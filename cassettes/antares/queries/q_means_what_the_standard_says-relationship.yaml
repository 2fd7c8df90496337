interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&attrs=inBuilding&limit=20
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:q:hall"}},{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:q:annex"}}]'
    headers:
      content-type:
      - application/ld+json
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24409992,"residentBytes":31367168},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,inBuilding&q=%28inBuilding%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%7CinBuilding%5B%40value%5D%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%7CinBuilding%5B%2A%5D%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:q:hall"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,inBuilding&q=%28inBuilding%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%7CinBuilding%5B%40value%5D%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%7CinBuilding%5B%2A%5D%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:q:hall"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,inBuilding&q=%28inBuilding%21%3D%22urn:q:hall%22..%22urn:q:hall%22%7CinBuilding%5B%40value%5D%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%7CinBuilding%5B%2A%5D%3D%3D%22urn:q:hall%22..%22urn:q:hall%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:q:annex"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
