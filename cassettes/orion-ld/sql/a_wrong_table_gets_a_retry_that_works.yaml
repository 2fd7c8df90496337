interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 55 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 09aa7e0a-03e5-11f2-b5c1-02fc00000001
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
      - contract_sql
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
      - '5'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamps&limit=1000&count=true&options=sysAttrs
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","typeName":"Park","attributeNames":["label","location"]},{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["checked","fitting","inPark","installed","location","power"]}]'
    headers:
      content-length:
      - '410'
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
      - contract_sql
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
      - contract_sql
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
      - '5'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","typeName":"Park","attributeNames":["label","location"]},{"@context":"http://127.0.0.1:8087/campus.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["checked","fitting","inPark","installed","location","power"]}]'
    headers:
      content-length:
      - '410'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00.000Z"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","value":"2021-03-01"},"checked":{"type":"Property","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","value":{"maker":"Lux","height":1}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:37.081Z","modifiedAt":"2026-12-30T00:07:37.081Z","value":{"type":"Point","coordinates":[7.003,50.005]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Lamp:2","type":"Lamp","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","value":20,"unitCode":"WTT","observedAt":"2026-06-14T02:00:00.000Z"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","value":"2020-03-01"},"checked":{"type":"Property","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","value":{"@type":"DateTime","@value":"2026-01-02T12:00:00Z"}},"fitting":{"type":"Property","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","value":{"maker":"Lux","height":2}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:37.083Z","modifiedAt":"2026-12-30T00:07:37.083Z","value":{"type":"Point","coordinates":[7.006,50.005]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Lamp:3","type":"Lamp","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","value":30,"unitCode":"WTT","observedAt":"2026-06-14T03:00:00.000Z"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","value":"2021-03-01"},"checked":{"type":"Property","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","value":{"@type":"DateTime","@value":"2026-01-03T12:00:00Z"}},"fitting":{"type":"Property","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","value":{"maker":"Lux","height":3}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:37.091Z","modifiedAt":"2026-12-30T00:07:37.091Z","value":{"type":"Point","coordinates":[7.009,50.005]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Lamp:4","type":"Lamp","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","power":{"type":"Property","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","value":40,"unitCode":"WTT","observedAt":"2026-06-14T04:00:00.000Z"},"installed":{"type":"Property","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","value":"2020-03-01"},"checked":{"type":"Property","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","value":{"@type":"DateTime","@value":"2026-01-04T12:00:00Z"}},"fitting":{"type":"Property","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","value":{"maker":"Lux","height":4}},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","createdAt":"2026-12-30T00:07:37.101Z","modifiedAt":"2026-12-30T00:07:37.101Z","value":{"type":"Point","coordinates":[7.012,50.005]}}}]'
    headers:
      content-length:
      - '4677'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&limit=1&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","power":{"type":"Property","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00.000Z"},"installed":{"type":"Property","value":"2021-03-01"},"checked":{"type":"Property","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"maker":"Lux","height":1}},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}}}]'
    headers:
      content-length:
      - '617'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '4'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","power":{"type":"Property","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00.000Z"},"installed":{"type":"Property","value":"2021-03-01"},"checked":{"type":"Property","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"maker":"Lux","height":1}},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}}}]'
    headers:
      content-length:
      - '617'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Lamp:1","type":"Lamp","power":{"type":"Property","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00.000Z"},"installed":{"type":"Property","value":"2021-03-01"},"checked":{"type":"Property","value":{"@type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"maker":"Lux","height":1}},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}}}'
    headers:
      content-length:
      - '575'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_sql
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
