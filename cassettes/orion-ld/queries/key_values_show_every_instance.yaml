interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 1 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"root\",\n  \"compiled_in\":
        \    \"vm\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '374'
      content-type:
      - application/json
      fiware-correlator:
      - 9b7953ca-006a-11f2-b05b-02fc00000001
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
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:3","type":"Room","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z","name":{"type":"Property","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z","value":"Gamma"},"floor":{"type":"Property","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z","value":true},"temperature":[{"type":"Property","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z","value":15},{"type":"Property","value":30,"datasetId":"urn:q:ceiling","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z"},{"type":"Property","value":16,"datasetId":"urn:q:window","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z"}],"location":{"type":"GeoProperty","createdAt":"2026-12-25T13:53:43.772Z","modifiedAt":"2026-12-25T13:53:43.772Z","value":{"type":"Point","coordinates":[7.1142,50.7]}}}]'
    headers:
      content-length:
      - '1038'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
    status:
      code: 200
      message: OK
version: 1
