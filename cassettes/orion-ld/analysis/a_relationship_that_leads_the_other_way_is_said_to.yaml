interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 23 m, 19 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 50e04222-04e5-11f2-a753-02fc00000001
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-length:
      - '251'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=inRoom&limit=20
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-length:
      - '251'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=inRoom&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-length:
      - '251'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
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
      - contract_analysis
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
      - '8'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"floor\":{\"type\":\"Property\",\"value\":1},\"temperature\":{\"type\":\"Property\",\"value\":20.5,\"unitCode\":\"CEL\",\"observedAt\":\"2020-01-01T00:00:00.000Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"floor\":{\"type\":\"Property\",\"value\":2},\"temperature\":{\"type\":\"Property\",\"value\":22,\"unitCode\":\"CEL\",\"observedAt\":\"2099-01-01T00:00:00.500Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"floor\":{\"type\":\"Property\",\"value\":2},\"temperature\":{\"type\":\"Property\",\"value\":70,\"unitCode\":\"FAH\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"floor\":{\"type\":\"Property\",\"value\":\"ground\"},\"temperature\":{\"type\":\"Property\",\"value\":18,\"unitCode\":\"CEL\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:gone\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Hall\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"annex\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"inRoom\":{\"type\":\"Relationship\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]}}]"
    headers:
      content-length:
      - '2614'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-length:
      - '251'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"floor":{"type":"Property","value":1},"temperature":{"type":"Property","value":20.5,"unitCode":"CEL","observedAt":"2020-01-01T00:00:00.000Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.02,50]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:2","type":"Room","inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"floor":{"type":"Property","value":2},"temperature":{"type":"Property","value":22,"unitCode":"CEL","observedAt":"2099-01-01T00:00:00.500Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.01,50]}}}]'
    headers:
      content-length:
      - '917'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-length:
      - '251'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:hall&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Building:hall","type":"Building","name":{"type":"Property","value":"Hall"},"address":{"type":"Property","value":{"city":"Bonn"}}}]'
    headers:
      content-length:
      - '268'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=inRoom&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-length:
      - '251'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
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
      - contract_analysis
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
      - '8'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"floor\":{\"type\":\"Property\",\"value\":1},\"temperature\":{\"type\":\"Property\",\"value\":20.5,\"unitCode\":\"CEL\",\"observedAt\":\"2020-01-01T00:00:00.000Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"floor\":{\"type\":\"Property\",\"value\":2},\"temperature\":{\"type\":\"Property\",\"value\":22,\"unitCode\":\"CEL\",\"observedAt\":\"2099-01-01T00:00:00.500Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"floor\":{\"type\":\"Property\",\"value\":2},\"temperature\":{\"type\":\"Property\",\"value\":70,\"unitCode\":\"FAH\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"floor\":{\"type\":\"Property\",\"value\":\"ground\"},\"temperature\":{\"type\":\"Property\",\"value\":18,\"unitCode\":\"CEL\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:gone\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Hall\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"annex\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"inRoom\":{\"type\":\"Relationship\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]}}]"
    headers:
      content-length:
      - '2614'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
