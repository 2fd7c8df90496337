interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9090/version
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
    uri: http://127.0.0.1:9090/q/info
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
    uri: http://127.0.0.1:9090/q/health
  response:
    body:
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":26999984,"residentBytes":63455232},"status":"UP","store":"memory","version":"0.1.0"}'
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&q=%28%28tag%3D%3D%2280%22..%2280%22%7Ctag%5B%40value%5D%3D%3D%2280%22..%2280%22%7Ctag%5B%2A%5D%3D%3D%2280%22..%2280%22%29%7Ctag%3D%3D%2280%22%7Ctag~%3D%22urn:%5E%7C%5B%2F%23:%5D80%24%22%7Ctag%21%3D%22%22..%22%F4%8F%BF%BF%22%29&limit=100&count=true&expandValues=tag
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:stray","type":"Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","tag":{"type":"Property","value":"1"}}]'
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:a0dde81c-7ab8-4e9b-bed1-897e92ef32bc","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://herd.example/ns#Animal","https://herd.example/ns#Bin","https://herd.example/ns#Facility","Animal"]}'
    headers:
      content-length:
      - '294'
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&pick=id,type,scope,tag&q=%28%28tag%3D%3D%2280%22..%2280%22%7Ctag%5B%40value%5D%3D%3D%2280%22..%2280%22%7Ctag%5B%2A%5D%3D%3D%2280%22..%2280%22%29%7Ctag%3D%3D%2280%22%7Ctag~%3D%22urn:%5E%7C%5B%2F%23:%5D80%24%22%7Ctag%21%3D%22%22..%22%F4%8F%BF%BF%22%29&limit=100&count=true&expandValues=tag
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","tag":{"type":"Property","value":"80"}}]'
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&q=%28%28tag%3D%3D%2280%22..%2280%22%7Ctag%5B%40value%5D%3D%3D%2280%22..%2280%22%7Ctag%5B%2A%5D%3D%3D%2280%22..%2280%22%29%7Ctag%3D%3D%2280%22%7Ctag~%3D%22urn:%5E%7C%5B%2F%23:%5D80%24%22%7Ctag%21%3D%22%22..%22%F4%8F%BF%BF%22%29&limit=100&count=true&expandValues=tag
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"https://herd.example/ns#heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":70},"https://herd.example/ns#species":{"type":"Property","value":"pig"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"tag":{"type":"Property","value":"80"}}]'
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:stray","type":"Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","tag":{"type":"Property","value":"1"}}]'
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
version: 1
