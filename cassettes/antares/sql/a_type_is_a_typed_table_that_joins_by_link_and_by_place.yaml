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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23655000,"residentBytes":31686656},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.550Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":{"height":1,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":"2021-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":{"type":"Point","coordinates":[7.003,50.005]}},"modifiedAt":"2026-12-30T00:07:47.550Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","observedAt":"2026-06-14T01:00:00Z","unitCode":"WTT","value":10}},{"id":"urn:ngsi-ld:Lamp:2","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":{"@type":"DateTime","@value":"2026-01-02T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.560Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":{"height":2,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":"2020-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":{"type":"Point","coordinates":[7.006,50.005]}},"modifiedAt":"2026-12-30T00:07:47.560Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","observedAt":"2026-06-14T02:00:00Z","unitCode":"WTT","value":20}},{"id":"urn:ngsi-ld:Lamp:3","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":{"@type":"DateTime","@value":"2026-01-03T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.578Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":{"height":3,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":"2021-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":{"type":"Point","coordinates":[7.009,50.005]}},"modifiedAt":"2026-12-30T00:07:47.578Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","observedAt":"2026-06-14T03:00:00Z","unitCode":"WTT","value":30}},{"id":"urn:ngsi-ld:Lamp:4","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":{"@type":"DateTime","@value":"2026-01-04T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.602Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":{"height":4,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":"2020-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":{"type":"Point","coordinates":[7.012,50.005]}},"modifiedAt":"2026-12-30T00:07:47.602Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"WTT","value":40}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["checked","fitting","inPark","installed","power","location"],"typeName":"Lamp"},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","@context":"http://127.0.0.1:8087/campus.jsonld","attributeNames":["label","location"],"typeName":"Park"}]'
    headers:
      content-length:
      - '410'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&pick=id,type,scope&type=https://uri.etsi.org/ngsi-ld/default-context/Lamp>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"height":1,"maker":"Lux"}},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","value":"2021-03-01"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}},"power":{"type":"Property","observedAt":"2026-06-14T01:00:00Z","unitCode":"WTT","value":10}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Lamp>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","checked":{"type":"Property","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"height":1,"maker":"Lux"}},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","value":"2021-03-01"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}},"power":{"type":"Property","observedAt":"2026-06-14T01:00:00Z","unitCode":"WTT","value":10}}'
    headers:
      content-length:
      - '571'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.550Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":{"height":1,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":"2021-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","value":{"type":"Point","coordinates":[7.003,50.005]}},"modifiedAt":"2026-12-30T00:07:47.550Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.550Z","modifiedAt":"2026-12-30T00:07:47.550Z","observedAt":"2026-06-14T01:00:00Z","unitCode":"WTT","value":10}},{"id":"urn:ngsi-ld:Lamp:2","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":{"@type":"DateTime","@value":"2026-01-02T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.560Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":{"height":2,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":"2020-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","value":{"type":"Point","coordinates":[7.006,50.005]}},"modifiedAt":"2026-12-30T00:07:47.560Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.560Z","modifiedAt":"2026-12-30T00:07:47.560Z","observedAt":"2026-06-14T02:00:00Z","unitCode":"WTT","value":20}},{"id":"urn:ngsi-ld:Lamp:3","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":{"@type":"DateTime","@value":"2026-01-03T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.578Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":{"height":3,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":"2021-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","value":{"type":"Point","coordinates":[7.009,50.005]}},"modifiedAt":"2026-12-30T00:07:47.578Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.578Z","modifiedAt":"2026-12-30T00:07:47.578Z","observedAt":"2026-06-14T03:00:00Z","unitCode":"WTT","value":30}},{"id":"urn:ngsi-ld:Lamp:4","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":{"@type":"DateTime","@value":"2026-01-04T12:00:00Z"}},"createdAt":"2026-12-30T00:07:47.602Z","fitting":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":{"height":4,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":"2020-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","value":{"type":"Point","coordinates":[7.012,50.005]}},"modifiedAt":"2026-12-30T00:07:47.602Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:47.602Z","modifiedAt":"2026-12-30T00:07:47.602Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"WTT","value":40}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Park&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Park:1","type":"Park","@context":"http://127.0.0.1:8087/campus.jsonld","createdAt":"2026-12-30T00:07:47.526Z","label":{"type":"Property","createdAt":"2026-12-30T00:07:47.526Z","modifiedAt":"2026-12-30T00:07:47.526Z","value":"Green"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:47.526Z","modifiedAt":"2026-12-30T00:07:47.526Z","value":{"type":"Polygon","coordinates":[[[7,50],[7.01,50],[7.01,50.01],[7,50.01],[7,50]]]}},"modifiedAt":"2026-12-30T00:07:47.526Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FPark&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Park:1","type":"Park","@context":"http://127.0.0.1:8087/campus.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Park&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Park:1","type":"Park","@context":"http://127.0.0.1:8087/campus.jsonld","label":{"type":"Property","value":"Green"},"location":{"type":"GeoProperty","value":{"type":"Polygon","coordinates":[[[7,50],[7.01,50],[7.01,50.01],[7,50.01],[7,50]]]}}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APark%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Park:1","type":"Park","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","label":{"type":"Property","value":"Green"},"location":{"type":"GeoProperty","value":{"type":"Polygon","coordinates":[[[7,50],[7.01,50],[7.01,50.01],[7,50.01],[7,50]]]}}}'
    headers:
      content-length:
      - '289'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
