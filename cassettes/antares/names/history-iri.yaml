interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","observedAt":"2026-06-14T08:00:00Z","value":1}}]'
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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":3232184,"residentBytes":10657792},"status":"UP","store":"memory","version":"0.1.0"}'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&pick=id,type,scope,createdAt,modifiedAt,kg&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-31T06:43:39.417Z","kg":{"type":"Property","createdAt":"2026-12-31T06:43:39.417Z","modifiedAt":"2026-12-31T06:43:39.417Z","observedAt":"2026-06-14T08:00:00Z","value":1},"modifiedAt":"2026-12-31T06:43:39.417Z"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-31T06:43:39.421Z","kg":{"type":"Property","createdAt":"2026-12-31T06:43:39.421Z","modifiedAt":"2026-12-31T06:43:39.421Z","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"modifiedAt":"2026-12-31T06:43:39.421Z"},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-31T06:43:39.424Z","modifiedAt":"2026-12-31T06:43:39.424Z"}]'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=kg&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f0a227c1-de38-46af-9c40-64cb1da7e795","observedAt":"2026-06-14T08:00:00Z","value":1}]},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:80ba15d1-dfd1-492d-8693-a8c6e966d060","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3}]}]'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=kg&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Box:3 has none of the requested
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://depot.example/ns#Crate","type":"EntityType","@context":"http://127.0.0.1:8087/depot.jsonld","attributeNames":["kg","holder","spot","mass"],"typeName":"Box"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Tub","type":"EntityType","@context":"http://127.0.0.1:8087/depot.jsonld","attributeNames":["kg","beside","mass","site"],"typeName":"Tub"}]'
    headers:
      content-length:
      - '363'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&pick=id,type,scope,createdAt,modifiedAt,kg&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-31T06:43:39.417Z","kg":{"type":"Property","createdAt":"2026-12-31T06:43:39.417Z","modifiedAt":"2026-12-31T06:43:39.417Z","observedAt":"2026-06-14T08:00:00Z","value":1},"modifiedAt":"2026-12-31T06:43:39.417Z"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-31T06:43:39.421Z","kg":{"type":"Property","createdAt":"2026-12-31T06:43:39.421Z","modifiedAt":"2026-12-31T06:43:39.421Z","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"modifiedAt":"2026-12-31T06:43:39.421Z"},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-31T06:43:39.424Z","modifiedAt":"2026-12-31T06:43:39.424Z"}]'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=kg&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f0a227c1-de38-46af-9c40-64cb1da7e795","observedAt":"2026-06-14T08:00:00Z","value":1}]},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:80ba15d1-dfd1-492d-8693-a8c6e966d060","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3}]}]'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=kg&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"detail":"temporal entity urn:ngsi-ld:Box:3 has none of the requested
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2&pick=id,type,scope,name&limit=1000&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld"}]'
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
