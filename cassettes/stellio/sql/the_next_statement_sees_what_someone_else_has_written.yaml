interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:8083/version
  response:
    body:
      string: '{"instance":"/version","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource version for request ''http://127.0.0.1:8083/version''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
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
    uri: http://127.0.0.1:8083/q/info
  response:
    body:
      string: '{"instance":"/q/info","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource q/info for request ''http://127.0.0.1:8083/q/info''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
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
    uri: http://127.0.0.1:8083/q/health
  response:
    body:
      string: '{"instance":"/q/health","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource q/health for request ''http://127.0.0.1:8083/q/health''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/ex/v1/version
  response:
    body:
      string: '{"instance":"/ngsi-ld/ex/v1/version","status":500,"title":"org.springframework.web.reactive.resource.NoResourceFoundException:
        404 NOT_FOUND \"No static resource ngsi-ld/ex/v1/version for request ''http://127.0.0.1:8083/ngsi-ld/ex/v1/version''.\"","type":"https://uri.etsi.org/ngsi-ld/errors/InternalError"}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities/urn:ngsi-ld:Probe:absent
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1366'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: PATCH
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1/attrs
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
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
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","flow":{"type":"Property","value":0},"note":{"type":"Property","value":"new"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '201'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1367'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1367'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: DELETE
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:2/attrs/note
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","flow":{"type":"Property","value":0},"note":{"type":"Property","value":"new"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '201'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1241'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1241'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
    body: '{"id":"urn:ngsi-ld:Valve:3","type":"Valve","flow":{"type":"Property","value":3},"note":{"type":"Property","value":"new"}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_sql
    method: POST
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '0'
      expires:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:ngsi-ld:Valve:3
      ngsild-tenant:
      - contract_sql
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
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","flow":{"type":"Property","value":0},"note":{"type":"Property","value":"new"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '201'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1696'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:25.301748Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.728513Z","modifiedAt":"2026-12-29T04:53:24.728513Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1696'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '4'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: DELETE
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","flow":{"type":"Property","value":0},"note":{"type":"Property","value":"new"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '201'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1240'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1240'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:24.705999Z","modifiedAt":"2026-12-29T04:53:24.705999Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:25.413314Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-29T04:53:24.751116Z","modifiedAt":"2026-12-29T04:53:24.751116Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-29T04:53:25.503120Z","modifiedAt":"2026-12-29T04:53:25.503120Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1240'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_sql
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
