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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:cb3e3e32-a14c-4c42-87d8-789667a0f229","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:00:00Z&lastN=4
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b71eddc6-bce1-4c52-b7db-9e24ef0e3f23","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c77bfcc1-8165-488d-a201-b0ec37d9140f","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:253c8e84-bd53-4d22-907b-103e8e8b1ab1","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:184878e2-0b69-47a6-afbb-d5325bb8840f","observedAt":"2026-06-14T01:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '756'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-13T23:59:59.999Z&endTimeAt=2026-06-14T02:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b37da24d-ae0f-4ca7-81c5-5185d4d73859","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b293bc06-b88b-47a5-92c0-16aa7def1e0b","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:42ed2fee-8366-4688-afab-0cbef3ea4c59","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f54e0a71-74a2-416e-bc1a-c6e8dc1c5a30","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:87d4d87b-7e18-4464-a582-106320b04085","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:206eb677-3d9a-4c5c-b8e2-ed5d96e453e1","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:96103ed8-e640-42ab-ac43-72ba3f9de80f","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f02aeecd-a90f-4ed8-9d83-5f8306e4ec9e","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b71eddc6-bce1-4c52-b7db-9e24ef0e3f23","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c77bfcc1-8165-488d-a201-b0ec37d9140f","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:253c8e84-bd53-4d22-907b-103e8e8b1ab1","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:184878e2-0b69-47a6-afbb-d5325bb8840f","observedAt":"2026-06-14T01:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2001'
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
