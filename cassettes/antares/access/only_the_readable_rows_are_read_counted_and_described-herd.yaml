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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":35197528,"residentBytes":58712064},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://depot.example/ns#Crate","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["https://depot.example/ns#mass","https://depot.example/ns#owner","https://depot.example/ns#position","label"],"typeName":"https://depot.example/ns#Crate"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Payslip","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["label"],"typeName":"Payslip"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Shelf","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["https://depot.example/ns#owner","https://depot.example/ns#position","label"],"typeName":"Shelf"}]'
    headers:
      content-length:
      - '699'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Payslip&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/herd.jsonld","label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","label":{"type":"Property","value":"secret"}}'
    headers:
      content-length:
      - '170'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Shelf>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A11
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '250'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=%28Payslip%3Bhttps:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShelf%29&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Shelf>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A11
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '250'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&attrs=holder&limit=20
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=%28https:%2F%2Fdepot.example%2Fns%23Crate%3Bhttps:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShelf%29&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=%28Payslip%3Bhttps:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShelf%29&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Payslip&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/herd.jsonld","label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=%28https:%2F%2Fdepot.example%2Fns%23Crate%3Bhttps:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShelf%29&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"a"}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&type=https://depot.example/ns#Crate>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:12,urn:ngsi-ld:Shelf:13,urn:ngsi-ld:Shelf:14,urn:ngsi-ld:Shelf:15&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:12,urn:ngsi-ld:Shelf:13,urn:ngsi-ld:Shelf:14&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","label":{"type":"Property","value":"c"}},{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/herd.jsonld","label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Box>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Payslip&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","label":{"type":"Property","value":"secret"}}'
    headers:
      content-length:
      - '170'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3,urn:ngsi-ld:Payslip:1,urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '6'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A12
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}'
    headers:
      content-length:
      - '336'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:12&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","@context":"http://127.0.0.1:8087/herd.jsonld","label":{"type":"Property","value":"c"}},{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/herd.jsonld","label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3,urn:ngsi-ld:Payslip:1,urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '6'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"id":"https://uri.etsi.org/ngsi-ld/default-context/Shelf","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/herd.jsonld","attributeDetails":[{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"https://depot.example/ns#owner","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"https://depot.example/ns#position","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":4,"typeName":"Shelf"}'
    headers:
      content-length:
      - '608'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:12","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Firm:them"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#owner":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"},"label":{"type":"Property","value":"a"}},{"id":"urn:ngsi-ld:Shelf:14","type":"Shelf","@context":"http://127.0.0.1:8087/herd.jsonld","https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&pick=id,type,scope,holder&q=%28holder%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%40value%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%7Cholder%5B%2A%5D%3D%3D%22urn:ngsi-ld:Firm:us%22..%22urn:ngsi-ld:Firm:us%22%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:11,urn:ngsi-ld:Shelf:13&pick=id,type,scope,holder&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shelf:11","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Firm:us"}},{"id":"urn:ngsi-ld:Shelf:13","type":"Shelf","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","datasetId":"urn:ngsi-ld:Dataset:lease","object":"urn:ngsi-ld:Firm:us"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Firm:us&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Shelf&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
