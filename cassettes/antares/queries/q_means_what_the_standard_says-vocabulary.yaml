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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24216752,"residentBytes":31367168},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28%28category%3D%3D%22lab%22..%22lab%22%7Ccategory%5B%40value%5D%3D%3D%22lab%22..%22lab%22%7Ccategory%5B%2A%5D%3D%3D%22lab%22..%22lab%22%29%7Ccategory%3D%3D%22lab%22%7Ccategory~%3D%22urn:%5E%7C%5B%2F%23:%5Dlab%24%22%29&limit=100&count=true&expandValues=category
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Building","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["name"],"typeName":"Building"},{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["address","category","floor","inBuilding","name","temperature","caption","cleaned","opened","location"],"typeName":"Room"},{"id":"https://campus.example/ns#Sensor","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":[],"typeName":"Sensor"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Note","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["name"],"typeName":"Note"}]'
    headers:
      content-length:
      - '734'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_queries
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FRoom&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28%28category%3D%3D%22office%22..%22office%22%7Ccategory%5B%40value%5D%3D%3D%22office%22..%22office%22%7Ccategory%5B%2A%5D%3D%3D%22office%22..%22office%22%29%7Ccategory%3D%3D%22office%22%7Ccategory~%3D%22urn:%5E%7C%5B%2F%23:%5Doffice%24%22%29&limit=100&count=true&expandValues=category
  response:
    body:
      string: '[{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"office"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%21%3D%22lab%22..%22lab%22%7Ccategory%3D%3D%22lab%22%7Ccategory~%3D%22urn:%5E%7C%5B%2F%23:%5Dlab%24%22%7Ccategory%5B%40value%5D%3D%3D%22lab%22..%22lab%22%7Ccategory%5B%2A%5D%3D%3D%22lab%22..%22lab%22%29&limit=100&count=true&expandValues=category
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"}},{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"office"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&attrs=category&q=category%3D%3D%22https:%2F%2Fcampus.example%2Fns%23lab%22&limit=1
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_queries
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Aq%3A1
  response:
    body:
      string: '{"id":"urn:q:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","caption":{"type":"LanguageProperty","languageMap":{"de":"rot","en":"red"}},"cleaned":{"type":"Property","value":"2021-08-01T10:00:00.000Z"},"https://campus.example/ns#address":{"type":"Property","value":{"city":"Bonn"}},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#floor":{"type":"Property","value":7},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:q:hall"},"https://campus.example/ns#name":{"type":"Property","value":"Alpha"},"https://campus.example/ns#temperature":{"type":"Property","observedAt":"2026-06-15T11:00:00.000Z","unitCode":"CEL","value":21.5},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"opened":{"type":"Property","value":{"@type":"DateTime","@value":"2020-01-01T00:00:00.000Z"}}}'
    headers:
      content-length:
      - '983'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_queries
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Aq%3A1
  response:
    body:
      string: '{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","address":{"type":"Property","value":{"city":"Bonn"}},"caption":{"type":"LanguageProperty","languageMap":{"de":"rot","en":"red"}},"category":{"type":"VocabProperty","vocab":"lab"},"cleaned":{"type":"Property","value":"2021-08-01T10:00:00.000Z"},"floor":{"type":"Property","value":7},"inBuilding":{"type":"Relationship","object":"urn:q:hall"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"name":{"type":"Property","value":"Alpha"},"opened":{"type":"Property","value":{"@type":"DateTime","@value":"2020-01-01T00:00:00.000Z"}},"temperature":{"type":"Property","observedAt":"2026-06-15T11:00:00.000Z","unitCode":"CEL","value":21.5}}'
    headers:
      content-length:
      - '746'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_queries
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%3D%3D%22https:%2F%2Fcampus.example%2Fns%23lab%22..%22https:%2F%2Fcampus.example%2Fns%23lab%22%7Ccategory%5B%40value%5D%3D%3D%22https:%2F%2Fcampus.example%2Fns%23lab%22..%22https:%2F%2Fcampus.example%2Fns%23lab%22%7Ccategory%5B%2A%5D%3D%3D%22https:%2F%2Fcampus.example%2Fns%23lab%22..%22https:%2F%2Fcampus.example%2Fns%23lab%22%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%21%3D7%7Ccategory%5B%40value%5D%3D%3D7%29&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"}},{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"office"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_queries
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
