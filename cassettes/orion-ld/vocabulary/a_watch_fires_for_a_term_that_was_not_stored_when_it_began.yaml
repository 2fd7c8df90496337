interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 32 m, 31 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 42dfe87c-03e5-11f2-80f3-02fc00000001
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:A:1,urn:ngsi-ld:B:1&type=A,B
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","vocab":"barn"},"formerly":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","vocab":"stable"},"roof":{"type":"Property","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z"},"state":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","vocab":"stable"},"formerly":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","vocab":"barn"},"roof":{"type":"Property","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","createdAt":"2026-12-30T00:08:55.538Z","modifiedAt":"2026-12-30T00:08:55.538Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.538Z","modifiedAt":"2026-12-30T00:08:55.538Z","vocab":["silo","dairy"]},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:08:55.538Z","modifiedAt":"2026-12-30T00:08:55.538Z","object":"urn:ngsi-ld:Shed:1"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","createdAt":"2026-12-30T00:08:55.540Z","modifiedAt":"2026-12-30T00:08:55.540Z","category":{"type":"Property","createdAt":"2026-12-30T00:08:55.540Z","modifiedAt":"2026-12-30T00:08:55.540Z","value":"barn"},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:08:55.540Z","modifiedAt":"2026-12-30T00:08:55.540Z","object":"urn:ngsi-ld:Shed:2"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","createdAt":"2026-12-30T00:08:55.564Z","modifiedAt":"2026-12-30T00:08:55.564Z","category":{"type":"Property","createdAt":"2026-12-30T00:08:55.564Z","modifiedAt":"2026-12-30T00:08:55.564Z","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","createdAt":"2026-12-30T00:08:55.578Z","modifiedAt":"2026-12-30T00:08:55.578Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.578Z","modifiedAt":"2026-12-30T00:08:55.578Z","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","createdAt":"2026-12-30T00:08:55.593Z","modifiedAt":"2026-12-30T00:08:55.593Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.593Z","modifiedAt":"2026-12-30T00:08:55.593Z","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","createdAt":"2026-12-30T00:08:55.627Z","modifiedAt":"2026-12-30T00:08:55.627Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.627Z","modifiedAt":"2026-12-30T00:08:55.627Z","vocab":"https://estate.example/ns#kiln"}}]'
    headers:
      content-length:
      - '4303'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&attrs=category&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabularyProperty","vocab":["silo","dairy"]}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabularyProperty","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabularyProperty","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}}]'
    headers:
      content-length:
      - '1787'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:1
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:1","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":"https://tags.example/wiki/Tag:building%3Dbarn"},"https://estate.example/ns#previousCategory":{"type":"VocabularyProperty","vocab":"https://tags.example/wiki/Tag:building%3Dstable"},"https://estate.example/ns#covering":{"type":"Property","value":1,"https://estate.example/ns#material":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20"},"https://estate.example/ns#condition":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22"}}}]'
    headers:
      content-length:
      - '694'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"},"formerly":{"type":"VocabularyProperty","vocab":"stable"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20"},"state":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22"}}}]'
    headers:
      content-length:
      - '463'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:1&attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"}}]'
    headers:
      content-length:
      - '217'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:2
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:2","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":"https://tags.example/wiki/Tag:building%3Dstable"},"https://estate.example/ns#previousCategory":{"type":"VocabularyProperty","vocab":"https://tags.example/wiki/Tag:building%3Dbarn"},"https://estate.example/ns#covering":{"type":"Property","value":1,"https://estate.example/ns#material":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21"}}}]'
    headers:
      content-length:
      - '589'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:2
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"},"formerly":{"type":"VocabularyProperty","vocab":"barn"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21"}}}]'
    headers:
      content-length:
      - '388'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:2&attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"}}]'
    headers:
      content-length:
      - '219'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:3
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:3","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":["https://tags.example/id/17","https://tags.example/wiki?building=dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"}}]'
    headers:
      content-length:
      - '374'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:3
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabularyProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"}}]'
    headers:
      content-length:
      - '290'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:6
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:6","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":"urn:ngsi-ld:Category:19"}}]'
    headers:
      content-length:
      - '263'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:6
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabularyProperty","vocab":"mill"}}]'
    headers:
      content-length:
      - '217'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:7
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:7","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":"hut"}}]'
    headers:
      content-length:
      - '243'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:7
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabularyProperty","vocab":"hut"}}]'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:8
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:8","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}}]'
    headers:
      content-length:
      - '270'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:8
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}}]'
    headers:
      content-length:
      - '243'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&attrs=category&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabularyProperty","vocab":["silo","dairy"]}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabularyProperty","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabularyProperty","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}}]'
    headers:
      content-length:
      - '1787'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"},"formerly":{"type":"VocabularyProperty","vocab":"stable"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20"},"state":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"},"formerly":{"type":"VocabularyProperty","vocab":"barn"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabularyProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabularyProperty","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabularyProperty","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}}]'
    headers:
      content-length:
      - '2328'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '9'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/estate.jsonld","id":"https://estate.example/ns#Outbuilding","type":"EntityType","typeName":"Shed","attributeNames":["category","beside","formerly","roof"]},{"@context":"http://127.0.0.1:8087/estate.jsonld","id":"https://estate.example/ns#Parcel","type":"EntityType","typeName":"Plot","attributeNames":["area"]}]'
    headers:
      content-length:
      - '347'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShed&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","vocab":"barn"},"formerly":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","vocab":"stable"},"roof":{"type":"Property","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z"},"state":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22","createdAt":"2026-12-30T00:08:55.479Z","modifiedAt":"2026-12-30T00:08:55.479Z"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","vocab":"stable"},"formerly":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","vocab":"barn"},"roof":{"type":"Property","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21","createdAt":"2026-12-30T00:08:55.509Z","modifiedAt":"2026-12-30T00:08:55.509Z"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","createdAt":"2026-12-30T00:08:55.538Z","modifiedAt":"2026-12-30T00:08:55.538Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.538Z","modifiedAt":"2026-12-30T00:08:55.538Z","vocab":["silo","dairy"]},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:08:55.538Z","modifiedAt":"2026-12-30T00:08:55.538Z","object":"urn:ngsi-ld:Shed:1"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","createdAt":"2026-12-30T00:08:55.540Z","modifiedAt":"2026-12-30T00:08:55.540Z","category":{"type":"Property","createdAt":"2026-12-30T00:08:55.540Z","modifiedAt":"2026-12-30T00:08:55.540Z","value":"barn"},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:08:55.540Z","modifiedAt":"2026-12-30T00:08:55.540Z","object":"urn:ngsi-ld:Shed:2"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","createdAt":"2026-12-30T00:08:55.564Z","modifiedAt":"2026-12-30T00:08:55.564Z","category":{"type":"Property","createdAt":"2026-12-30T00:08:55.564Z","modifiedAt":"2026-12-30T00:08:55.564Z","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","createdAt":"2026-12-30T00:08:55.578Z","modifiedAt":"2026-12-30T00:08:55.578Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.578Z","modifiedAt":"2026-12-30T00:08:55.578Z","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","createdAt":"2026-12-30T00:08:55.593Z","modifiedAt":"2026-12-30T00:08:55.593Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.593Z","modifiedAt":"2026-12-30T00:08:55.593Z","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","createdAt":"2026-12-30T00:08:55.627Z","modifiedAt":"2026-12-30T00:08:55.627Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:08:55.627Z","modifiedAt":"2026-12-30T00:08:55.627Z","vocab":"https://estate.example/ns#kiln"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:0","type":"Shed","createdAt":"2026-12-30T00:09:21.688Z","modifiedAt":"2026-12-30T00:09:21.688Z","category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:09:21.688Z","modifiedAt":"2026-12-30T00:09:21.688Z","vocab":"loft"}}]'
    headers:
      content-length:
      - '4677'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '9'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:0","type":"Shed","category":{"type":"VocabularyProperty","vocab":"loft"}}]'
    headers:
      content-length:
      - '217'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:0
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shed:0","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabularyProperty","vocab":"https://tags.example/id/18"}}]'
    headers:
      content-length:
      - '266'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shed:0
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:0","type":"Shed","category":{"type":"VocabularyProperty","vocab":"loft"}}]'
    headers:
      content-length:
      - '217'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
