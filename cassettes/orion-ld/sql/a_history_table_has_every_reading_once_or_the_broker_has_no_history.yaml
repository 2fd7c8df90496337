interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 1 h, 20 m, 33 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 708df6c0-0344-11f2-8ddb-02fc00000001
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:58:07.971Z","modifiedAt":"2026-12-29T04:58:07.971Z","site":{"type":"Property","createdAt":"2026-12-29T04:58:07.971Z","modifiedAt":"2026-12-29T04:58:07.971Z","value":"a"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:58:07.972Z","modifiedAt":"2026-12-29T04:58:07.972Z","site":{"type":"Property","createdAt":"2026-12-29T04:58:07.972Z","modifiedAt":"2026-12-29T04:58:07.972Z","value":"b"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:58:07.974Z","modifiedAt":"2026-12-29T04:58:07.974Z","site":{"type":"Property","createdAt":"2026-12-29T04:58:07.974Z","modifiedAt":"2026-12-29T04:58:07.974Z","value":"c"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:58:07.975Z","modifiedAt":"2026-12-29T04:58:07.975Z","site":{"type":"Property","createdAt":"2026-12-29T04:58:07.975Z","modifiedAt":"2026-12-29T04:58:07.975Z","value":"d"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:58:07.976Z","modifiedAt":"2026-12-29T04:58:07.976Z","site":{"type":"Property","createdAt":"2026-12-29T04:58:07.976Z","modifiedAt":"2026-12-29T04:58:07.976Z","value":"e"}}]'
    headers:
      content-length:
      - '1596'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '5'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/OperationNotSupported","title":"Not
        Implemented in Orion-LD, please use Mintaka for this operation","detail":"/ngsi-ld/v1/temporal/entities"}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 501
      message: Not Implemented
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000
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
