interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 32 m, 30 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 4200a342-03e5-11f2-8793-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22&limit=1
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed,Plot&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"},"formerly":{"type":"VocabularyProperty","vocab":"stable"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20"},"state":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"},"formerly":{"type":"VocabularyProperty","vocab":"barn"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabularyProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabularyProperty","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabularyProperty","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Plot:9","type":"Plot","area":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '2525'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FPlot&limit=1&count=true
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shed,Plot&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabularyProperty","vocab":"barn"},"formerly":{"type":"VocabularyProperty","vocab":"stable"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/20"},"state":{"type":"VocabularyProperty","vocab":"https://tags.example/id/22"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabularyProperty","vocab":"stable"},"formerly":{"type":"VocabularyProperty","vocab":"barn"},"roof":{"type":"Property","value":1,"madeOf":{"type":"VocabularyProperty","vocab":"https://tags.example/id/21"}}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabularyProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabularyProperty","vocab":"mill"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabularyProperty","vocab":"hut"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabularyProperty","vocab":"https://estate.example/ns#kiln"}},{"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Plot:9","type":"Plot","area":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '2525'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '9'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
