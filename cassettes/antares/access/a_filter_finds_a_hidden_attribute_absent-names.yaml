interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/info
  response:
    body:
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23919120,"residentBytes":31977472},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&q=%28fiwareMcpAbsent%3E1%7CfiwareMcpAbsent%5B%40value%5D%3E1%29&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=holder&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}'
    headers:
      content-length:
      - '271'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=https:%2F%2Fdepot.example%2Fns%23owner
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"}}'
    headers:
      content-length:
      - '153'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Flabel
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}'
    headers:
      content-length:
      - '205'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=holder,label
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}'
    headers:
      content-length:
      - '271'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?limit=1&offset=1&type=Box>; rel="next";type="application/json"
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#mass":{"type":"Property","value":73519},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}},"label":{"type":"Property","value":"a"}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=fiwareMcpAbsent&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","https://depot.example/ns#mass":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}'
    headers:
      content-length:
      - '271'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&q=label.note&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&q=%28%28fiwareMcpAbsent%3E1%7CfiwareMcpAbsent%5B%40value%5D%3E1%29%7C%28label%3B%21fiwareMcpAbsent%29%29&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=fiwareMcpAbsent&limit=1&type=Box,Shelf
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=fiwareMcpAbsent&limit=1&type=Box,Shelf
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=fiwareMcpAbsent&limit=1&type=Box,Shelf
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&attrs=fiwareMcpAbsent&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=fiwareMcpAbsent&limit=1&type=Box,Shelf
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=fiwareMcpAbsent&limit=1&type=Box,Shelf
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&q=holder&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Payslip:1&pick=id,type,scope,label&limit=1000&count=true&local=true&type=Box,Shelf
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true&attrs=fiwareMcpAbsent
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Payslip&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"secret"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Payslip:1","type":"Payslip","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","label":{"type":"Property","value":"secret"}}'
    headers:
      content-length:
      - '170'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=fiwareMcpAbsent&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=fiwareMcpAbsent&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Box
  response:
    body:
      string: '{"id":"https://depot.example/ns#Crate","type":"EntityTypeInfo","@context":"http://127.0.0.1:8087/depot.jsonld","attributeDetails":[{"id":"https://depot.example/ns#mass","type":"Attribute","attributeName":"kg","attributeTypes":["Property"]},{"id":"https://depot.example/ns#owner","type":"Attribute","attributeName":"holder","attributeTypes":["Relationship"]},{"id":"https://depot.example/ns#position","type":"Attribute","attributeName":"spot","attributeTypes":["GeoProperty"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/label","type":"Attribute","attributeName":"label","attributeTypes":["Property"]}],"entityCount":3,"typeName":"Box"}'
    headers:
      content-length:
      - '643'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Shelf
  response:
    body:
      string: '{"detail":"no entities of type Shelf","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Shelf&limit=1
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&q=%28%28fiwareMcpAbsent%3E1%7CfiwareMcpAbsent%5B%40value%5D%3E1%29%7C%28%28label%3D%3D%22c%22..%22c%22%7Clabel%5B%40value%5D%3D%3D%22c%22..%22c%22%7Clabel%5B%2A%5D%3D%3D%22c%22..%22c%22%29%7Clabel%3D%3D%22c%22%7Clabel~%3D%22urn:%5E%7C%5B%2F%23:%5Dc%24%22%29%29&limit=100&count=true&expandValues=label
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&q=%28%28label.note%3D%3D%22n%22..%22n%22%7Clabel.note%5B%40value%5D%3D%3D%22n%22..%22n%22%7Clabel.note%5B%2A%5D%3D%3D%22n%22..%22n%22%29%7Clabel.note%3D%3D%22n%22%7Clabel.note~%3D%22urn:%5E%7C%5B%2F%23:%5Dn%24%22%7C%28label%3B%21label.note%29%29&limit=1000&count=true&expandValues=label
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","kg":{"type":"Property","value":73519},"label":{"type":"Property","value":"a"},"spot":{"type":"GeoProperty","value":{"type":"Point","coordinates":[13.4,52.5]}}},{"id":"urn:ngsi-ld:Box:2","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","holder":{"type":"Relationship","object":"urn:ngsi-ld:Payslip:1"},"label":{"type":"Property","kg":{"type":"Property","value":48213},"note":{"type":"Property","value":"n"},"value":"b"}},{"id":"urn:ngsi-ld:Box:3","type":"Box","@context":"http://127.0.0.1:8087/depot.jsonld","label":{"type":"Property","value":"c"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=0&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_access
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
