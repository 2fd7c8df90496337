interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:EntityTypeList:587905b4-04e5-11f2-8b8f-02fc00000001","type":"EntityTypeList","typeList":["Station"]}'
    headers:
      content-length:
      - '197'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 23 m, 32 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 58799d94-04e5-11f2-8b8f-02fc00000001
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-31T06:42:26.681Z","modifiedAt":"2026-12-31T06:42:26.681Z","district":{"type":"Property","createdAt":"2026-12-31T06:42:26.681Z","modifiedAt":"2026-12-31T06:42:26.681Z","value":"north"}}]'
    headers:
      content-length:
      - '332'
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
      ngsild-tenant:
      - contract_history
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
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/OperationNotSupported","title":"Not
        Implemented in Orion-LD, please use Mintaka for this operation","detail":"/ngsi-ld/v1/temporal/entities/*"}'
    headers:
      content-length:
      - '188'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 501
      message: Not Implemented
version: 1
