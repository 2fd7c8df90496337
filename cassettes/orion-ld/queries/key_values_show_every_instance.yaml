interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 20 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - f4ed8232-03e4-11f2-833e-02fc00000001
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:q:3&limit=20&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:3","type":"Room","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z","name":{"type":"Property","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z","value":"Gamma"},"floor":{"type":"Property","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z","value":true},"temperature":[{"type":"Property","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z","value":15},{"type":"Property","value":30,"datasetId":"urn:q:ceiling","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z"},{"type":"Property","value":16,"datasetId":"urn:q:window","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z"}],"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:06:52.738Z","modifiedAt":"2026-12-30T00:06:52.738Z","value":{"type":"Point","coordinates":[7.1142,50.7]}}}]'
    headers:
      content-length:
      - '1038'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
