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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3224944,"residentBytes":10571776},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&pick=id,type,scope,createdAt,modifiedAt,mass&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:39.428Z","mass":{"type":"Property","createdAt":"2026-12-31T06:43:39.428Z","modifiedAt":"2026-12-31T06:43:39.428Z","observedAt":"2026-06-14T08:00:00Z","value":1},"modifiedAt":"2026-12-31T06:43:39.428Z"},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:39.432Z","mass":{"type":"Property","createdAt":"2026-12-31T06:43:39.432Z","modifiedAt":"2026-12-31T06:43:39.432Z","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"modifiedAt":"2026-12-31T06:43:39.432Z"},{"id":"urn:ngsi-ld:Tub:3","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:39.435Z","modifiedAt":"2026-12-31T06:43:39.435Z"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2,urn:ngsi-ld:Tub:3&type=Tub&attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fdb1c271-248f-4e1b-a1bd-f8312aefc50a","observedAt":"2026-06-14T08:00:00Z","value":1}]},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d1e8b09-8ab4-48fd-8df1-07ea0a59d6ac","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3}]}]'
    headers:
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Tub:3 has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '185'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&pick=id,type,scope,createdAt,modifiedAt,mass&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:39.428Z","mass":{"type":"Property","createdAt":"2026-12-31T06:43:39.428Z","modifiedAt":"2026-12-31T06:43:39.428Z","observedAt":"2026-06-14T08:00:00Z","value":1},"modifiedAt":"2026-12-31T06:43:39.428Z"},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:39.432Z","mass":{"type":"Property","createdAt":"2026-12-31T06:43:39.432Z","modifiedAt":"2026-12-31T06:43:39.432Z","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"modifiedAt":"2026-12-31T06:43:39.432Z"},{"id":"urn:ngsi-ld:Tub:3","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T06:43:39.435Z","modifiedAt":"2026-12-31T06:43:39.435Z"}]'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2,urn:ngsi-ld:Tub:3&type=Tub&attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:fdb1c271-248f-4e1b-a1bd-f8312aefc50a","observedAt":"2026-06-14T08:00:00Z","value":1}]},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","mass":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1d1e8b09-8ab4-48fd-8df1-07ea0a59d6ac","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3}]}]'
    headers:
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Tub:3 has none of the requested
        attributes","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '185'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2&pick=id,type,scope,name&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}]'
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
version: 1
