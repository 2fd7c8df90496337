interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 29 m, 45 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"root\",\n  \"compiled_in\":
        \    \"vm\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '375'
      content-type:
      - application/json
      fiware-correlator:
      - 91f4046c-006a-11f2-b626-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '{"@context":"http://127.0.0.1:8087/depot.jsonld","id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","typeName":"Box","entityCount":3,"attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/mass","type":"Attribute","attributeName":"mass","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]}]}'
    headers:
      content-length:
      - '641'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"http://127.0.0.1:8087/depot.jsonld","id":"https://depot.example/ns#Crate","type":"EntityType","typeName":"Box","attributeNames":["mass","kg","spot","holder"]}]'
    headers:
      content-length:
      - '173'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: '{"@context":"http://127.0.0.1:8087/depot.jsonld","id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","typeName":"Box","entityCount":3,"attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/mass","type":"Attribute","attributeName":"mass","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]}]}'
    headers:
      content-length:
      - '641'
      content-type:
      - application/ld+json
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
