interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9090/version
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
    uri: http://127.0.0.1:9090/q/info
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
    uri: http://127.0.0.1:9090/q/health
  response:
    body:
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":27081752,"residentBytes":63385600},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamps&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:d4f2f258-c336-40f2-b7c4-5e78c1836d32","type":"EntityTypeList","@context":"http://127.0.0.1:8087/campus.jsonld","typeList":["Lamp","Park"]}'
    headers:
      content-length:
      - '172'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-29T04:56:21.670Z","modifiedAt":"2026-12-29T04:56:21.670Z","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"createdAt":"2026-12-29T04:56:21.670Z","fitting":{"type":"Property","createdAt":"2026-12-29T04:56:21.670Z","modifiedAt":"2026-12-29T04:56:21.670Z","value":{"height":1,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:56:21.670Z","modifiedAt":"2026-12-29T04:56:21.670Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-29T04:56:21.670Z","modifiedAt":"2026-12-29T04:56:21.670Z","value":"2021-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-29T04:56:21.670Z","modifiedAt":"2026-12-29T04:56:21.670Z","value":{"type":"Point","coordinates":[7.003,50.005]}},"modifiedAt":"2026-12-29T04:56:21.670Z","power":{"type":"Property","createdAt":"2026-12-29T04:56:21.670Z","modifiedAt":"2026-12-29T04:56:21.670Z","observedAt":"2026-06-14T01:00:00Z","unitCode":"WTT","value":10}},{"id":"urn:ngsi-ld:Lamp:2","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-29T04:56:21.671Z","modifiedAt":"2026-12-29T04:56:21.671Z","value":{"@type":"DateTime","@value":"2026-01-02T12:00:00Z"}},"createdAt":"2026-12-29T04:56:21.671Z","fitting":{"type":"Property","createdAt":"2026-12-29T04:56:21.671Z","modifiedAt":"2026-12-29T04:56:21.671Z","value":{"height":2,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:56:21.671Z","modifiedAt":"2026-12-29T04:56:21.671Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-29T04:56:21.671Z","modifiedAt":"2026-12-29T04:56:21.671Z","value":"2020-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-29T04:56:21.671Z","modifiedAt":"2026-12-29T04:56:21.671Z","value":{"type":"Point","coordinates":[7.006,50.005]}},"modifiedAt":"2026-12-29T04:56:21.671Z","power":{"type":"Property","createdAt":"2026-12-29T04:56:21.671Z","modifiedAt":"2026-12-29T04:56:21.671Z","observedAt":"2026-06-14T02:00:00Z","unitCode":"WTT","value":20}},{"id":"urn:ngsi-ld:Lamp:3","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-29T04:56:21.672Z","modifiedAt":"2026-12-29T04:56:21.672Z","value":{"@type":"DateTime","@value":"2026-01-03T12:00:00Z"}},"createdAt":"2026-12-29T04:56:21.672Z","fitting":{"type":"Property","createdAt":"2026-12-29T04:56:21.672Z","modifiedAt":"2026-12-29T04:56:21.672Z","value":{"height":3,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:56:21.672Z","modifiedAt":"2026-12-29T04:56:21.672Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-29T04:56:21.672Z","modifiedAt":"2026-12-29T04:56:21.672Z","value":"2021-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-29T04:56:21.672Z","modifiedAt":"2026-12-29T04:56:21.672Z","value":{"type":"Point","coordinates":[7.009,50.005]}},"modifiedAt":"2026-12-29T04:56:21.672Z","power":{"type":"Property","createdAt":"2026-12-29T04:56:21.672Z","modifiedAt":"2026-12-29T04:56:21.672Z","observedAt":"2026-06-14T03:00:00Z","unitCode":"WTT","value":30}},{"id":"urn:ngsi-ld:Lamp:4","type":"Lamp","@context":"http://127.0.0.1:8087/campus.jsonld","checked":{"type":"Property","createdAt":"2026-12-29T04:56:21.673Z","modifiedAt":"2026-12-29T04:56:21.673Z","value":{"@type":"DateTime","@value":"2026-01-04T12:00:00Z"}},"createdAt":"2026-12-29T04:56:21.673Z","fitting":{"type":"Property","createdAt":"2026-12-29T04:56:21.673Z","modifiedAt":"2026-12-29T04:56:21.673Z","value":{"height":4,"maker":"Lux"}},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:56:21.673Z","modifiedAt":"2026-12-29T04:56:21.673Z","object":"urn:ngsi-ld:Park:1"},"installed":{"type":"Property","createdAt":"2026-12-29T04:56:21.673Z","modifiedAt":"2026-12-29T04:56:21.673Z","value":"2020-03-01"},"location":{"type":"GeoProperty","createdAt":"2026-12-29T04:56:21.673Z","modifiedAt":"2026-12-29T04:56:21.673Z","value":{"type":"Point","coordinates":[7.012,50.005]}},"modifiedAt":"2026-12-29T04:56:21.673Z","power":{"type":"Property","createdAt":"2026-12-29T04:56:21.673Z","modifiedAt":"2026-12-29T04:56:21.673Z","observedAt":"2026-06-14T04:00:00Z","unitCode":"WTT","value":40}}]'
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
version: 1
