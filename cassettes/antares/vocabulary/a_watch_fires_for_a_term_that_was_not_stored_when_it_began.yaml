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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":25067840,"residentBytes":107958272},"status":"UP","store":"memory","version":"0.1.0"}'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"barn"},"createdAt":"2026-12-30T00:09:11.538Z","formerly":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"stable"},"modifiedAt":"2026-12-30T00:09:11.538Z","roof":{"type":"Property","createdAt":"2026-12-30T00:09:11.538Z","madeOf":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"slate"},"modifiedAt":"2026-12-30T00:09:11.538Z","state":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"sound"},"value":1}},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.544Z","modifiedAt":"2026-12-30T00:09:11.544Z","vocab":"stable"},"createdAt":"2026-12-30T00:09:11.544Z","formerly":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.544Z","modifiedAt":"2026-12-30T00:09:11.544Z","vocab":"barn"},"modifiedAt":"2026-12-30T00:09:11.544Z","roof":{"type":"Property","createdAt":"2026-12-30T00:09:11.544Z","madeOf":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.544Z","modifiedAt":"2026-12-30T00:09:11.544Z","vocab":"thatch"},"modifiedAt":"2026-12-30T00:09:11.544Z","value":1}},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","createdAt":"2026-12-30T00:09:11.557Z","modifiedAt":"2026-12-30T00:09:11.557Z","object":"urn:ngsi-ld:Shed:1"},"category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.557Z","modifiedAt":"2026-12-30T00:09:11.557Z","vocab":["silo","dairy"]},"createdAt":"2026-12-30T00:09:11.557Z","modifiedAt":"2026-12-30T00:09:11.557Z"},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","createdAt":"2026-12-30T00:09:11.566Z","modifiedAt":"2026-12-30T00:09:11.566Z","object":"urn:ngsi-ld:Shed:2"},"category":{"type":"Property","createdAt":"2026-12-30T00:09:11.566Z","modifiedAt":"2026-12-30T00:09:11.566Z","value":"barn"},"createdAt":"2026-12-30T00:09:11.566Z","modifiedAt":"2026-12-30T00:09:11.566Z"},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","createdAt":"2026-12-30T00:09:11.570Z","modifiedAt":"2026-12-30T00:09:11.570Z","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"createdAt":"2026-12-30T00:09:11.570Z","modifiedAt":"2026-12-30T00:09:11.570Z"},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.577Z","modifiedAt":"2026-12-30T00:09:11.577Z","vocab":"mill"},"createdAt":"2026-12-30T00:09:11.577Z","modifiedAt":"2026-12-30T00:09:11.577Z"},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.591Z","modifiedAt":"2026-12-30T00:09:11.591Z","vocab":"hut"},"createdAt":"2026-12-30T00:09:11.591Z","modifiedAt":"2026-12-30T00:09:11.591Z"},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.606Z","modifiedAt":"2026-12-30T00:09:11.606Z","vocab":"estate:kiln"},"createdAt":"2026-12-30T00:09:11.606Z","modifiedAt":"2026-12-30T00:09:11.606Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&attrs=category&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"}},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"}},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":["silo","dairy"]}},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","value":"barn"}},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"mill"}},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"hut"}},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"estate:kiln"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:1","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dbarn"},"https://estate.example/ns#covering":{"type":"Property","https://estate.example/ns#condition":{"type":"VocabProperty","vocab":"https://tags.example/id/22"},"https://estate.example/ns#material":{"type":"VocabProperty","vocab":"https://tags.example/id/20"},"value":1},"https://estate.example/ns#previousCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dstable"}}'
    headers:
      content-length:
      - '672'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1}}'
    headers:
      content-length:
      - '330'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A1?attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"}}'
    headers:
      content-length:
      - '141'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:2","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dstable"},"https://estate.example/ns#covering":{"type":"Property","https://estate.example/ns#material":{"type":"VocabProperty","vocab":"https://tags.example/id/21"},"value":1},"https://estate.example/ns#previousCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dbarn"}}'
    headers:
      content-length:
      - '572'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1}}'
    headers:
      content-length:
      - '282'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A2?attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"}}'
    headers:
      content-length:
      - '143'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:3","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":["https://tags.example/id/17","https://tags.example/wiki?building=dairy"]}}'
    headers:
      content-length:
      - '367'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"category":{"type":"VocabProperty","vocab":["silo","dairy"]}}'
    headers:
      content-length:
      - '214'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A6
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:6","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"urn:ngsi-ld:Category:19"}}'
    headers:
      content-length:
      - '256'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A6
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"mill"}}'
    headers:
      content-length:
      - '141'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A7
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:7","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"hut"}}'
    headers:
      content-length:
      - '236'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A7
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"hut"}}'
    headers:
      content-length:
      - '140'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A8
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:8","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://estate.example/ns#kiln"}}'
    headers:
      content-length:
      - '263'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A8
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"estate:kiln"}}'
    headers:
      content-length:
      - '148'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&attrs=category&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"}},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"}},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":["silo","dairy"]}},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","value":"barn"}},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"mill"}},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"hut"}},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"estate:kiln"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1}},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1}},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"category":{"type":"VocabProperty","vocab":["silo","dairy"]}},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"},"category":{"type":"Property","value":"barn"}},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"mill"}},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"hut"}},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"estate:kiln"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:12b45331-e634-406f-99f8-cf89076750e3","type":"EntityTypeList","@context":"http://127.0.0.1:8087/estate.jsonld","typeList":["Shed","Plot"]}'
    headers:
      content-length:
      - '172'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://estate.example/ns#Outbuilding","type":"EntityType","@context":"http://127.0.0.1:8087/estate.jsonld","attributeNames":["category","roof","formerly","beside"],"typeName":"Shed"},{"id":"https://estate.example/ns#Parcel","type":"EntityType","@context":"http://127.0.0.1:8087/estate.jsonld","attributeNames":["area"],"typeName":"Plot"}]'
    headers:
      content-length:
      - '347'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShed&pick=id,type,scope&limit=1&count=true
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:0","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:42.147Z","modifiedAt":"2026-12-30T00:09:42.147Z","vocab":"loft"},"createdAt":"2026-12-30T00:09:42.147Z","modifiedAt":"2026-12-30T00:09:42.147Z"},{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"barn"},"createdAt":"2026-12-30T00:09:11.538Z","formerly":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"stable"},"modifiedAt":"2026-12-30T00:09:11.538Z","roof":{"type":"Property","createdAt":"2026-12-30T00:09:11.538Z","madeOf":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"slate"},"modifiedAt":"2026-12-30T00:09:11.538Z","state":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.538Z","modifiedAt":"2026-12-30T00:09:11.538Z","vocab":"sound"},"value":1}},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.544Z","modifiedAt":"2026-12-30T00:09:11.544Z","vocab":"stable"},"createdAt":"2026-12-30T00:09:11.544Z","formerly":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.544Z","modifiedAt":"2026-12-30T00:09:11.544Z","vocab":"barn"},"modifiedAt":"2026-12-30T00:09:11.544Z","roof":{"type":"Property","createdAt":"2026-12-30T00:09:11.544Z","madeOf":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.544Z","modifiedAt":"2026-12-30T00:09:11.544Z","vocab":"thatch"},"modifiedAt":"2026-12-30T00:09:11.544Z","value":1}},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","createdAt":"2026-12-30T00:09:11.557Z","modifiedAt":"2026-12-30T00:09:11.557Z","object":"urn:ngsi-ld:Shed:1"},"category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.557Z","modifiedAt":"2026-12-30T00:09:11.557Z","vocab":["silo","dairy"]},"createdAt":"2026-12-30T00:09:11.557Z","modifiedAt":"2026-12-30T00:09:11.557Z"},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","createdAt":"2026-12-30T00:09:11.566Z","modifiedAt":"2026-12-30T00:09:11.566Z","object":"urn:ngsi-ld:Shed:2"},"category":{"type":"Property","createdAt":"2026-12-30T00:09:11.566Z","modifiedAt":"2026-12-30T00:09:11.566Z","value":"barn"},"createdAt":"2026-12-30T00:09:11.566Z","modifiedAt":"2026-12-30T00:09:11.566Z"},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","createdAt":"2026-12-30T00:09:11.570Z","modifiedAt":"2026-12-30T00:09:11.570Z","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"createdAt":"2026-12-30T00:09:11.570Z","modifiedAt":"2026-12-30T00:09:11.570Z"},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.577Z","modifiedAt":"2026-12-30T00:09:11.577Z","vocab":"mill"},"createdAt":"2026-12-30T00:09:11.577Z","modifiedAt":"2026-12-30T00:09:11.577Z"},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.591Z","modifiedAt":"2026-12-30T00:09:11.591Z","vocab":"hut"},"createdAt":"2026-12-30T00:09:11.591Z","modifiedAt":"2026-12-30T00:09:11.591Z"},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:09:11.606Z","modifiedAt":"2026-12-30T00:09:11.606Z","vocab":"estate:kiln"},"createdAt":"2026-12-30T00:09:11.606Z","modifiedAt":"2026-12-30T00:09:11.606Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '9'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:0","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"loft"}}]'
    headers:
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:0","type":"https://estate.example/ns#Outbuilding","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://tags.example/id/18"}}'
    headers:
      content-length:
      - '259'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:0","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"loft"}}'
    headers:
      content-length:
      - '141'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_vocabulary
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
