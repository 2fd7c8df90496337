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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["checked","fitting","inPark","installed","location","power"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","typeName":"Park","attributeNames":["label","location"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Valve","type":"EntityType","typeName":"Valve","attributeNames":["flow","note"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '444'
      content-type:
      - application/ld+json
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
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:7c7f3c60-3a7d-4ef7-b7fe-8e11ce3cea71","type":"EntityTypeList","typeList":["Lamp","Park","Valve"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '131'
      content-type:
      - application/ld+json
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
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:14.738274Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:14.738274Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:14.738274Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1/attrs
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:16.674429Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:16.674429Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:14.738274Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:2/attrs/note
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:16.674429Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:16.674429Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:14.738274Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:16.908622Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:1","type":"Valve","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:16.674429Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:16.674429Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.738274Z","modifiedAt":"2026-12-30T00:15:14.738274Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:16.908622Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-30T00:15:17.119774Z","modifiedAt":"2026-12-30T00:15:17.119774Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-30T00:15:17.119774Z","modifiedAt":"2026-12-30T00:15:17.119774Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:17.119774Z","modifiedAt":"2026-12-30T00:15:17.119774Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:ngsi-ld:Valve:1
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Valve:0","type":"Valve","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z","flow":{"type":"Property","value":0,"createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:14.691791Z","modifiedAt":"2026-12-30T00:15:14.691791Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:2","type":"Valve","createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:16.908622Z","flow":{"type":"Property","value":2,"createdAt":"2026-12-30T00:15:14.783719Z","modifiedAt":"2026-12-30T00:15:14.783719Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Valve:3","type":"Valve","createdAt":"2026-12-30T00:15:17.119774Z","modifiedAt":"2026-12-30T00:15:17.119774Z","flow":{"type":"Property","value":3,"createdAt":"2026-12-30T00:15:17.119774Z","modifiedAt":"2026-12-30T00:15:17.119774Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:15:17.119774Z","modifiedAt":"2026-12-30T00:15:17.119774Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
