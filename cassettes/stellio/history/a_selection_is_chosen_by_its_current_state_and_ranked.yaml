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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:00b9e924-e407-419d-9014-e292667e1d59","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Station&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-31T02:51:06.854661Z","modifiedAt":"2026-12-31T02:51:06.854661Z","district":{"type":"Property","value":"north","createdAt":"2026-12-31T02:51:06.854661Z","modifiedAt":"2026-12-31T02:51:06.854661Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","createdAt":"2026-12-31T02:51:06.878837Z","modifiedAt":"2026-12-31T02:51:06.878837Z","district":{"type":"Property","value":"south","createdAt":"2026-12-31T02:51:06.878837Z","modifiedAt":"2026-12-31T02:51:06.878837Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '687'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Station&attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b566d826-c15a-415f-87fd-4b7d10a3f74c","observedAt":"2026-06-14T00:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","no2":[{"type":"Property","value":30,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e0cb07ee-b11b-4658-bca2-571a51d78104","observedAt":"2026-06-14T00:20:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Station&attrs=no2&timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Station&attrs=no2&timeproperty=createdAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Station:a,urn:ngsi-ld:Station:b&type=Station&attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2026-06-14T04:00:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ce28bde8-dd9a-409b-96f9-df25628fe267","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7a48eb3d-fa64-4501-be27-689a4d5956de","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d0e220a5-ff99-437f-a3cc-ec2b961ab965","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f58a72c6-7532-4c34-8652-dd23044a9485","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8ad1cc81-968e-4b3e-8af8-c5db6c35f2d4","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a4a1c8e1-710b-42ca-b219-46adacc31fb9","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:727d7505-4a7b-45bd-a0f3-96ade67e5d64","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d5422729-4f70-4e6c-bd0e-cfa81cffd696","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:82d45c16-fc83-4eb2-860d-05d87caab571","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:092b2729-89e3-43a6-be72-3f4f6dcfbf8c","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4e76de66-3235-4103-8003-abdd2927e3a9","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a6a5ced4-1b74-4fe0-946c-cff99d1e24eb","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:1aa4c4be-ecc0-49f9-9635-d0297064d126","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f60dd817-022f-40ff-8469-35f3bc690d40","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7a0792d3-5407-4d05-a2b1-489032170911","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ed74a7bd-4f28-4ee9-ae7d-66a90e91fcdf","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:33249f3e-221e-411b-9f51-0a806e552e30","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":81,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b36dc482-be8a-4ca0-981e-e16df0d99fb5","observedAt":"2026-06-14T03:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2937'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2026-06-14T04:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:b","type":"Station","createdAt":"2026-12-31T02:51:06.595635Z","modifiedAt":"2026-12-31T02:51:06.878837Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '210'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=createdAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2026-06-14T04:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:b","type":"Station","createdAt":"2026-12-31T02:51:06.595635Z","modifiedAt":"2026-12-31T02:51:06.878837Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '210'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:b","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '125'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:b","type":"Station","createdAt":"2026-12-31T02:51:06.595635Z","modifiedAt":"2026-12-31T02:51:06.878837Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '210'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=createdAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:b","type":"Station","createdAt":"2026-12-31T02:51:06.595635Z","modifiedAt":"2026-12-31T02:51:06.878837Z","no2":[{"type":"Property","value":30,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:6ebd8ca1-9dad-4a2c-a2c6-9040acf12a21","observedAt":"2026-06-14T00:20:00Z","createdAt":"2026-12-31T02:51:06.595635Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '416'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Station:a,urn:ngsi-ld:Station:b&type=Station&attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000&limit=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:71bfb3ab-852e-4dc0-9d92-1a2da532386c","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:58cd5ba9-2c4b-49ee-b8de-b880a75c121b","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8c8c5d8a-02ea-442a-9a79-4666c501155f","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9d01ac6d-64af-4368-bb74-36b46e9606a6","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4f2ba1e0-665c-4d2a-9303-e1c8480ffaa0","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b566d826-c15a-415f-87fd-4b7d10a3f74c","observedAt":"2026-06-14T00:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","no2":[{"type":"Property","value":9,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:363951d4-e0ec-43c7-a6b3-6848f6ea7b23","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":120,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9df37a46-b3d1-44a6-9e3a-0053bc2a2b76","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":30,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e0cb07ee-b11b-4658-bca2-571a51d78104","observedAt":"2026-06-14T00:20:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1671'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Station&attrs=no2,district&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-31T02:51:06.854661Z","modifiedAt":"2026-12-31T02:51:06.854661Z","district":{"type":"Property","value":"north","createdAt":"2026-12-31T02:51:06.854661Z","modifiedAt":"2026-12-31T02:51:06.854661Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","createdAt":"2026-12-31T02:51:06.878837Z","modifiedAt":"2026-12-31T02:51:06.878837Z","district":{"type":"Property","value":"south","createdAt":"2026-12-31T02:51:06.878837Z","modifiedAt":"2026-12-31T02:51:06.878837Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '687'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Station&limit=0&count=true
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
      link:
      - </ngsi-ld/v1/entities?type=Station&count=true&limit=0&offset=0>;rel="next";type="application/ld+json"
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Station&attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b566d826-c15a-415f-87fd-4b7d10a3f74c","observedAt":"2026-06-14T00:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","no2":[{"type":"Property","value":30,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e0cb07ee-b11b-4658-bca2-571a51d78104","observedAt":"2026-06-14T00:20:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Station&attrs=no2&timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Station&attrs=no2&timeproperty=createdAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Station&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","district":{"type":"Property","value":"north"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Station:b","type":"Station","district":{"type":"Property","value":"south"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '347'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:59:59.999Z&endTimeAt=2026-06-14T04:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ce28bde8-dd9a-409b-96f9-df25628fe267","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7a48eb3d-fa64-4501-be27-689a4d5956de","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d0e220a5-ff99-437f-a3cc-ec2b961ab965","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f58a72c6-7532-4c34-8652-dd23044a9485","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8ad1cc81-968e-4b3e-8af8-c5db6c35f2d4","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a4a1c8e1-710b-42ca-b219-46adacc31fb9","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:727d7505-4a7b-45bd-a0f3-96ade67e5d64","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d5422729-4f70-4e6c-bd0e-cfa81cffd696","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:82d45c16-fc83-4eb2-860d-05d87caab571","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:092b2729-89e3-43a6-be72-3f4f6dcfbf8c","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4e76de66-3235-4103-8003-abdd2927e3a9","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a6a5ced4-1b74-4fe0-946c-cff99d1e24eb","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:1aa4c4be-ecc0-49f9-9635-d0297064d126","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f60dd817-022f-40ff-8469-35f3bc690d40","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7a0792d3-5407-4d05-a2b1-489032170911","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ed74a7bd-4f28-4ee9-ae7d-66a90e91fcdf","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:33249f3e-221e-411b-9f51-0a806e552e30","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":81,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b36dc482-be8a-4ca0-981e-e16df0d99fb5","observedAt":"2026-06-14T03:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2935'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:71bfb3ab-852e-4dc0-9d92-1a2da532386c","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:58cd5ba9-2c4b-49ee-b8de-b880a75c121b","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8c8c5d8a-02ea-442a-9a79-4666c501155f","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9d01ac6d-64af-4368-bb74-36b46e9606a6","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4f2ba1e0-665c-4d2a-9303-e1c8480ffaa0","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b566d826-c15a-415f-87fd-4b7d10a3f74c","observedAt":"2026-06-14T00:50:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1067'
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
