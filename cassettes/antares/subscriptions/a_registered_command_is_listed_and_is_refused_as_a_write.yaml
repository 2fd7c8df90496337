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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Room
  response:
    body:
      string: '{"id":"https://campus.example/ns#Room","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/campus.jsonld","attributeDetails":[{"id":"https://campus.example/ns#temperature","type":"Attribute","attributeName":"temperature","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Room"}'
    headers:
      content-length:
      - '293'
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":24600040,"residentBytes":110338048},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '495'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}},{"id":"urn:ngsi-ld:Room:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":26}},{"id":"urn:ngsi-ld:Room:3","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":32}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Room","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["temperature"],"typeName":"Room"}]'
    headers:
      content-length:
      - '161'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&pick=id,type,scope&type=Room>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"detail":"entity urn:ngsi-ld:Room:1 has none of the requested attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '177'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["move","https://campus.example/ns#floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["https://campus.example/ns#name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?id=urn:ngsi-ld:Room:1&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:149beab8-29ac-4780-9bc2-0fb1758a8bbc","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://campus.example/ns#Room"]}'
    headers:
      content-length:
      - '220'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&type=Room,https:%2F%2Fcampus.example%2Fns%23Room&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}},{"id":"urn:ngsi-ld:Room:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":26}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["move","https://campus.example/ns#floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["https://campus.example/ns#name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:3f558dc0-c0b8-4c21-8e89-66c885dd15a9","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://campus.example/ns#Room"]}'
    headers:
      content-length:
      - '220'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&type=https:%2F%2Fcampus.example%2Fns%23Room&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}},{"id":"urn:ngsi-ld:Room:2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":26}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:1e9a2995-887a-4b69-b6a3-f0d4484ae397","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://campus.example/ns#Room"]}'
    headers:
      content-length:
      - '220'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1&type=Room,https:%2F%2Fcampus.example%2Fns%23Room&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":20}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":20}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:0882cc14-928c-4ca1-8bdd-57a9a10bcff4","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://campus.example/ns#Room"]}'
    headers:
      content-length:
      - '220'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:2&type=Room,https:%2F%2Fcampus.example%2Fns%23Room&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:2","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","temperature":{"type":"Property","value":26}}'
    headers:
      content-length:
      - '135'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:2","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://campus.example/ns#temperature":{"type":"Property","value":26}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"mode":"exclusive","operations":["updateOps"]},{"id":"urn:ngsi-ld:ContextSourceRegistration:twin","type":"ContextSourceRegistration","@context":"http://127.0.0.1:8087/campus.jsonld","endpoint":"http://127.0.0.1:8087","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"mode":"inclusive","operations":["updateOps"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
