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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":27795904,"residentBytes":101822464},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '495'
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Hut&q=%28use%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22..%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22%7Cuse%5B%40value%5D%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22..%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22%7Cuse%5B%2A%5D%3D%3D%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22..%22https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fbarn%22%29&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Hut:0","type":"Hut","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","use":{"type":"VocabProperty","vocab":"barn"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://estate.example/ns#Outbuilding","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["https://estate.example/ns#buildingCategory","https://estate.example/ns#covering","https://estate.example/ns#previousCategory","beside"],"typeName":"https://estate.example/ns#Outbuilding"},{"id":"https://estate.example/ns#Parcel","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["area"],"typeName":"https://estate.example/ns#Parcel"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Hut","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["use"],"typeName":"Hut"}]'
    headers:
      content-length:
      - '762'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_vocabulary
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Hut&q=%28use%3D%3D%22https:%2F%2Fother.example%2Fbarn%22..%22https:%2F%2Fother.example%2Fbarn%22%7Cuse%5B%40value%5D%3D%3D%22https:%2F%2Fother.example%2Fbarn%22..%22https:%2F%2Fother.example%2Fbarn%22%7Cuse%5B%2A%5D%3D%3D%22https:%2F%2Fother.example%2Fbarn%22..%22https:%2F%2Fother.example%2Fbarn%22%29&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Hut&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Hut:0","type":"Hut","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","use":{"type":"VocabProperty","vocab":"barn"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:a9a5c816-a4e2-46f7-b9da-c6e09521f273","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://estate.example/ns#Outbuilding","https://estate.example/ns#Parcel","Hut"]}'
    headers:
      content-length:
      - '268'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_vocabulary
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
