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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24359096,"residentBytes":32493568},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:annex","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:bare","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:hall","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:1","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:10","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:11","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:2","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:3","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:4","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:5","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:6","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:7","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:8","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:9","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '18'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:annex","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:bare","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:hall","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:0","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:1","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:10","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:11","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:2","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:3","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:4","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:5","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:6","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:7","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:8","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:note:9","type":"Note","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '18'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?idPattern=q:%281%7Cbare%29%24&pick=id,type,scope&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:q:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:bare","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:q:bare,urn:q:hall,urn:q:none&pick=id,type,scope&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:q:bare","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld"},{"id":"urn:q:hall","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:q:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"caption\":{\"type\":\"LanguageProperty\",\"languageMap\":{\"de\":\"rot\",\"en\":\"red\"}},\"category\":{\"type\":\"VocabProperty\",\"vocab\":\"lab\"},\"cleaned\":{\"type\":\"Property\",\"value\":\"2021-08-01T10:00:00.000Z\"},\"floor\":{\"type\":\"Property\",\"value\":7},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}},\"name\":{\"type\":\"Property\",\"value\":\"Alpha\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2020-01-01T00:00:00.000Z\"}},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":21.5}},{\"id\":\"urn:q:2\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"category\":{\"type\":\"VocabProperty\",\"vocab\":\"office\"},\"cleaned\":{\"type\":\"Property\",\"value\":\"2022-03-01T01:00:00+02:00\"},\"floor\":{\"type\":\"Property\",\"value\":\"7\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:annex\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7089]}},\"name\":{\"type\":\"Property\",\"value\":\"beta\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2024-01-01T00:00:00.000Z\"}},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-10T11:00:00.000Z\",\"unitCode\":\"FAH\",\"value\":18}},{\"id\":\"urn:q:3\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":true},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1142,50.7]}},\"name\":{\"type\":\"Property\",\"value\":\"Gamma\"},\"temperature\":[{\"type\":\"Property\",\"value\":15},{\"type\":\"Property\",\"datasetId\":\"urn:q:ceiling\",\"value\":30},{\"type\":\"Property\",\"datasetId\":\"urn:q:window\",\"value\":16}]},{\"id\":\"urn:q:annex\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"Annex\"}},{\"id\":\"urn:q:bare\",\"type\":\"Sensor\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\"},{\"id\":\"urn:q:hall\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"Main
        hall\"}},{\"id\":\"urn:q:note:0\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a+b\"}},{\"id\":\"urn:q:note:1\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"R&D\"}},{\"id\":\"urn:q:note:10\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a
        b\"}},{\"id\":\"urn:q:note:11\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a\"}},{\"id\":\"urn:q:note:2\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"100%\"}},{\"id\":\"urn:q:note:3\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a;b\"}},{\"id\":\"urn:q:note:4\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a|b\"}},{\"id\":\"urn:q:note:5\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"(a)\"}},{\"id\":\"urn:q:note:6\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a..b\"}},{\"id\":\"urn:q:note:7\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"a,b\"}},{\"id\":\"urn:q:note:8\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"O'Brien\"}},{\"id\":\"urn:q:note:9\",\"type\":\"Note\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"name\":{\"type\":\"Property\",\"value\":\"say
        \\\"hi\\\"\"}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '18'
      ngsild-tenant:
      - contract_queries
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
