interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 23 m, 29 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 56fdf668-04e5-11f2-929f-02fc00000001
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:0\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-length:
      - '941'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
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
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://campus.example/ns#Room","type":"EntityType","typeName":"Room","attributeNames":["inBuilding","location","name","temperature"]}]'
    headers:
      content-length:
      - '192'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FRoom&limit=1&count=true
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0,urn:ngsi-ld:Room:1&limit=1000&count=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:0\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-length:
      - '941'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0,urn:ngsi-ld:Room:1&limit=1000&count=true
  response:
    body:
      string: "[{\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\",\"id\":\"urn:ngsi-ld:Room:0\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"007\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\",\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-length:
      - '1069'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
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
    body: "[{\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}},\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\"]},{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
      east\"},\"temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}},\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\"]}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_files
    method: POST
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entityOperations/create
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-length:
      - '949'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true
  response:
    body:
      string: "[{\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\",\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"007\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}}},{\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\",\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}]"
    headers:
      content-length:
      - '1077'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy1
  response:
    body:
      string: "{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}"
    headers:
      content-length:
      - '464'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Room:1
  response:
    body:
      string: "{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"https://campus.example/ns#Room\",\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
        east\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}}}"
    headers:
      content-length:
      - '460'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:copy0","type":"Room","name":{"type":"Property","value":"007"},"temperature":{"type":"Property","value":18.5,"unitCode":"CEL","observedAt":"2026-06-15T11:00:00.000Z"},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.125,50.5]}}}'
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
