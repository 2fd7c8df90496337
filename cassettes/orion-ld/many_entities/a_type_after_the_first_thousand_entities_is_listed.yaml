interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 28 m, 59 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - c4322210-03e4-11f2-80a1-02fc00000001
    http_version: HTTP/1.1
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
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?limit=1000
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:EntityTypeList:c439416c-03e4-11f2-80a1-02fc00000001","type":"EntityTypeList","typeList":["Lamp"]}'
    headers:
      content-length:
      - '194'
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
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '1005'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?limit=1000&offset=1006
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:EntityTypeList:c43e4dd8-03e4-11f2-80a1-02fc00000001","type":"EntityTypeList","typeList":[]}'
    headers:
      content-length:
      - '188'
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
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?limit=1000&offset=1000
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:EntityTypeList:c44274c6-03e4-11f2-80a1-02fc00000001","type":"EntityTypeList","typeList":["Lamp","Zoo"]}'
    headers:
      content-length:
      - '200'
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
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000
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
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Lamp&limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '1005'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Zoo&limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types/Lamp
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityTypeInfo","typeName":"Lamp","entityCount":1005,"attributeDetails":[{"id":"https://uri.etsi.org/ngsi-ld/default-context/watts","type":"Attribute","attributeName":"watts","attributeTypes":["Property"]}]}'
    headers:
      content-length:
      - '351'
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
      - contract_many_entities
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types/Zoo
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Zoo","type":"EntityTypeInfo","typeName":"Zoo","entityCount":1,"attributeDetails":[]}'
    headers:
      content-length:
      - '214'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
