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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23466704,"residentBytes":32161792},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"detail":"entity urn:ngsi-ld:Room:two not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '152'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:ngsi-ld:Room:two","type":"Room","inBuilding":{"type":"Relationship","object":"urn:a:1"},"floor":{"type":"Property","value":1},"kg":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","http://127.0.0.1:8087/depot.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:ngsi-ld:Room:two
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"kg":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"kg":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"https://depot.example/ns#mass":{"type":"Property","value":2},"inBuilding":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-length:
      - '248'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-length:
      - '148'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}'
    headers:
      content-length:
      - '130'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"kg":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"https://depot.example/ns#mass":{"type":"Property","value":2},"inBuilding":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-length:
      - '248'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-length:
      - '148'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}'
    headers:
      content-length:
      - '130'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":2}}'
    headers:
      content-length:
      - '152'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"kg":{"type":"Property","value":3},"@context":["http://127.0.0.1:8087/campus.jsonld","http://127.0.0.1:8087/depot.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"kg":{"type":"Property","value":3}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":3}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"kg":{"type":"Property","value":3}}'
    headers:
      content-length:
      - '298'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":3}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"https://depot.example/ns#mass":{"type":"Property","value":3},"inBuilding":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-length:
      - '248'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://depot.example/ns#mass":{"type":"Property","value":3}}'
    headers:
      content-length:
      - '355'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-length:
      - '148'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1}}'
    headers:
      content-length:
      - '130'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":3}}'
    headers:
      content-length:
      - '152'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":3},"kg":{"type":"Property","value":4},"name":{"type":"Property","value":"Lab"},"@context":["http://127.0.0.1:8087/campus.jsonld","http://127.0.0.1:8087/depot.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"http://127.0.0.1:8087/depot.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://campus.example/ns#name":{"type":"Property","value":"Lab"},"kg":{"type":"Property","value":4}}'
    headers:
      content-length:
      - '365'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://campus.example/ns#name":{"type":"Property","value":"Lab"},"https://depot.example/ns#mass":{"type":"Property","value":4}}'
    headers:
      content-length:
      - '422'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:two
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:two","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":3},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:a:1"},"https://campus.example/ns#name":{"type":"Property","value":"Lab"},"https://depot.example/ns#mass":{"type":"Property","value":4}}'
    headers:
      content-length:
      - '344'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
