interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9092/version
  response:
    body:
      string: '{"instance":"/version","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource version for request ''http://127.0.0.1:9092/version''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '263'
      content-type:
      - application/json
      expires:
      - '0'
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9092/q/info
  response:
    body:
      string: '{"instance":"/q/info","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource q/info for request ''http://127.0.0.1:9092/q/info''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '260'
      content-type:
      - application/json
      expires:
      - '0'
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9092/q/health
  response:
    body:
      string: '{"instance":"/q/health","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource q/health for request ''http://127.0.0.1:9092/q/health''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '266'
      content-type:
      - application/json
      expires:
      - '0'
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/ex/v1/version
  response:
    body:
      string: '{"instance":"/ngsi-ld/ex/v1/version","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource ngsi-ld/ex/v1/version for request ''http://127.0.0.1:9092/ngsi-ld/ex/v1/version''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '305'
      content-type:
      - application/json
      expires:
      - '0'
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:ngsi-ld:Probe:absent
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/entities/urn:ngsi-ld:Probe:absent","status":404,"title":"Entity
        urn:ngsi-ld:Probe:absent does not exist","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '192'
      content-type:
      - application/json
      expires:
      - '0'
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=Sensor&limit=100
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Sensor:c10","urn:ngsi-ld:Sensor:c11","urn:ngsi-ld:Sensor:c12","urn:ngsi-ld:Sensor:c13","urn:ngsi-ld:Sensor:c14","urn:ngsi-ld:Sensor:c15","urn:ngsi-ld:Sensor:c16","urn:ngsi-ld:Sensor:c17","urn:ngsi-ld:Sensor:c18","urn:ngsi-ld:Sensor:c19","urn:ngsi-ld:Sensor:c20","urn:ngsi-ld:Sensor:c21","urn:ngsi-ld:Sensor:c22","urn:ngsi-ld:Sensor:c23","urn:ngsi-ld:Sensor:c24","urn:ngsi-ld:Sensor:c25","urn:ngsi-ld:Sensor:c26","urn:ngsi-ld:Sensor:c27","urn:ngsi-ld:Sensor:c28","urn:ngsi-ld:Sensor:c29","urn:ngsi-ld:Sensor:c30","urn:ngsi-ld:Sensor:c31","urn:ngsi-ld:Sensor:c32","urn:ngsi-ld:Sensor:c33","urn:ngsi-ld:Sensor:c34"]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '626'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Sensor&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Sensor","type":"EntityType","typeName":"Sensor","attributeNames":["floor"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '110'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:a5eecb78-a66c-421a-b000-3f0bdc9b02e6","type":"EntityTypeList","typeList":["Building","Sensor"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '129'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FSensor&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac10?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '203'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":2}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":2}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entityOperations/update
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":2},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ASensor%3Ac10?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '203'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entityOperations/update
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c11","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c12","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c13","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c14","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c15","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c16","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c17","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c18","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c19","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c20","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c21","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c22","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c23","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c24","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c25","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c26","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c27","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c28","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c29","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c30","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c31","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c32","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c33","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Sensor:c34","type":"Sensor","floor":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5101'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Sensor:c10","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c11","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c12","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c13","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c14","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c15","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c16","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c17","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c18","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c19","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c20","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c21","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c22","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c23","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c24","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c25","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c26","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c27","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c28","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c29","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c30","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c31","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c32","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c33","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Sensor:c34","type":"https://campus.example/ns#Sensor","https://campus.example/ns#floor":{"type":"Property","value":1},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '5401'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '25'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Sensor&limit=100
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '["urn:ngsi-ld:Sensor:c10","urn:ngsi-ld:Sensor:c11","urn:ngsi-ld:Sensor:c12","urn:ngsi-ld:Sensor:c13","urn:ngsi-ld:Sensor:c14","urn:ngsi-ld:Sensor:c15","urn:ngsi-ld:Sensor:c16","urn:ngsi-ld:Sensor:c17","urn:ngsi-ld:Sensor:c18","urn:ngsi-ld:Sensor:c19","urn:ngsi-ld:Sensor:c20","urn:ngsi-ld:Sensor:c21","urn:ngsi-ld:Sensor:c22","urn:ngsi-ld:Sensor:c23","urn:ngsi-ld:Sensor:c24","urn:ngsi-ld:Sensor:c25","urn:ngsi-ld:Sensor:c26","urn:ngsi-ld:Sensor:c27","urn:ngsi-ld:Sensor:c28","urn:ngsi-ld:Sensor:c29","urn:ngsi-ld:Sensor:c30","urn:ngsi-ld:Sensor:c31","urn:ngsi-ld:Sensor:c32","urn:ngsi-ld:Sensor:c33","urn:ngsi-ld:Sensor:c34"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entityOperations/delete
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:c10,urn:ngsi-ld:Sensor:c11,urn:ngsi-ld:Sensor:c12,urn:ngsi-ld:Sensor:c13,urn:ngsi-ld:Sensor:c14,urn:ngsi-ld:Sensor:c15,urn:ngsi-ld:Sensor:c16,urn:ngsi-ld:Sensor:c17,urn:ngsi-ld:Sensor:c18,urn:ngsi-ld:Sensor:c19,urn:ngsi-ld:Sensor:c20,urn:ngsi-ld:Sensor:c21,urn:ngsi-ld:Sensor:c22,urn:ngsi-ld:Sensor:c23,urn:ngsi-ld:Sensor:c24,urn:ngsi-ld:Sensor:c25,urn:ngsi-ld:Sensor:c26,urn:ngsi-ld:Sensor:c27,urn:ngsi-ld:Sensor:c28,urn:ngsi-ld:Sensor:c29,urn:ngsi-ld:Sensor:c30,urn:ngsi-ld:Sensor:c31,urn:ngsi-ld:Sensor:c32,urn:ngsi-ld:Sensor:c33,urn:ngsi-ld:Sensor:c34&limit=100&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_changes
      pragma:
      - no-cache
      referrer-policy:
      - no-referrer
      x-frame-options:
      - DENY
      x-xss-protection:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
