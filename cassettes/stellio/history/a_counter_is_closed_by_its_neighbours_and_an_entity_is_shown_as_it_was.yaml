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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:2d7cd708-eb14-4085-b810-dfff616a81ec","type":"EntityTypeList","typeList":["Station"]}'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.151831Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.087178Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.177178Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.111618Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:39078999-5b39-4226-aed9-ab93b9d15964","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:6dc85228-e239-42d8-a149-c67ec9e679a3","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:eb453edc-65ae-4d62-a298-766572ceee7f","observedAt":"2026-06-14T00:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:87d243e4-5868-4eda-a0ea-39ef408a568c","observedAt":"2026-06-14T00:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:a1d7ccbc-1789-4201-97df-9510a12e8b89","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:d350b454-8afd-46ee-977c-9894476de551","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:a1d7ccbc-1789-4201-97df-9510a12e8b89","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:d350b454-8afd-46ee-977c-9894476de551","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:7f679175-5d1c-4310-a757-d5ad7ba9a69b","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":0,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:14216937-8d5e-4e9c-baea-57b2c9c75ab5","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:39078999-5b39-4226-aed9-ab93b9d15964","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:c7ef6190-2904-409b-8ecb-8fb5794f9aae","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":0,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:6f180409-24fc-4c0a-92b1-867ae0156260","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":60,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:6dc85228-e239-42d8-a149-c67ec9e679a3","observedAt":"2026-06-14T03:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.151831Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.087178Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.177178Z","energy":{"type":"Property","value":120,"unitCode":"KWH","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.111618Z","observedAt":"2026-06-14T04:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:f89cee10-89aa-47ff-a879-ad0239f21d44","type":"EntityTypeList","typeList":["Meter","Station"]}'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:a1d7ccbc-1789-4201-97df-9510a12e8b89","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:d350b454-8afd-46ee-977c-9894476de551","observedAt":"2026-06-14T04:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.151831Z","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:9081f443-9d72-4178-b4c3-6938a860730e","observedAt":"2026-06-14T04:00:00Z","createdAt":"2026-12-31T02:51:13.087178Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.177178Z","energy":[{"type":"Property","value":120,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:c79df5f2-37e3-4fa1-8075-fcb0dee35760","observedAt":"2026-06-14T04:00:00Z","createdAt":"2026-12-31T02:51:13.111618Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
      string: '[{"id":"urn:ngsi-ld:Meter:1","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:eb453edc-65ae-4d62-a298-766572ceee7f","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:7f679175-5d1c-4310-a757-d5ad7ba9a69b","observedAt":"2026-06-14T01:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Meter:2","type":"Meter","energy":[{"type":"Property","value":100,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:87d243e4-5868-4eda-a0ea-39ef408a568c","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":160,"unitCode":"KWH","instanceId":"urn:ngsi-ld:Instance:c7ef6190-2904-409b-8ecb-8fb5794f9aae","observedAt":"2026-06-14T01:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AMeter%3A2?timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.177178Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AMeter%3A1?timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.151831Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
      string: '{"id":"urn:ngsi-ld:Meter:2","type":"Meter","createdAt":"2026-12-31T02:51:13.111618Z","modifiedAt":"2026-12-31T02:51:13.177178Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
      string: '{"id":"urn:ngsi-ld:Meter:1","type":"Meter","createdAt":"2026-12-31T02:51:13.087178Z","modifiedAt":"2026-12-31T02:51:13.151831Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
