interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 1 h, 20 m, 18 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 6806d47c-0344-11f2-9a80-02fc00000001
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","createdAt":"2026-12-29T04:57:42.152Z","modifiedAt":"2026-12-29T04:57:42.152Z","https://depot.example/ns#mass":{"type":"Property","createdAt":"2026-12-29T04:57:42.152Z","modifiedAt":"2026-12-29T04:57:42.152Z","value":1,"observedAt":"2026-06-14T08:00:00.000Z"},"https://depot.example/ns#owner":{"type":"Relationship","createdAt":"2026-12-29T04:57:42.152Z","modifiedAt":"2026-12-29T04:57:42.152Z","object":"urn:ngsi-ld:Box:2"},"mass":{"type":"Property","createdAt":"2026-12-29T04:57:42.152Z","modifiedAt":"2026-12-29T04:57:42.152Z","value":100}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","createdAt":"2026-12-29T04:57:42.162Z","modifiedAt":"2026-12-29T04:57:42.162Z","https://depot.example/ns#mass":{"type":"Property","createdAt":"2026-12-29T04:57:42.162Z","modifiedAt":"2026-12-29T04:57:42.162Z","value":3,"observedAt":"2026-06-14T08:00:00.000Z","unitCode":"KGM"},"https://depot.example/ns#position":{"type":"GeoProperty","createdAt":"2026-12-29T04:57:42.162Z","modifiedAt":"2026-12-29T04:57:42.162Z","value":{"type":"Point","coordinates":[7,50]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","createdAt":"2026-12-29T04:57:42.194Z","modifiedAt":"2026-12-29T04:57:42.194Z","mass":{"type":"Property","createdAt":"2026-12-29T04:57:42.194Z","modifiedAt":"2026-12-29T04:57:42.194Z","value":100}}]'
    headers:
      content-length:
      - '1637'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
