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
      string: '{"commit":"unknown","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":26676696,"residentBytes":64077824},"status":"UP","store":"memory","version":"0.1.0"}'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-29T04:55:59.397Z","holder":{"type":"Relationship","createdAt":"2026-12-29T04:55:59.397Z","modifiedAt":"2026-12-29T04:55:59.397Z","object":"urn:ngsi-ld:Box:2"},"kg":{"type":"Property","createdAt":"2026-12-29T04:55:59.397Z","modifiedAt":"2026-12-29T04:55:59.397Z","observedAt":"2026-06-14T08:00:00Z","value":1},"mass":{"type":"Property","createdAt":"2026-12-29T04:55:59.397Z","modifiedAt":"2026-12-29T04:55:59.397Z","value":100},"modifiedAt":"2026-12-29T04:55:59.397Z"},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-29T04:55:59.398Z","kg":{"type":"Property","createdAt":"2026-12-29T04:55:59.398Z","modifiedAt":"2026-12-29T04:55:59.398Z","observedAt":"2026-06-14T08:00:00Z","unitCode":"KGM","value":3},"modifiedAt":"2026-12-29T04:55:59.398Z","spot":{"type":"GeoProperty","createdAt":"2026-12-29T04:55:59.398Z","modifiedAt":"2026-12-29T04:55:59.398Z","value":{"type":"Point","coordinates":[7,50]}}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","createdAt":"2026-12-29T04:55:59.399Z","mass":{"type":"Property","createdAt":"2026-12-29T04:55:59.399Z","modifiedAt":"2026-12-29T04:55:59.399Z","value":100},"modifiedAt":"2026-12-29T04:55:59.399Z"}]'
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
version: 1
