interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types/Room
  response:
    body:
      string: '{"id":"https://campus.example/ns#Room","type":"EntityTypeInfo","typeName":"Room","entityCount":3,"attributeDetails":[{"id":"https://campus.example/ns#temperature","type":"Attribute","attributeName":"temperature","attributeTypes":["Property"]}]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '244'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Room&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Room:3","type":"Room","temperature":{"type":"Property","value":32},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '616'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":1,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":1,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '835'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://campus.example/ns#Room","type":"EntityType","typeName":"Room","attributeNames":["temperature"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '112'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:daad5083-12f4-43e2-bdca-2e95118eb444","type":"EntityTypeList","typeList":["Room"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '116'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Room&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Room&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":4,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":4,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '835'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":6,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":6,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '835'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1","status":404,"title":"Entity
        urn:ngsi-ld:Room:1 does not exist or has none of the requested attributes:
        [https://campus.example/ns#floor]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '261'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?id=urn:ngsi-ld:Room:1&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":11,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":10,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":13,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":12,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":13,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":12,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:7185750b-2dc9-41cc-bb80-68c3363ff6a8","type":"EntityTypeList","typeList":["https://campus.example/ns#Room"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '142'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&type=Room,https:%2F%2Fcampus.example%2Fns%23Room&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '411'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["move","https://campus.example/ns#floor"]}],"operations":["updateOps"],"status":"ok","timesSent":14,"@context":["https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room"}],"propertyNames":["https://campus.example/ns#name"]}],"operations":["updateOps"],"status":"ok","timesSent":13,"@context":["https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '865'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:2412f9e2-b75b-47b6-ae81-e537e7559044","type":"EntityTypeList","typeList":["https://campus.example/ns#Room"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '142'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Room:2","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":26},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '435'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":15,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":14,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":15,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":14,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:fd11f2bb-4b96-4a95-a413-b3600ce7f308","type":"EntityTypeList","typeList":["https://campus.example/ns#Room"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '142'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1&type=Room,https:%2F%2Fcampus.example%2Fns%23Room&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","temperature":{"type":"Property","value":20},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":20},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":18,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":17,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/subscriptions?limit=100
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/subscriptions","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource ngsi-ld/v1/subscriptions for request ''http://127.0.0.1:9092/ngsi-ld/v1/subscriptions?limit=100''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '324'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":18,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":17,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:dc3538a2-ce25-48f6-81f9-32361e942469","type":"EntityTypeList","typeList":["https://campus.example/ns#Room"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '142'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:2&type=Room,https:%2F%2Fcampus.example%2Fns%23Room&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:2","type":"Room","temperature":{"type":"Property","value":26},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '204'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:2","type":"https://campus.example/ns#Room","https://campus.example/ns#temperature":{"type":"Property","value":26},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '216'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:ContextSourceRegistration:agent","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"exclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["move","floor"]}],"operations":["updateOps"],"status":"ok","timesSent":18,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},
        {"id":"urn:ngsi-ld:ContextSourceRegistration:twin","endpoint":"http://127.0.0.1:8087","type":"ContextSourceRegistration","mode":"inclusive","information":[{"entities":[{"id":"urn:ngsi-ld:Room:1","type":"Room"}],"propertyNames":["name"]}],"operations":["updateOps"],"status":"ok","timesSent":17,"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '837'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/subscriptions?limit=100
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/subscriptions","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource ngsi-ld/v1/subscriptions for request ''http://127.0.0.1:9092/ngsi-ld/v1/subscriptions?limit=100''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '324'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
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
version: 1
