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
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone","status":404,"title":"Entity
        urn:ngsi-ld:HistoryProbe:none does not exist","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '217'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/types/Well","status":404,"title":"Type https://uri.etsi.org/ngsi-ld/default-context/Well
        does not exist","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '192'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Well&limit=1&count=true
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
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2","status":404,"title":"Entity
        urn:ngsi-ld:Well:w2 does not exist","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '197'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1","status":404,"title":"Entity
        urn:ngsi-ld:Well:w1 does not exist","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '197'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=100&count=true&local=true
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
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone","status":404,"title":"Entity
        urn:ngsi-ld:HistoryProbe:none does not exist","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '217'
      content-type:
      - application/json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"id":"https://uri.etsi.org/ngsi-ld/default-context/Well","type":"EntityTypeInfo","typeName":"Well","entityCount":2,"attributeDetails":[{"id":"https://uri.etsi.org/ngsi-ld/default-context/level","type":"Attribute","attributeName":"level","attributeTypes":["Property"]}]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '270'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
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
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":{"type":"Property","value":9,"observedAt":"2026-06-01T00:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":{"type":"Property","value":9,"observedAt":"2026-06-01T00:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '391'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
    body: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":[{"type":"Property","value":3,"observedAt":"2026-02-13T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
    body: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":[{"type":"Property","value":1.5,"observedAt":"2026-02-01T07:00:00Z"},{"type":"Property","value":1.75,"observedAt":"2026-02-13T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":[{"type":"Property","value":3,"instanceId":"urn:ngsi-ld:Instance:ac90e9e5-ad18-4591-b3c0-aa581143c73e","observedAt":"2026-02-13T07:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '269'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":[{"type":"Property","value":1.5,"instanceId":"urn:ngsi-ld:Instance:2085407b-7429-4bd7-85c7-6921a15bdcbd","observedAt":"2026-02-01T07:00:00Z"},{"type":"Property","value":1.75,"instanceId":"urn:ngsi-ld:Instance:7c37cb74-36ca-4fda-90e9-66e51b779edb","observedAt":"2026-02-13T07:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '413'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":{"type":"Property","value":9,"observedAt":"2026-06-01T00:00:00Z"}}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '116'
      content-type:
      - application/json
      expires:
      - '0'
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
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
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2&limit=100&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w2","type":"Well","createdAt":"2026-12-31T06:44:10.601272Z","modifiedAt":"2026-12-31T06:44:10.771648Z","level":{"type":"Property","value":9,"createdAt":"2026-12-31T06:44:10.601272Z","modifiedAt":"2026-12-31T06:44:10.601272Z","observedAt":"2026-06-01T00:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '366'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '120'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":[{"type":"Property","value":9,"instanceId":"urn:ngsi-ld:Instance:575d24e6-f710-48d7-a46f-edbb074b3f71","observedAt":"2026-06-01T00:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '269'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":[{"type":"Property","value":9,"instanceId":"urn:ngsi-ld:Instance:575d24e6-f710-48d7-a46f-edbb074b3f71","observedAt":"2026-06-01T00:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '269'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":[{"type":"Property","value":3,"instanceId":"urn:ngsi-ld:Instance:ac90e9e5-ad18-4591-b3c0-aa581143c73e","observedAt":"2026-02-13T07:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '269'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_imports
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
      - contract_imports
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
      - contract_imports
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":{"type":"Property","value":9,"observedAt":"2026-06-01T00:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '196'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_imports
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
