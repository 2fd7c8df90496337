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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":2992912,"residentBytes":10604544},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '493'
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Room:0\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}},\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":18.5}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}},\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["inBuilding","name","temperature","location"],"typeName":"Room"}]'
    headers:
      content-length:
      - '192'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_files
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
      - contract_files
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
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Room
  response:
    body:
      string: '{"id":"https://campus.example/ns#Room","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/campus.jsonld","attributeDetails":[{"id":"https://campus.example/ns#inBuilding","type":"Attribute","attributeName":"inBuilding","attributeTypes":["Relationship"]},{"id":"https://campus.example/ns#name","type":"Attribute","attributeName":"name","attributeTypes":["Property"]},{"id":"https://campus.example/ns#temperature","type":"Attribute","attributeName":"temperature","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/location","type":"Attribute","attributeName":"location","attributeTypes":["GeoProperty"]}],"entityCount":2,"typeName":"Room"}'
    headers:
      content-length:
      - '659'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_files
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
      - contract_files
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
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0,urn:ngsi-ld:Room:1&limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Room:0\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}},\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":18.5}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}},\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_files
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
      - contract_files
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
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0,urn:ngsi-ld:Room:1&limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Room:0\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"007\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":18.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Room
  response:
    body:
      string: '{"id":"https://campus.example/ns#Room","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/campus.jsonld","attributeDetails":[{"id":"https://campus.example/ns#inBuilding","type":"Attribute","attributeName":"inBuilding","attributeTypes":["Relationship"]},{"id":"https://campus.example/ns#name","type":"Attribute","attributeName":"name","attributeTypes":["Property"]},{"id":"https://campus.example/ns#temperature","type":"Attribute","attributeName":"temperature","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/location","type":"Attribute","attributeName":"location","attributeTypes":["GeoProperty"]}],"entityCount":2,"typeName":"Room"}'
    headers:
      content-length:
      - '659'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_files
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
      - contract_files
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
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_files
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "[{\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"}},{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
      east\"},\"temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"}}]"
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:copy0","urn:ngsi-ld:Room:copy1"]'
    headers:
      content-length:
      - '51'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_files
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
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
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}},\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":18.5}},{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}},\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_files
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
      - contract_files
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
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"007\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":18.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy1
  response:
    body:
      string: "{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}"
    headers:
      content-length:
      - '464'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:1
  response:
    body:
      string: "{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":19.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}"
    headers:
      content-length:
      - '460'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:copy0","type":"Room","inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.125,50.5]}},"name":{"type":"Property","value":"007"},"temperature":{"type":"Property","observedAt":"2026-06-15T11:00:00.000Z","unitCode":"CEL","value":18.5}}'
    headers:
      content-length:
      - '350'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
