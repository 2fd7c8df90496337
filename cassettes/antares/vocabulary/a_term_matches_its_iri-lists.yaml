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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24610008,"residentBytes":114151424},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=category&limit=1&offset=1&q=category=="https://tags.example/wiki/Tag:building%3Dbarn"&type=Shed,Plot>;
        rel="next";type="application/json"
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"}}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FPlot&pick=id,type,scope&limit=1&count=true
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed,Plot&q=%28category%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22%7Ccategory%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22%7Ccategory%5B%40value%5D%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22%7Ccategory%5B%2A%5D%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22%7Ccategory%5B%40value%5D%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22%7Ccategory%5B%2A%5D%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dstable%22%29&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1}},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1}},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed,Plot&q=%28%28category%21%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22%3Bcategory%21%3D%22stable%22..%22stable%22%29%7Ccategory%3D%3D%22stable%22%7Ccategory~%3D%22urn:%5E%7C%5B%2F%23:%5Dstable%24%22%7Ccategory%5B%40value%5D%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22%7Ccategory%5B%2A%5D%3D%3D%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22..%22https:%2F%2Ftags.example%2Fwiki%2FTag:building%253Dbarn%22%7Ccategory%5B%40value%5D%3D%3D%22stable%22..%22stable%22%7Ccategory%5B%2A%5D%3D%3D%22stable%22..%22stable%22%29&limit=1000&count=true&expandValues=category
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:2","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1}},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"category":{"type":"VocabProperty","vocab":["silo","dairy"]}},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"},"category":{"type":"Property","value":"barn"}},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"mill"}},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"hut"}},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","@context":"http://127.0.0.1:8087/estate.jsonld","category":{"type":"VocabProperty","vocab":"estate:kiln"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '6'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shed,Plot&limit=0&count=true
  response:
    body:
      string: '[]'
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
version: 1
