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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:a83aa8ad-9bae-4f05-afac-a21a2ca9e79b","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:93b072df-e2c8-4742-b403-4acffc406e31","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=100&count=true&options=sysAttrs&local=true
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:gone","type":"Station","deletedAt":"2026-12-29T04:51:47.585456Z","wind":[{"type":"Property","value":10,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:62c1ebe6-0e49-4a9d-bf5f-ca2cfa02d4a8","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":11,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ed83171c-eee9-4dbd-9586-225897d1dedd","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":12,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:612edd60-4b75-473b-a884-0df6a3b637dd","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":13,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:7ace178e-8426-4167-bab8-2259d0c9e49c","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":14,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:01796936-0ec9-4e92-a27f-9d047a0fd7dc","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":15,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c3d2c811-4901-4488-8cf6-05d2afbf8f61","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":0,"instanceId":"urn:ngsi-ld:Instance:774b6198-614b-40af-9781-5ac7d567290f","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:f9070b39-7db6-47a2-9c8e-a742ffb08e1c","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":2,"instanceId":"urn:ngsi-ld:Instance:8857d7c0-8147-48cd-803e-aa5b3f09e945","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":3,"instanceId":"urn:ngsi-ld:Instance:94101f58-27ec-4d0b-b69f-74ea0042b631","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":4,"instanceId":"urn:ngsi-ld:Instance:3d1be5ab-4408-40bf-b000-35aa2be387f1","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":5,"instanceId":"urn:ngsi-ld:Instance:03659441-fc95-426c-9294-2b7dd405cfb7","observedAt":"2026-06-14T00:50:00Z"}],"heat":[{"type":"Property","value":20,"unitCode":"CEL","instanceId":"urn:ngsi-ld:Instance:45f3c0e5-2435-40d9-8486-9a688412702c","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":21,"unitCode":"CEL","instanceId":"urn:ngsi-ld:Instance:ea0a8480-498c-48bd-a65a-e3f5397cad4f","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":71.5,"unitCode":"FAH","instanceId":"urn:ngsi-ld:Instance:6c6620fa-8dc3-47d8-aec7-28e43985ab9f","observedAt":"2026-06-14T00:20:00Z"}],"burst":[{"type":"Property","value":11,"instanceId":"urn:ngsi-ld:Instance:9b993811-7c2f-42bd-a093-75de35519539","observedAt":"2026-06-14T00:00:00Z"}],"state":[{"type":"Property","value":"on","instanceId":"urn:ngsi-ld:Instance:208f1d68-5b17-4b2b-b04f-2c588f74740b","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":"off","instanceId":"urn:ngsi-ld:Instance:dac0fdf6-f4e5-4349-b569-3fdf4f0d2ae9","observedAt":"2026-06-14T00:10:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
