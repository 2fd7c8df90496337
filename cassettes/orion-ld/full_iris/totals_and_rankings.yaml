interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":1}}]'
    headers:
      content-length:
      - '193'
      content-type:
      - application/ld+json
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
        \ \"uptime\":          \"0 d, 0 h, 29 m, 44 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"root\",\n  \"compiled_in\":
        \    \"vm\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '375'
      content-type:
      - application/json
      fiware-correlator:
      - 9149bb60-006a-11f2-aab1-02fc00000001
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
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":1},"mass":{"type":"Property","value":100},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","kg":{"type":"Property","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","mass":{"type":"Property","value":200}}]'
    headers:
      content-length:
      - '758'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":1},"mass":{"type":"Property","value":100},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","kg":{"type":"Property","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","mass":{"type":"Property","value":200}}]'
    headers:
      content-length:
      - '758'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":1},"mass":{"type":"Property","value":100},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","kg":{"type":"Property","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","mass":{"type":"Property","value":200}}]'
    headers:
      content-length:
      - '758'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":1},"mass":{"type":"Property","value":100},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","kg":{"type":"Property","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","mass":{"type":"Property","value":200}}]'
    headers:
      content-length:
      - '758'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
      - contract_full_iris
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:1","type":"Box","kg":{"type":"Property","value":1},"mass":{"type":"Property","value":100},"holder":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:2","type":"Box","kg":{"type":"Property","value":3},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}}},{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Box:3","type":"Box","mass":{"type":"Property","value":200}}]'
    headers:
      content-length:
      - '758'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    status:
      code: 200
      message: OK
version: 1
