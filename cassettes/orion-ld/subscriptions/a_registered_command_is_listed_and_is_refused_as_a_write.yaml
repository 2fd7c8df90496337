interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types/Room
  response:
    body:
      string: '{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://campus.example/ns#Room","type":"EntityTypeInfo","typeName":"Room","entityCount":3,"attributeDetails":[{"id":"https://campus.example/ns#temperature","type":"Attribute","attributeName":"temperature","attributeTypes":["Property"]}]}'
    headers:
      content-length:
      - '293'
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
        \ \"uptime\":          \"0 d, 0 h, 31 m, 32 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 1fb0c722-03e5-11f2-a563-02fc00000001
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:3","type":"Room","temperature":{"type":"Property","value":32}}]'
    headers:
      content-length:
      - '616'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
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
      - '3'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://campus.example/ns#Room","type":"EntityType","typeName":"Room","attributeNames":["temperature","name","floor","move"]}]'
    headers:
      content-length:
      - '183'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&limit=1&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}]'
    headers:
      content-length:
      - '206'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Entity
        Not Found","detail":"urn:ngsi-ld:Room:1"}'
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
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["move","https://campus.example/ns#floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["https://campus.example/ns#name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '872'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?id=urn:ngsi-ld:Room:1&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26}}]'
    headers:
      content-length:
      - '411'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:2","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":26}}]'
    headers:
      content-length:
      - '435'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}]'
    headers:
      content-length:
      - '206'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions?limit=100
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:2&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26}}]'
    headers:
      content-length:
      - '206'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26}}'
    headers:
      content-length:
      - '204'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Room:2","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":26}}'
    headers:
      content-length:
      - '216'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:agent","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"type":"ContextSourceRegistration","id":"urn:ngsi-ld:ContextSourceRegistration:twin","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"],"endpoint":"http://127.0.0.1:8087","status":"active","origin":"cache"}]'
    headers:
      content-length:
      - '848'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions?limit=100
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
