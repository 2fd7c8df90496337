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
      string: '{"detail":"tenant contract_models does not exist","status":404,"title":"NonexistentTenant","type":"https://uri.etsi.org/ngsi-ld/errors/NonexistentTenant"}'
    headers:
      content-length:
      - '154'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_models
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23158176,"residentBytes":32428032},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"detail":"tenant contract_models does not exist","status":404,"title":"NonexistentTenant","type":"https://uri.etsi.org/ngsi-ld/errors/NonexistentTenant"}'
    headers:
      content-length:
      - '154'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_models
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Pond&limit=100
  response:
    body:
      string: '{"detail":"tenant contract_models does not exist","status":404,"title":"NonexistentTenant","type":"https://uri.etsi.org/ngsi-ld/errors/NonexistentTenant"}'
    headers:
      content-length:
      - '154'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_models
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Pond:1","type":"Pond","@context":"http://127.0.0.1:8087/garden.jsonld","address":{"type":"Property","value":{"postalCode":"53111"}},"depthMax":{"type":"Property","unitCode":"MTR","value":2.5},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":["carp"]},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"plot":{"type":"Property","value":"17"},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"},"water":{"type":"Property","value":"clear"}}'
    headers:
      content-length:
      - '535'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Pond:1","type":"https://garden.example.org/Pond","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://garden.example.org/address":{"type":"Property","value":{"postalCode":"53111"}},"https://garden.example.org/depthMax":{"type":"Property","unitCode":"MTR","value":2.5},"https://garden.example.org/dug":{"type":"Property","value":"2020-03-31"},"https://garden.example.org/fish":{"type":"Property","value":["carp"]},"https://garden.example.org/plot":{"type":"Property","value":"17"},"https://garden.example.org/refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"},"https://garden.example.org/water":{"type":"Property","value":"clear"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}'
    headers:
      content-length:
      - '780'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Pond:1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Pond:1","type":"Pond","address":{"type":"Property","value":{"postalCode":"53111"}},"depthMax":{"type":"Property","unitCode":"MTR","value":2.5},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":["carp"]},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"plot":{"type":"Property","value":"17"},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"},"water":{"type":"Property","value":"clear"}}'
    headers:
      content-length:
      - '486'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:913f24ed-0192-4452-8471-5ca57e06c396","type":"EntityTypeList","@context":"http://127.0.0.1:8087/garden.jsonld","typeList":["Pond"]}'
    headers:
      content-length:
      - '165'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Pond&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Pond:1","type":"Pond","@context":"http://127.0.0.1:8087/garden.jsonld","address":{"type":"Property","value":{"postalCode":"53111"}},"depthMax":{"type":"Property","unitCode":"MTR","value":2.5},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":["carp"]},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"plot":{"type":"Property","value":"17"},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"},"water":{"type":"Property","value":"clear"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      ngsild-tenant:
      - contract_models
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
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Pond:1&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Pond:1","type":"https://garden.example.org/Pond","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://garden.example.org/address":{"type":"Property","value":{"postalCode":"53111"}},"https://garden.example.org/depthMax":{"type":"Property","unitCode":"MTR","value":2.5},"https://garden.example.org/dug":{"type":"Property","value":"2020-03-31"},"https://garden.example.org/fish":{"type":"Property","value":["carp"]},"https://garden.example.org/plot":{"type":"Property","value":"17"},"https://garden.example.org/refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"},"https://garden.example.org/water":{"type":"Property","value":"clear"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:3e2d42c4-6460-4835-9c21-d7e7f9965315","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://garden.example.org/Pond"]}'
    headers:
      content-length:
      - '221'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Pump:p1&pick=id,type,scope&limit=1000&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_models
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
