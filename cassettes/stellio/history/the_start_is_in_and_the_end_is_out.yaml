interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:1ecd31e8-6c23-4e55-b8b6-39c2762fb7a8","type":"EntityTypeList","typeList":["Station"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '119'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_history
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
      - contract_history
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
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=100&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-29T04:51:47.691714Z","modifiedAt":"2026-12-29T04:51:47.691714Z","district":{"type":"Property","value":"north","createdAt":"2026-12-29T04:51:47.691714Z","modifiedAt":"2026-12-29T04:51:47.691714Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '344'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:50:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:42ed2fee-8366-4688-afab-0cbef3ea4c59","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f54e0a71-74a2-416e-bc1a-c6e8dc1c5a30","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:87d4d87b-7e18-4464-a582-106320b04085","observedAt":"2026-06-14T00:40:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '600'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_history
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
      - contract_history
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
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=100&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-29T04:51:47.691714Z","modifiedAt":"2026-12-29T04:51:47.691714Z","district":{"type":"Property","value":"north","createdAt":"2026-12-29T04:51:47.691714Z","modifiedAt":"2026-12-29T04:51:47.691714Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '344'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_history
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:50:00Z&lastN=3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:42ed2fee-8366-4688-afab-0cbef3ea4c59","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f54e0a71-74a2-416e-bc1a-c6e8dc1c5a30","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:87d4d87b-7e18-4464-a582-106320b04085","observedAt":"2026-06-14T00:40:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '600'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_history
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
