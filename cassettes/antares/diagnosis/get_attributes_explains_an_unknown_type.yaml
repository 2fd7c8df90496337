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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Bins
  response:
    body:
      string: '{"detail":"no entities of type Bins","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '139'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23821536,"residentBytes":31739904},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:045d7cf1-7e40-4c55-82a1-709bb2389258","type":"EntityTypeList","@context":"http://127.0.0.1:8087/herd.jsonld","typeList":["Animal","Bin","Facility"]}'
    headers:
      content-length:
      - '182'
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
version: 1
