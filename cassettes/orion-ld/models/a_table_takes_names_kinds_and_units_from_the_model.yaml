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
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Entity
        Type Not Found","detail":"https://garden.example.org/Pond"}'
    headers:
      content-length:
      - '138'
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
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 29 m, 4 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '378'
      content-type:
      - application/json
      fiware-correlator:
      - c73cecc4-03e4-11f2-996f-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Entity
        Not Found","detail":"urn:ngsi-ld:Pond:1"}'
    headers:
      content-length:
      - '120'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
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
- request:
    body: '{"id":"urn:ngsi-ld:Pond:1","type":"Pond","depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"water":{"type":"Property","value":"clear"},"plot":{"type":"Property","value":"17"},"address":{"type":"Property","value":{"postalCode":"53111"}},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":["carp"]},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: POST
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:ngsi-ld:Pond:1
      ngsild-tenant:
      - contract_models
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/garden.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Pond:1","type":"Pond","depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"water":{"type":"Property","value":"clear"},"plot":{"type":"Property","value":"17"},"address":{"type":"Property","value":{"postalCode":"53111"}},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":"carp"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}'
    headers:
      content-length:
      - '602'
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
    headers:
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Pond:1","type":"https://garden.example.org/Pond","https://garden.example.org/depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"https://garden.example.org/water":{"type":"Property","value":"clear"},"https://garden.example.org/plot":{"type":"Property","value":"17"},"https://garden.example.org/address":{"type":"Property","value":{"postalCode":"53111"}},"https://garden.example.org/dug":{"type":"Property","value":"2020-03-31"},"https://garden.example.org/fish":{"type":"Property","value":"carp"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"https://garden.example.org/refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}'
    headers:
      content-length:
      - '778'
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
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Pond:1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Pond:1","type":"Pond","depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"water":{"type":"Property","value":"clear"},"plot":{"type":"Property","value":"17"},"address":{"type":"Property","value":{"postalCode":"53111"}},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":"carp"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}'
    headers:
      content-length:
      - '484'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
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
      - '1'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/garden.jsonld","id":"https://garden.example.org/Pond","type":"EntityType","typeName":"Pond","attributeNames":["address","depthMax","dug","fish","location","plot","refPump","water"]}]'
    headers:
      content-length:
      - '218'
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Pond&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/garden.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Pond:1","type":"Pond","depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"water":{"type":"Property","value":"clear"},"plot":{"type":"Property","value":"17"},"address":{"type":"Property","value":{"postalCode":"53111"}},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":"carp"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}]'
    headers:
      content-length:
      - '604'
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
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Pond:1&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Pond:1","type":"https://garden.example.org/Pond","https://garden.example.org/depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"https://garden.example.org/water":{"type":"Property","value":"clear"},"https://garden.example.org/plot":{"type":"Property","value":"17"},"https://garden.example.org/address":{"type":"Property","value":{"postalCode":"53111"}},"https://garden.example.org/dug":{"type":"Property","value":"2020-03-31"},"https://garden.example.org/fish":{"type":"Property","value":"carp"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"https://garden.example.org/refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}]'
    headers:
      content-length:
      - '780'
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
      ngsild-tenant:
      - contract_models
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
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://garden.example.org/Pond","type":"EntityType","typeName":"https://garden.example.org/Pond","attributeNames":["https://garden.example.org/address","https://garden.example.org/depthMax","https://garden.example.org/dug","https://garden.example.org/fish","https://garden.example.org/plot","https://garden.example.org/refPump","https://garden.example.org/water","location"]}]'
    headers:
      content-length:
      - '463'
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
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Pump:p1&limit=1000&count=true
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
version: 1
