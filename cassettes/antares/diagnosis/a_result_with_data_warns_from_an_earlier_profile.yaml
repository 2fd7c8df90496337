interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Bin
  response:
    body:
      string: '{"id":"https://herd.example/ns#Bin","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/herd.jsonld","attributeDetails":[{"id":"https://uri.etsi.org/ngsi-ld/default-context/fillingLevel","type":"Attribute","attributeName":"fillingLevel","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/lid","type":"Attribute","attributeName":"lid","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Bin"}'
    headers:
      content-length:
      - '437'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_diagnosis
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23827816,"residentBytes":32157696},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=5&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":"90"}},{"id":"urn:ngsi-ld:Bin:3","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":"full"},"lid":{"type":"Property","value":"open"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}},{"id":"urn:ngsi-ld:Bin:2","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":"90"}},{"id":"urn:ngsi-ld:Bin:3","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":"full"},"lid":{"type":"Property","value":"open"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Bin&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28fillingLevel%3E50%7CfillingLevel%5B%40value%5D%3E50%29&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://herd.example/ns#Animal","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["heartRate","species","home","tag","location"],"typeName":"Animal"},{"id":"https://herd.example/ns#Bin","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["fillingLevel","lid"],"typeName":"Bin"},{"id":"https://herd.example/ns#Facility","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["address","entrance"],"typeName":"Facility"}]'
    headers:
      content-length:
      - '525'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FBin&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3E50%7CfillingLevel%5B%40value%5D%3E50%29%7C%28%28lidd%3D%3D%22open%22..%22open%22%7Clidd%5B%40value%5D%3D%3D%22open%22..%22open%22%7Clidd%5B%2A%5D%3D%3D%22open%22..%22open%22%29%7Clidd%3D%3D%22open%22%7Clidd~%3D%22urn:%5E%7C%5B%2F%23:%5Dopen%24%22%29%29&limit=100&count=true&expandValues=lidd
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3E50%7CfillingLevel%5B%40value%5D%3E50%29%7C%28%28lid%3D%3D%22open%22..%22open%22%7Clid%5B%40value%5D%3D%3D%22open%22..%22open%22%7Clid%5B%2A%5D%3D%3D%22open%22..%22open%22%29%7Clid%3D%3D%22open%22%7Clid~%3D%22urn:%5E%7C%5B%2F%23:%5Dopen%24%22%29%29&limit=100&count=true&expandValues=lid
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}},{"id":"urn:ngsi-ld:Bin:3","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":"full"},"lid":{"type":"Property","value":"open"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3E50%7CfillingLevel%5B%40value%5D%3E50%29%7C%28%28lid%3D%3D%22Open%22..%22Open%22%7Clid%5B%40value%5D%3D%3D%22Open%22..%22Open%22%7Clid%5B%2A%5D%3D%3D%22Open%22..%22Open%22%29%7Clid%3D%3D%22Open%22%7Clid~%3D%22urn:%5E%7C%5B%2F%23:%5DOpen%24%22%29%29&limit=100&count=true&expandValues=lid
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3E50%7CfillingLevel%5B%40value%5D%3E50%29%7C%28%28lid%3D%3D%22Open%22..%22Open%22%7Clid%3D%3D%22open%22..%22open%22%7Clid%5B%40value%5D%3D%3D%22Open%22..%22Open%22%7Clid%5B%2A%5D%3D%3D%22Open%22..%22Open%22%7Clid%5B%40value%5D%3D%3D%22open%22..%22open%22%7Clid%5B%2A%5D%3D%3D%22open%22..%22open%22%29%7Clid%3D%3D%22Open%22%7Clid%3D%3D%22open%22%7Clid~%3D%22urn:%5E%7C%5B%2F%23:%5DOpen%24%22%7Clid~%3D%22urn:%5E%7C%5B%2F%23:%5Dopen%24%22%29%29&limit=100&count=true&expandValues=lid
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Bin:1","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":80}},{"id":"urn:ngsi-ld:Bin:3","type":"Bin","@context":"http://127.0.0.1:8087/herd.jsonld","fillingLevel":{"type":"Property","value":"full"},"lid":{"type":"Property","value":"open"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
