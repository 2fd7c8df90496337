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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3121456,"residentBytes":10874880},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '493'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&pick=id,type,scope,mass,site,name&geometry=Polygon&georel=intersects&coordinates=%5B%5B%5B6.98696,49.99162%5D,%5B7.01304,49.99162%5D,%5B7.01304,50.00838%5D,%5B6.98696,50.00838%5D,%5B6.98696,49.99162%5D%5D%5D&geoproperty=site&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://depot.example/ns#Crate","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["https://depot.example/ns#mass","https://depot.example/ns#owner","https://depot.example/ns#position","mass"],"typeName":"https://depot.example/ns#Crate"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Tub","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["https://depot.example/ns#mass","beside","mass","site"],"typeName":"Tub"}]'
    headers:
      content-length:
      - '557'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_names
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#mass":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&limit=1&offset=1>;
        rel="next";type="application/json"
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#mass":{"type":"Property","value":100}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&count=true&limit=1&offset=1&type=Tub>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&attrs=mass&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1}},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#mass":{"type":"Property","value":100}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&count=true&limit=1&offset=1&type=Tub>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_names
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
