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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:a7d6721a-44b0-4a5f-9dee-affbbaf0ff91","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:447ad9af-59f0-4274-8811-44d5f0e710ef","type":"EntityTypeList","typeList":["Station"]}'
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
    headers:
      ngsild-tenant:
      - contract_history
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=100&count=true&options=sysAttrs&local=true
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","createdAt":"2026-12-31T02:51:06.642518Z","modifiedAt":"2026-12-31T02:51:06.670294Z","deletedAt":"2026-12-31T02:51:06.749060Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '255'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","createdAt":"2026-12-31T02:51:06.642518Z","modifiedAt":"2026-12-31T02:51:06.670294Z","deletedAt":"2026-12-31T02:51:06.749060Z","wind":[{"type":"Property","value":5,"instanceId":"urn:ngsi-ld:Instance:4c993c9d-0e73-4c78-8e41-e746c76cf06f","observedAt":"2026-06-14T00:50:00Z","createdAt":"2026-12-31T02:51:06.642518Z"},{"type":"Property","value":15,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:b8aebe50-bceb-442f-99f0-5c6707196171","observedAt":"2026-06-14T00:50:00Z","createdAt":"2026-12-31T02:51:06.670294Z"}],"burst":[{"type":"Property","value":0,"instanceId":"urn:ngsi-ld:Instance:143da19d-cc04-4b9d-bbda-90a9e2727cee","observedAt":"2026-06-14T00:00:00Z","createdAt":"2026-12-31T02:51:06.642518Z"}],"heat":[{"type":"Property","value":71.5,"unitCode":"FAH","instanceId":"urn:ngsi-ld:Instance:3c1f45e8-896b-4d99-856b-3f9903b0fe03","observedAt":"2026-06-14T00:20:00Z","createdAt":"2026-12-31T02:51:06.642518Z"}],"state":[{"type":"Property","value":"off","instanceId":"urn:ngsi-ld:Instance:9fad1a7d-47b7-4716-aa65-389fa62976e2","observedAt":"2026-06-14T00:10:00Z","createdAt":"2026-12-31T02:51:06.642518Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1262'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","deletedAt":"2026-12-31T02:51:06.749060Z","wind":[{"type":"Property","value":0,"instanceId":"urn:ngsi-ld:Instance:6524c7d0-ddc7-4ee0-b1a9-ec6f38ad0f06","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:f2b860e3-eb35-4e81-be9d-3793e0659faa","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":2,"instanceId":"urn:ngsi-ld:Instance:0add348d-c755-459c-8733-66ecda54f4a3","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":3,"instanceId":"urn:ngsi-ld:Instance:1ded621e-4c23-44b1-bb97-d619d0df9696","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":4,"instanceId":"urn:ngsi-ld:Instance:7eebce57-70f9-4753-af91-92c376290b33","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":5,"instanceId":"urn:ngsi-ld:Instance:63455095-7b4f-482e-a2fa-7ced3daad72b","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":10,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8e0e3ce9-5185-4acd-a15a-11ee87f67efa","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":11,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:a6f0a89c-be00-4be8-aa03-267a2f473ab8","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":12,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:24b4c634-a8d8-485d-ac9e-097e6b44e9a8","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":13,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:53a8c88d-b03c-46bd-a511-2b8860de6804","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":14,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9d8ecc88-7947-458a-a5fb-4df737baccdf","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":15,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:244d4f52-79e7-4367-8b65-053cbfeb24d5","observedAt":"2026-06-14T00:50:00Z"}],"burst":[{"type":"Property","value":11,"instanceId":"urn:ngsi-ld:Instance:48188d16-b410-4bd5-b51f-ec7d1cfbf13a","observedAt":"2026-06-14T00:00:00Z"}],"heat":[{"type":"Property","value":20,"unitCode":"CEL","instanceId":"urn:ngsi-ld:Instance:24031fa7-17f9-4ef7-b62f-edab4d4308bf","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":21,"unitCode":"CEL","instanceId":"urn:ngsi-ld:Instance:9ff3b047-48ca-4f68-9afb-819b3a221ef4","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":71.5,"unitCode":"FAH","instanceId":"urn:ngsi-ld:Instance:bed9341e-db86-4842-9a6d-b171906fc2f5","observedAt":"2026-06-14T00:20:00Z"}],"state":[{"type":"Property","value":"on","instanceId":"urn:ngsi-ld:Instance:a69221b2-b6f2-433c-b356-2125cc9bdfd7","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":"off","instanceId":"urn:ngsi-ld:Instance:99006add-472e-47ec-adb2-5a58e18ba3ff","observedAt":"2026-06-14T00:10:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '3014'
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
