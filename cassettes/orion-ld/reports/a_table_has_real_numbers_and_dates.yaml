interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 1 h, 20 m, 29 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 6e5e7aa0-0344-11f2-bb23-02fc00000001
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"createdAt\":\"2026-12-29T04:58:04.077Z\",\"modifiedAt\":\"2026-12-29T04:58:04.077Z\",\"label\":{\"type\":\"Property\",\"createdAt\":\"2026-12-29T04:58:04.077Z\",\"modifiedAt\":\"2026-12-29T04:58:04.077Z\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"createdAt\":\"2026-12-29T04:58:04.077Z\",\"modifiedAt\":\"2026-12-29T04:58:04.077Z\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"createdAt\":\"2026-12-29T04:58:04.077Z\",\"modifiedAt\":\"2026-12-29T04:58:04.077Z\",\"value\":\"2021-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-29T04:58:04.077Z\",\"modifiedAt\":\"2026-12-29T04:58:04.077Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Lamp:2\",\"type\":\"Lamp\",\"createdAt\":\"2026-12-29T04:58:04.105Z\",\"modifiedAt\":\"2026-12-29T04:58:04.105Z\",\"label\":{\"type\":\"Property\",\"createdAt\":\"2026-12-29T04:58:04.105Z\",\"modifiedAt\":\"2026-12-29T04:58:04.105Z\",\"value\":\"Plaza
        A\xF1il 2\"},\"power\":{\"type\":\"Property\",\"createdAt\":\"2026-12-29T04:58:04.105Z\",\"modifiedAt\":\"2026-12-29T04:58:04.105Z\",\"value\":25,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T02:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"createdAt\":\"2026-12-29T04:58:04.105Z\",\"modifiedAt\":\"2026-12-29T04:58:04.105Z\",\"value\":\"2022-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-29T04:58:04.105Z\",\"modifiedAt\":\"2026-12-29T04:58:04.105Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.5,50.5]}}}]"
    headers:
      content-length:
      - '1684'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
