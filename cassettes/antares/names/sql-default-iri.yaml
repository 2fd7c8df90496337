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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23375160,"residentBytes":31727616},"status":"UP","store":"memory","version":"0.1.0"}'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","@context":"http://127.0.0.1:8087/depot.jsonld","beside":{"type":"Relationship","createdAt":"2026-12-30T00:06:07.739Z","modifiedAt":"2026-12-30T00:06:07.739Z","object":"urn:ngsi-ld:Tub:2"},"createdAt":"2026-12-30T00:06:07.739Z","kg":{"type":"Property","createdAt":"2026-12-30T00:06:07.739Z","modifiedAt":"2026-12-30T00:06:07.739Z","value":100},"mass":{"type":"Property","createdAt":"2026-12-30T00:06:07.739Z","modifiedAt":"2026-12-30T00:06:07.739Z","observedAt":"2026-06-14T08:00:00Z","value":1},"modifiedAt":"2026-12-30T00:06:07.739Z"},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-30T00:06:07.741Z","mass":{"type":"Property","createdAt":"2026-12-30T00:06:07.741Z","modifiedAt":"2026-12-30T00:06:07.741Z","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"modifiedAt":"2026-12-30T00:06:07.741Z","site":{"type":"GeoProperty","createdAt":"2026-12-30T00:06:07.741Z","modifiedAt":"2026-12-30T00:06:07.741Z","value":{"type":"Point","coordinates":[7,50]}}},{"id":"urn:ngsi-ld:Tub:3","type":"Tub","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-30T00:06:07.742Z","kg":{"type":"Property","createdAt":"2026-12-30T00:06:07.742Z","modifiedAt":"2026-12-30T00:06:07.742Z","value":100},"modifiedAt":"2026-12-30T00:06:07.742Z"}]'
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
version: 1
