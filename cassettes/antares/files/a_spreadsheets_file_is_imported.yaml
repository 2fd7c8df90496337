interactions:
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23663504,"residentBytes":33906688},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A042
  response:
    body:
      string: '{"detail":"entity urn:ngsi-ld:Room:042 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '152'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_files
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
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
    body: '{"id":"urn:ngsi-ld:Room:042","type":"Room","temperature":{"type":"Property","value":20.5},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.25,50.5]}}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:ngsi-ld:Room:042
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A042
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:042","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.25,50.5]}},"temperature":{"type":"Property","value":20.5}}'
    headers:
      content-length:
      - '224'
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
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A042
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:042","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20.5},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.25,50.5]}}}'
    headers:
      content-length:
      - '305'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:042
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:042","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.25,50.5]}},"temperature":{"type":"Property","value":20.5}}'
    headers:
      content-length:
      - '175'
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
