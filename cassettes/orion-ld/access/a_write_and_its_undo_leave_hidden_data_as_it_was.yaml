interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '282'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '301'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '106'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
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
        \ \"uptime\":          \"0 d, 1 h, 42 m, 37 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"Thu Dec 31 02:12:58 UTC 2026\",\n  \"compiled_by\":
        \    \"root\",\n  \"compiled_in\":     \"local\",\n  \"release_date\":    \"Thu
        Dec 31 02:12:58 UTC 2026\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '422'
      content-type:
      - application/json
      fiware-correlator:
      - 5baf9656-04ce-11f2-9372-02fc00000001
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=Box,Shelf
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"c"}}]'
    headers:
      content-length:
      - '515'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '316'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Flabel
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":73519}}'
    headers:
      content-length:
      - '195'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23position
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '237'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":73519}}'
    headers:
      content-length:
      - '195'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23position
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '237'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=Box,Shelf
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"c"}}]'
    headers:
      content-length:
      - '515'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Box&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}]'
    headers:
      content-length:
      - '318'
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=https:%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}]'
    headers:
      content-length:
      - '547'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '316'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=100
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=Box,Shelf
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"c"}}]'
    headers:
      content-length:
      - '515'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=https:%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}]'
    headers:
      content-length:
      - '547'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '316'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '316'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"label":{"type":"Property","value":"z"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
    body: '{"label":{"type":"Property","value":"z"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=Box,Shelf
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"z"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","label":{"type":"Property","value":"z"}}]'
    headers:
      content-length:
      - '515'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=https:%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"}}]'
    headers:
      content-length:
      - '547'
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
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '282'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=https:%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"}}]'
    headers:
      content-length:
      - '547'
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
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=100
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"label":{"type":"Property","value":"a"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_access
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"z"}}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
    body: '{"label":{"type":"Property","value":"c"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_access
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A3/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true&type=https:%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}]'
    headers:
      content-length:
      - '547'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '340'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '340'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&q=label.note&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}]'
    headers:
      content-length:
      - '342'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '340'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=https:%2F%2Fdepot.example%2Fns%23owner
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '222'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=holder
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '222'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '340'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}}}'
    headers:
      content-length:
      - '274'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '340'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '379'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","label":{"type":"Property","value":"b","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}}}'
    headers:
      content-length:
      - '274'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '316'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","label":{"type":"Property","value":"a"},"kg":{"type":"Property","value":73519},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '316'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '360'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Shelf&limit=1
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"a"},"https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}'
    headers:
      content-length:
      - '282'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"b","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"}},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '301'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:ngsi-ld:Box:3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","label":{"type":"Property","value":"c"}}'
    headers:
      content-length:
      - '106'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
