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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3235032,"residentBytes":7802880},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '492'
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=inRoom&limit=20
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inRoom&q=%28inRoom%3D%3D%22urn:ngsi-ld:Sensor:1%22..%22urn:ngsi-ld:Sensor:1%22%7CinRoom%5B%40value%5D%3D%3D%22urn:ngsi-ld:Sensor:1%22..%22urn:ngsi-ld:Sensor:1%22%7CinRoom%5B%2A%5D%3D%3D%22urn:ngsi-ld:Sensor:1%22..%22urn:ngsi-ld:Sensor:1%22%29&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"name\":{\"type\":\"Property\",\"value\":\"annex\"}},{\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"name\":{\"type\":\"Property\",\"value\":\"Hall\"}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":1},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2020-01-01T00:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":20.5}},{\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2099-01-01T00:00:00.500Z\",\"unitCode\":\"CEL\",\"value\":22}},{\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"temperature\":{\"type\":\"Property\",\"unitCode\":\"FAH\",\"value\":70}},{\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":\"ground\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"temperature\":{\"type\":\"Property\",\"unitCode\":\"CEL\",\"value\":18}},{\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:gone\"}},{\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inRoom\":{\"type\":\"Relationship\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":1},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.02,50]}},"temperature":{"type":"Property","observedAt":"2020-01-01T00:00:00.000Z","unitCode":"CEL","value":20.5}},{"id":"urn:ngsi-ld:Room:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","floor":{"type":"Property","value":2},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.01,50]}},"temperature":{"type":"Property","observedAt":"2099-01-01T00:00:00.500Z","unitCode":"CEL","value":22}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:1","type":"Sensor","@context":"http://127.0.0.1:8087/campus.jsonld","inRoom":{"type":"Relationship","object":["urn:ngsi-ld:Room:1","urn:ngsi-ld:Room:2"]}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:hall&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Building:hall","type":"Building","@context":"http://127.0.0.1:8087/campus.jsonld","address":{"type":"Property","value":{"city":"Bonn"}},"name":{"type":"Property","value":"Hall"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inRoom&q=%28inRoom%3D%3D%22urn:ngsi-ld:Building:hall%22..%22urn:ngsi-ld:Building:hall%22%7CinRoom%5B%40value%5D%3D%3D%22urn:ngsi-ld:Building:hall%22..%22urn:ngsi-ld:Building:hall%22%7CinRoom%5B%2A%5D%3D%3D%22urn:ngsi-ld:Building:hall%22..%22urn:ngsi-ld:Building:hall%22%29&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"name\":{\"type\":\"Property\",\"value\":\"annex\"}},{\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"name\":{\"type\":\"Property\",\"value\":\"Hall\"}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":1},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2020-01-01T00:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":20.5}},{\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}},\"temperature\":{\"type\":\"Property\",\"observedAt\":\"2099-01-01T00:00:00.500Z\",\"unitCode\":\"CEL\",\"value\":22}},{\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"temperature\":{\"type\":\"Property\",\"unitCode\":\"FAH\",\"value\":70}},{\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"floor\":{\"type\":\"Property\",\"value\":\"ground\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"temperature\":{\"type\":\"Property\",\"unitCode\":\"CEL\",\"value\":18}},{\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:gone\"}},{\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"inRoom\":{\"type\":\"Relationship\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_analysis
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
