interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fsite&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:2","type":"Tub","site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}}]'
    headers:
      content-length:
      - '234'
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ATub%3A2?attrs=site
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:2","type":"Tub","site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}}'
    headers:
      content-length:
      - '232'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_names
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fmass&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","mass":{"type":"Property","value":100}}]'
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
        \ \"uptime\":          \"0 d, 0 h, 23 m, 36 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 5b514dd2-04e5-11f2-80c6-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=mass
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","mass":{"type":"Property","value":100}}'
    headers:
      content-length:
      - '195'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_names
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
      - '6'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/depot.jsonld","id":"https://depot.example/ns#Crate","type":"EntityType","typeName":"Box","attributeNames":["mass","kg","spot","holder"]},{"@context":"http://127.0.0.1:8087/depot.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Tub","type":"EntityType","typeName":"Tub","attributeNames":["kg","mass","site","beside"]}]'
    headers:
      content-length:
      - '363'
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&attrs=mass,site,name&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:1","type":"Tub","mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00.000Z"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":{"type":"Property","value":3,"observedAt":"2026-06-14T08:00:00.000Z","unitCode":"KGM"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}}]'
    headers:
      content-length:
      - '562'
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&attrs=mass&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:1","type":"Tub","mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00.000Z"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":{"type":"Property","value":3,"observedAt":"2026-06-14T08:00:00.000Z","unitCode":"KGM"}}]'
    headers:
      content-length:
      - '486'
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
