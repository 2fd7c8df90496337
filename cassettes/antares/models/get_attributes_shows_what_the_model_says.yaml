interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Pond
  response:
    body:
      string: '{"id":"https://garden.example.org/Pond","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/garden.jsonld","attributeDetails":[{"id":"https://garden.example.org/depthMax","type":"Attribute","attributeName":"depthMax","attributeTypes":["Property"]},{"id":"https://garden.example.org/plot","type":"Attribute","attributeName":"plot","attributeTypes":["Property"]},{"id":"https://garden.example.org/water","type":"Attribute","attributeName":"water","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/depthmax","type":"Attribute","attributeName":"depthmax","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/location","type":"Attribute","attributeName":"location","attributeTypes":["GeoProperty"]}],"entityCount":2,"typeName":"Pond"}'
    headers:
      content-length:
      - '782'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_models
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23659040,"residentBytes":33140736},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Pond&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Pond:1","type":"Pond","@context":"http://127.0.0.1:8087/garden.jsonld","depthMax":{"type":"Property","value":2},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"water":{"type":"Property","value":"clear"}},{"id":"urn:ngsi-ld:Pond:2","type":"Pond","@context":"http://127.0.0.1:8087/garden.jsonld","depthmax":{"type":"Property","value":2},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,51]}},"plot":{"type":"Property","value":17},"water":{"type":"Property","value":"muddy"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_models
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Pond&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_models
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
