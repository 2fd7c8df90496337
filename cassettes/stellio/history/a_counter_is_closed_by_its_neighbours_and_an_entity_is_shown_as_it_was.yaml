interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:24d7a5c6-a800-484e-8626-f54f34032704","type":"EntityTypeList","typeList":["Station"]}'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Meter&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.858346Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.786505Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.885716Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.816253Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '773'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T03:30:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:bf58c183-af1b-4e38-b89f-2a55af0b6cc0","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:79d7cba6-3c7c-4970-a470-4e72890c396e","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '581'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00Z&lastN=6&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:29ec185b-ca49-418f-8ac5-9ab36f08823e","observedAt":"2026-06-14T00:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:50da8183-755f-42ed-8a08-903d0c87f3f5","observedAt":"2026-06-14T00:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '583'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2026-06-14T06:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:b46ec043-7699-4769-b7a0-805033a61d18","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:0ae55c16-9183-444a-81c8-4cd371af20c0","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '583'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&attrs=energy&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:b46ec043-7699-4769-b7a0-805033a61d18","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:0ae55c16-9183-444a-81c8-4cd371af20c0","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '583'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:843d4c3a-9ba6-4e7b-8cf5-82b49c9e67d4","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":0,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:b1e99dbe-7500-459e-ac43-3403474c9983","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:bf58c183-af1b-4e38-b89f-2a55af0b6cc0","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:5e4f0f83-335c-4012-a75f-07658969c7ad","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":0,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:c57bfb39-5a82-418d-9e56-86abebd7ee19","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:79d7cba6-3c7c-4970-a470-4e72890c396e","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1209'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Meter&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.858346Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.786505Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.885716Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.816253Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '773'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Meter","type":"EntityType","typeName":"Meter","attributeNames":["energy"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Station","type":"EntityType","typeName":"Station","attributeNames":["district"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '261'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:1a9089b8-ca81-4dda-b554-7e6afdb6b408","type":"EntityTypeList","typeList":["Meter","Station"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '127'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:b46ec043-7699-4769-b7a0-805033a61d18","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:0ae55c16-9183-444a-81c8-4cd371af20c0","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '583'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.858346Z","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:82a6ba6f-c505-47d9-bef8-0818042d780c","observedAt":"2026-06-14T04:00:00Z","createdAt":"2026-12-31T06:18:24.786505Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.885716Z","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:0a279dac-0968-4349-9c75-844e819dabe7","observedAt":"2026-06-14T04:00:00Z","createdAt":"2026-12-31T06:18:24.816253Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:29ec185b-ca49-418f-8ac5-9ab36f08823e","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:843d4c3a-9ba6-4e7b-8cf5-82b49c9e67d4","observedAt":"2026-06-14T01:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:50da8183-755f-42ed-8a08-903d0c87f3f5","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:5e4f0f83-335c-4012-a75f-07658969c7ad","observedAt":"2026-06-14T01:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '899'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AMeter%3A1?timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.858346Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AMeter%3A2?timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.885716Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AMeter%3A2?timeproperty=createdAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T06:18:24.816253Z","modifiedAt":"2026-12-31T06:18:24.885716Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AMeter%3A1?timeproperty=createdAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T06:18:24.786505Z","modifiedAt":"2026-12-31T06:18:24.858346Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=deletedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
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
