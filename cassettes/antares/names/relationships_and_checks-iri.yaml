interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23owner&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_names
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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3007904,"residentBytes":9551872},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '492'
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1&type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"},"kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1},"mass":{"type":"Property","value":100}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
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
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&limit=1&offset=1>;
        rel="next";type="application/json"
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://depot.example/ns#Crate","type":"EntityType","@context":"http://127.0.0.1:8087/depot.jsonld","attributeNames":["kg","holder","spot","mass"],"typeName":"Box"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Tub","type":"EntityType","@context":"http://127.0.0.1:8087/depot.jsonld","attributeNames":["kg","beside","mass","site"],"typeName":"Tub"}]'
    headers:
      content-length:
      - '363'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1&type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"},"kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1},"mass":{"type":"Property","value":100}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=holder&limit=20
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Box:2%22..%22urn:ngsi-ld:Box:2%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Box:2%22..%22urn:ngsi-ld:Box:2%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Box:2%22..%22urn:ngsi-ld:Box:2%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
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
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '6'
      ngsild-tenant:
      - contract_names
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
      - contract_names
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
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"},"kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1},"mass":{"type":"Property","value":100}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"},"kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1},"mass":{"type":"Property","value":100}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","mass":{"type":"Property","value":100}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_names
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
