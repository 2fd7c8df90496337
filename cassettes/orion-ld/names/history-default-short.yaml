interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 23 m, 33 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 59249690-04e5-11f2-aa6d-02fc00000001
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Tub&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:1","type":"Tub","createdAt":"2026-12-31T06:42:28.699Z","modifiedAt":"2026-12-31T06:42:28.699Z","mass":{"type":"Property","createdAt":"2026-12-31T06:42:28.699Z","modifiedAt":"2026-12-31T06:42:28.699Z","value":1,"observedAt":"2026-06-14T08:00:00.000Z"},"beside":{"type":"Relationship","createdAt":"2026-12-31T06:42:28.699Z","modifiedAt":"2026-12-31T06:42:28.699Z","object":"urn:ngsi-ld:Tub:2"},"kg":{"type":"Property","createdAt":"2026-12-31T06:42:28.699Z","modifiedAt":"2026-12-31T06:42:28.699Z","value":100}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:2","type":"Tub","createdAt":"2026-12-31T06:42:28.702Z","modifiedAt":"2026-12-31T06:42:28.702Z","mass":{"type":"Property","createdAt":"2026-12-31T06:42:28.702Z","modifiedAt":"2026-12-31T06:42:28.702Z","value":3,"observedAt":"2026-06-14T08:00:00.000Z","unitCode":"KGM"},"site":{"type":"GeoProperty","createdAt":"2026-12-31T06:42:28.702Z","modifiedAt":"2026-12-31T06:42:28.702Z","value":{"type":"Point","coordinates":[7,50]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:3","type":"Tub","createdAt":"2026-12-31T06:42:28.704Z","modifiedAt":"2026-12-31T06:42:28.704Z","kg":{"type":"Property","createdAt":"2026-12-31T06:42:28.704Z","modifiedAt":"2026-12-31T06:42:28.704Z","value":100}}]'
    headers:
      content-length:
      - '1566'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities?type=Tub&attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&offset=0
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types
  response:
    body:
      string: '{"@context":"http://127.0.0.1:8087/depot.jsonld","id":"urn:ngsi-ld:EntityTypeList:592c2054-04e5-11f2-aa6d-02fc00000001","type":"EntityTypeList","typeList":["Box","Tub"]}'
    headers:
      content-length:
      - '169'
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
        \ \"uptime\":          \"0 d, 0 h, 23 m, 33 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 592c9e12-04e5-11f2-aa6d-02fc00000001
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
