interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shelf:1","type":"Shelf","label":{"type":"Property","value":"z","kg":{"type":"Property","value":60417}}}'
    headers:
      content-length:
      - '239'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A1
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shelf:1","type":"Shelf","label":{"type":"Property","value":"z","kg":{"type":"Property","value":60417}}}'
    headers:
      content-length:
      - '239'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shelf:1","type":"Shelf","label":{"type":"Property","value":"z","kg":{"type":"Property","value":60417}}}'
    headers:
      content-length:
      - '200'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A1?attrs=label
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Shelf:1","type":"Shelf","label":{"type":"Property","value":"z","kg":{"type":"Property","value":60417}}}'
    headers:
      content-length:
      - '239'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShelf%3A1
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Shelf:1","type":"Shelf","label":{"type":"Property","value":"z","kg":{"type":"Property","value":60417}}}'
    headers:
      content-length:
      - '200'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:Shelf:1&q=label.kg&limit=1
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
version: 1
