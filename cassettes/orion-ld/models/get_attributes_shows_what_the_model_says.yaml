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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types/Pond
  response:
    body:
      string: '{"@context":"http://127.0.0.1:8087/garden.jsonld","id":"https://garden.example.org/Pond","type":"EntityTypeInfo","typeName":"Pond","entityCount":2,"attributeDetails":[{"id":"location","type":"Attribute","attributeName":"location","attributeTypes":["GeoProperty"]},{"id":"https://garden.example.org/depthMax","type":"Attribute","attributeName":"depthMax","attributeTypes":["Property"]},{"id":"https://garden.example.org/water","type":"Attribute","attributeName":"water","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/depthmax","type":"Attribute","attributeName":"depthmax","attributeTypes":["Property"]},{"id":"https://garden.example.org/plot","type":"Attribute","attributeName":"plot","attributeTypes":["Property"]}]}'
    headers:
      content-length:
      - '753'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 29 m, 6 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '378'
      content-type:
      - application/json
      fiware-correlator:
      - c8b21fe8-03e4-11f2-b9ad-02fc00000001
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Pond&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/garden.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Pond:1","type":"Pond","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"depthMax":{"type":"Property","value":2},"water":{"type":"Property","value":"clear"}},{"@context":["http://127.0.0.1:8087/garden.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Pond:2","type":"Pond","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,51]}},"depthmax":{"type":"Property","value":2},"water":{"type":"Property","value":"muddy"},"plot":{"type":"Property","value":17}}]'
    headers:
      content-length:
      - '689'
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=Pond&limit=100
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
version: 1
