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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23695080,"residentBytes":34107392},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"value\":{\"city\":\"K\xF6ln\"}},\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"name\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"value\":\"annex\"}},{\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"value\":{\"city\":\"Bonn\"}},\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"name\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"value\":\"Hall\"}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"value\":1},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}},\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"observedAt\":\"2020-01-01T00:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":20.5}},{\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}},\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"observedAt\":\"2099-01-01T00:00:00.500Z\",\"unitCode\":\"CEL\",\"value\":22}},{\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"unitCode\":\"FAH\",\"value\":70}},{\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"value\":\"ground\"},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"unitCode\":\"CEL\",\"value\":18}},{\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.438Z\",\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.438Z\",\"modifiedAt\":\"2026-12-30T00:03:30.438Z\",\"object\":\"urn:ngsi-ld:Building:gone\"},\"modifiedAt\":\"2026-12-30T00:03:30.438Z\"},{\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.465Z\",\"inRoom\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.465Z\",\"modifiedAt\":\"2026-12-30T00:03:30.465Z\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]},\"modifiedAt\":\"2026-12-30T00:03:30.465Z\"}]"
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
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"https://campus.example/ns#Building\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"annex\"}},{\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"https://campus.example/ns#Building\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"https://campus.example/ns#name\":{\"type\":\"Property\",\"value\":\"Hall\"}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#floor\":{\"type\":\"Property\",\"value\":1},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2020-01-01T00:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":20.5},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}}},{\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#floor\":{\"type\":\"Property\",\"value\":2},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"observedAt\":\"2099-01-01T00:00:00.500Z\",\"unitCode\":\"CEL\",\"value\":22},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}}},{\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#floor\":{\"type\":\"Property\",\"value\":2},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"unitCode\":\"FAH\",\"value\":70}},{\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#floor\":{\"type\":\"Property\",\"value\":\"ground\"},\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"https://campus.example/ns#temperature\":{\"type\":\"Property\",\"unitCode\":\"CEL\",\"value\":18}},{\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"https://campus.example/ns#Room\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:gone\"}},{\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"https://campus.example/ns#Sensor\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"https://campus.example/ns#inRoom\":{\"type\":\"Relationship\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]}}]"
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&pick=id,type,scope&limit=1000&count=true&local=true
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"value\":{\"city\":\"K\xF6ln\"}},\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"name\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"value\":\"annex\"}},{\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"value\":{\"city\":\"Bonn\"}},\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"name\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"value\":\"Hall\"}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"value\":1},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}},\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"observedAt\":\"2020-01-01T00:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":20.5}},{\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}},\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"observedAt\":\"2099-01-01T00:00:00.500Z\",\"unitCode\":\"CEL\",\"value\":22}},{\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"unitCode\":\"FAH\",\"value\":70}},{\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"value\":\"ground\"},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"unitCode\":\"CEL\",\"value\":18}},{\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.438Z\",\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.438Z\",\"modifiedAt\":\"2026-12-30T00:03:30.438Z\",\"object\":\"urn:ngsi-ld:Building:gone\"},\"modifiedAt\":\"2026-12-30T00:03:30.438Z\"},{\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.465Z\",\"inRoom\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.465Z\",\"modifiedAt\":\"2026-12-30T00:03:30.465Z\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]},\"modifiedAt\":\"2026-12-30T00:03:30.465Z\"}]"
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&pick=id,type,scope&limit=1000&count=true&local=true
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Building:annex\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"value\":{\"city\":\"K\xF6ln\"}},\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"name\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.458Z\",\"modifiedAt\":\"2026-12-30T00:03:30.458Z\",\"value\":\"annex\"}},{\"id\":\"urn:ngsi-ld:Building:hall\",\"type\":\"Building\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"address\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"value\":{\"city\":\"Bonn\"}},\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"name\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.448Z\",\"modifiedAt\":\"2026-12-30T00:03:30.448Z\",\"value\":\"Hall\"}},{\"id\":\"urn:ngsi-ld:Room:1\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"value\":1},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.02,50]}},\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.413Z\",\"modifiedAt\":\"2026-12-30T00:03:30.413Z\",\"observedAt\":\"2020-01-01T00:00:00.000Z\",\"unitCode\":\"CEL\",\"value\":20.5}},{\"id\":\"urn:ngsi-ld:Room:2\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.01,50]}},\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.418Z\",\"modifiedAt\":\"2026-12-30T00:03:30.418Z\",\"observedAt\":\"2099-01-01T00:00:00.500Z\",\"unitCode\":\"CEL\",\"value\":22}},{\"id\":\"urn:ngsi-ld:Room:3\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"value\":2},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"object\":\"urn:ngsi-ld:Building:hall\"},\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.420Z\",\"modifiedAt\":\"2026-12-30T00:03:30.420Z\",\"unitCode\":\"FAH\",\"value\":70}},{\"id\":\"urn:ngsi-ld:Room:4\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"floor\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"value\":\"ground\"},\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"object\":\"urn:ngsi-ld:Building:annex\"},\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"temperature\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:03:30.423Z\",\"modifiedAt\":\"2026-12-30T00:03:30.423Z\",\"unitCode\":\"CEL\",\"value\":18}},{\"id\":\"urn:ngsi-ld:Room:5\",\"type\":\"Room\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.438Z\",\"inBuilding\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.438Z\",\"modifiedAt\":\"2026-12-30T00:03:30.438Z\",\"object\":\"urn:ngsi-ld:Building:gone\"},\"modifiedAt\":\"2026-12-30T00:03:30.438Z\"},{\"id\":\"urn:ngsi-ld:Sensor:1\",\"type\":\"Sensor\",\"@context\":\"http://127.0.0.1:8087/campus.jsonld\",\"createdAt\":\"2026-12-30T00:03:30.465Z\",\"inRoom\":{\"type\":\"Relationship\",\"createdAt\":\"2026-12-30T00:03:30.465Z\",\"modifiedAt\":\"2026-12-30T00:03:30.465Z\",\"object\":[\"urn:ngsi-ld:Room:1\",\"urn:ngsi-ld:Room:2\"]},\"modifiedAt\":\"2026-12-30T00:03:30.465Z\"}]"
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
