interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 38 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - ff7d2572-03e4-11f2-a1a1-02fc00000001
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
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"createdAt\":\"2026-12-30T00:07:21.904Z\",\"modifiedAt\":\"2026-12-30T00:07:21.904Z\",\"label\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:21.904Z\",\"modifiedAt\":\"2026-12-30T00:07:21.904Z\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:21.904Z\",\"modifiedAt\":\"2026-12-30T00:07:21.904Z\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:21.904Z\",\"modifiedAt\":\"2026-12-30T00:07:21.904Z\",\"value\":\"2021-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:07:21.904Z\",\"modifiedAt\":\"2026-12-30T00:07:21.904Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Lamp:2\",\"type\":\"Lamp\",\"createdAt\":\"2026-12-30T00:07:21.915Z\",\"modifiedAt\":\"2026-12-30T00:07:21.915Z\",\"label\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:21.915Z\",\"modifiedAt\":\"2026-12-30T00:07:21.915Z\",\"value\":\"Plaza
        A\xF1il 2\"},\"power\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:21.915Z\",\"modifiedAt\":\"2026-12-30T00:07:21.915Z\",\"value\":25,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T02:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"createdAt\":\"2026-12-30T00:07:21.915Z\",\"modifiedAt\":\"2026-12-30T00:07:21.915Z\",\"value\":\"2022-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"createdAt\":\"2026-12-30T00:07:21.915Z\",\"modifiedAt\":\"2026-12-30T00:07:21.915Z\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.5,50.5]}}}]"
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
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["installed","label","location","power"]}]'
    headers:
      content-length:
      - '205'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&limit=1&count=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}}}]"
    headers:
      content-length:
      - '449'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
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
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}}}]"
    headers:
      content-length:
      - '449'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: "{\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\",\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00.000Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}}}"
    headers:
      content-length:
      - '407'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reports
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
