interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 29 m, 53 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"root\",\n  \"compiled_in\":
        \    \"vm\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '375'
      content-type:
      - application/json
      fiware-correlator:
      - 966038c2-006a-11f2-bd42-02fc00000001
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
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
      - '1006'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":[]}]'
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000&offset=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":[]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Zoo","type":"EntityType","typeName":"Zoo","attributeNames":[]}]'
    headers:
      content-length:
      - '389'
      content-type:
      - application/ld+json
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:lamp:0000","type":"Lamp"}]'
    headers:
      content-length:
      - '116'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1005'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Zoo&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:zoo:1","type":"Zoo"}]'
    headers:
      content-length:
      - '111'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
    status:
      code: 200
      message: OK
version: 1
