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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:19.851167Z","modifiedAt":"2026-12-30T01:25:19.851167Z","site":{"type":"Property","value":"a","createdAt":"2026-12-30T01:25:19.851167Z","modifiedAt":"2026-12-30T01:25:19.851167Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-30T01:25:19.898924Z","modifiedAt":"2026-12-30T01:25:19.898924Z","site":{"type":"Property","value":"b","createdAt":"2026-12-30T01:25:19.898924Z","modifiedAt":"2026-12-30T01:25:19.898924Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-30T01:25:19.946138Z","modifiedAt":"2026-12-30T01:25:19.946138Z","site":{"type":"Property","value":"c","createdAt":"2026-12-30T01:25:19.946138Z","modifiedAt":"2026-12-30T01:25:19.946138Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-30T01:25:20.024570Z","modifiedAt":"2026-12-30T01:25:20.024570Z","site":{"type":"Property","value":"d","createdAt":"2026-12-30T01:25:20.024570Z","modifiedAt":"2026-12-30T01:25:20.024570Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z","site":{"type":"Property","value":"e","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1656'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '5'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Gauge","type":"EntityType","typeName":"Gauge","attributeNames":["site"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["checked","fitting","inPark","installed","location","power"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","typeName":"Park","attributeNames":["label","location"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '437'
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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:0cd00eb9-eb59-41e2-a882-1064be1779e9","type":"EntityTypeList","typeList":["Gauge","Lamp","Park"]}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","depth":[{"type":"Property","value":510,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e7039ad9-e3d8-43de-af57-398699a27215","observedAt":"2026-06-14T08:30:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","depth":[{"type":"Property","value":29,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:72b3fb89-6eb6-4c40-a7f8-f601f5b06b91","observedAt":"2026-06-14T00:29:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","depth":[{"type":"Property","value":518,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ae502f96-625f-45ff-8d2d-4f0d538f2b53","observedAt":"2026-06-14T08:38:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","depth":[{"type":"Property","value":7,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:f5beac73-eba0-4387-9dff-4b1a593f3663","observedAt":"2026-06-14T00:07:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1158'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=depth&timeproperty=createdAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","depth":[{"type":"Property","value":10,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:77534614-15f2-4d90-8bf3-72ad75139df2","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":20,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:38a29f7a-a1d3-4eb9-ab7a-bf415a53285f","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":30,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:40c044f1-3193-484a-a23d-6ce4a7da0cb4","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":40,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:bca76605-5cbf-4bc7-a2a9-4f877f95cb86","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":50,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:f0459f43-c044-4b77-af37-7e5b587efe31","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":60,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4916164c-54f4-45a7-b3bf-6be80af95326","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":70,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e1eb2192-aa4d-4e04-bc3c-0958ab862e73","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":80,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c9e5b01c-02e7-4f40-860e-db5d16b90169","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":90,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:14824c09-11ae-4697-b88f-f37a1b793f07","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":100,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:3395d2fe-f7be-4d76-9512-033a58b4eb22","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":110,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:5ace4c1b-f13e-4124-b391-4f8de361a13d","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":120,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:92797728-1e91-4cbd-ba7c-b0fff18165af","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":130,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:d66c5909-ca62-4cf3-8fb6-f7206431bdb4","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":140,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:168f23c8-bd5c-461e-9465-9e9f86c17b32","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":150,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8d806a1e-03e2-4b99-b3ab-432ee0e04d99","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":160,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4230d82d-231a-4b10-9195-dd2e741aef11","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":170,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:37bba4f8-f8ce-4317-8be0-1a8d974b7245","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":180,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:64cb9741-18ed-4408-8a25-e4979353599e","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":190,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:5ac0c3ee-53db-45b6-b1a6-5e3172193173","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":200,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:11bf3cd3-8a6d-456d-af45-7e051eb17d91","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":210,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:1cc5e87a-c488-4c66-8eb1-d071298b7ecf","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":220,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:25e9e14d-5228-4841-b1c6-0ee660875905","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":230,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:80f211aa-f504-415e-8965-c1a546754141","observedAt":"2026-06-14T03:50:00Z"},{"type":"Property","value":240,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:35e1ef4f-5cb7-4148-b5da-d6abd9ac255a","observedAt":"2026-06-14T04:00:00Z"},{"type":"Property","value":250,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:61558ba7-2851-4505-a65d-a2f1a13d16a1","observedAt":"2026-06-14T04:10:00Z"},{"type":"Property","value":260,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:6f600caf-3e85-496c-8c7c-2b1a3c12127c","observedAt":"2026-06-14T04:20:00Z"},{"type":"Property","value":270,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e45f4d8e-f26e-4e9a-9364-3a33f1bb34b6","observedAt":"2026-06-14T04:30:00Z"},{"type":"Property","value":280,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:afe95492-4cca-4a24-a7ac-632975975948","observedAt":"2026-06-14T04:40:00Z"},{"type":"Property","value":290,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ecc60df4-e865-4be1-8f6b-882bddc950a4","observedAt":"2026-06-14T04:50:00Z"},{"type":"Property","value":300,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:0454c747-b4be-4f39-98d4-bc9d8b8ea33e","observedAt":"2026-06-14T05:00:00Z"},{"type":"Property","value":310,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a44fbf5b-cd00-4875-9154-c7c37be836c8","observedAt":"2026-06-14T05:10:00Z"},{"type":"Property","value":320,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ef674652-7892-485d-8879-cd299171f4c8","observedAt":"2026-06-14T05:20:00Z"},{"type":"Property","value":330,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c88470d7-ef90-42e9-85c2-32e3762bdf22","observedAt":"2026-06-14T05:30:00Z"},{"type":"Property","value":340,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:6bab097b-1e80-487a-858d-571c5d8f61bb","observedAt":"2026-06-14T05:40:00Z"},{"type":"Property","value":350,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:b41a66dc-9cdf-4c87-9d29-5db4c04cc6fa","observedAt":"2026-06-14T05:50:00Z"},{"type":"Property","value":360,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:73369754-b398-48ca-95ce-712f2ffbbf95","observedAt":"2026-06-14T06:00:00Z"},{"type":"Property","value":370,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:3696697c-0570-4ab3-822c-11304ab2d40a","observedAt":"2026-06-14T06:10:00Z"},{"type":"Property","value":380,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ce6fec23-8ab3-40c6-b345-582b85240b13","observedAt":"2026-06-14T06:20:00Z"},{"type":"Property","value":390,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:24784b2e-da26-41d2-8398-dbed6ba35cce","observedAt":"2026-06-14T06:30:00Z"},{"type":"Property","value":400,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:85f38ae7-3c06-4b8d-b949-af96a5995f52","observedAt":"2026-06-14T06:40:00Z"},{"type":"Property","value":410,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c4479982-8377-4257-aeea-a2129cb2a653","observedAt":"2026-06-14T06:50:00Z"},{"type":"Property","value":420,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:efca6208-a1bf-4e90-b896-1fb4f2022b9a","observedAt":"2026-06-14T07:00:00Z"},{"type":"Property","value":430,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:eea0e092-b5bc-4737-a024-a21fd4bf121c","observedAt":"2026-06-14T07:10:00Z"},{"type":"Property","value":440,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4f9aefb4-7d0d-4559-bbdd-bb7c4cf75e4b","observedAt":"2026-06-14T07:20:00Z"},{"type":"Property","value":450,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:b7df78bf-8d10-46b7-9cb0-dd1cf26ca517","observedAt":"2026-06-14T07:30:00Z"},{"type":"Property","value":460,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:9bc1290e-e4a8-43ff-8c54-aeb3c98086e8","observedAt":"2026-06-14T07:40:00Z"},{"type":"Property","value":470,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:584dfd09-8343-40f3-9836-0efdadaeabae","observedAt":"2026-06-14T07:50:00Z"},{"type":"Property","value":480,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:aefb6c8a-4a2c-4134-b28e-00a773c14a5f","observedAt":"2026-06-14T08:00:00Z"},{"type":"Property","value":490,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:65ce9dc5-2838-4c62-b8fe-b8e3c2385164","observedAt":"2026-06-14T08:10:00Z"},{"type":"Property","value":500,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:72a411d4-398b-401e-9e2e-cb43960eec01","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":510,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e7039ad9-e3d8-43de-af57-398699a27215","observedAt":"2026-06-14T08:30:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","depth":[{"type":"Property","value":7,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:6039ef5a-63a1-4b29-81a6-288193bf436b","observedAt":"2026-06-14T00:07:00Z"},{"type":"Property","value":8,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:7dcca676-fc7b-4cb0-8b96-4ea3d33669dc","observedAt":"2026-06-14T00:08:00Z"},{"type":"Property","value":9,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:d54cd098-2608-40dd-a90e-742304aab5d7","observedAt":"2026-06-14T00:09:00Z"},{"type":"Property","value":10,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:0f91981a-fe80-4bea-93b5-bf7fa30aa2d3","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":11,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c7c38089-939f-4a48-af65-b2ca1bcfabd4","observedAt":"2026-06-14T00:11:00Z"},{"type":"Property","value":12,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:dc094961-642c-445c-a485-003c43e061ae","observedAt":"2026-06-14T00:12:00Z"},{"type":"Property","value":13,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8f36d0e5-dfce-438e-822e-d13b3d99304f","observedAt":"2026-06-14T00:13:00Z"},{"type":"Property","value":14,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:6c978867-6c91-4eca-b8d7-0f2548b64a0e","observedAt":"2026-06-14T00:14:00Z"},{"type":"Property","value":15,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:df9abdc2-3540-41b4-9645-65b1f23e07ac","observedAt":"2026-06-14T00:15:00Z"},{"type":"Property","value":16,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c2ab53e5-52ae-4260-85da-2cc7fae797da","observedAt":"2026-06-14T00:16:00Z"},{"type":"Property","value":17,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ec7ab236-042c-43a6-9930-be45a3346ffc","observedAt":"2026-06-14T00:17:00Z"},{"type":"Property","value":18,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e7d7c587-5ca2-41af-9ce3-dc6a2d8aadef","observedAt":"2026-06-14T00:18:00Z"},{"type":"Property","value":19,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:46fe098d-b96d-4423-b5cc-4c22a6e1a9a6","observedAt":"2026-06-14T00:19:00Z"},{"type":"Property","value":20,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:457d633e-06e2-4372-a331-07e0d37e80bb","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":21,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:0e1a487a-f4ff-4159-bd25-c6956352229d","observedAt":"2026-06-14T00:21:00Z"},{"type":"Property","value":22,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:f2bdf34b-2d8e-444e-a8a0-e913dd9ced4c","observedAt":"2026-06-14T00:22:00Z"},{"type":"Property","value":23,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:cc4d7916-3037-46e0-8fd7-5bbd2af89199","observedAt":"2026-06-14T00:23:00Z"},{"type":"Property","value":24,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:80f35c85-b590-4742-8419-69c3ef494288","observedAt":"2026-06-14T00:24:00Z"},{"type":"Property","value":25,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:cca21cec-bed0-4755-8f57-35b78e00c436","observedAt":"2026-06-14T00:25:00Z"},{"type":"Property","value":26,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ae712136-2359-44fc-ab71-aa684c81604c","observedAt":"2026-06-14T00:26:00Z"},{"type":"Property","value":27,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:957b3117-1928-4bd7-8a2e-be4aec853909","observedAt":"2026-06-14T00:27:00Z"},{"type":"Property","value":28,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:184f7fb1-303e-4f8d-8533-bbef7e8c285d","observedAt":"2026-06-14T00:28:00Z"},{"type":"Property","value":29,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:72b3fb89-6eb6-4c40-a7f8-f601f5b06b91","observedAt":"2026-06-14T00:29:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","depth":[{"type":"Property","value":500,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:b39c5c87-a34e-401a-913f-0f5ece5a3963","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":502,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:590c635d-d8b0-4577-a882-2fc2e487b874","observedAt":"2026-06-14T08:22:00Z"},{"type":"Property","value":504,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:b08f105d-d348-40ce-8f4c-4e01df021727","observedAt":"2026-06-14T08:24:00Z"},{"type":"Property","value":506,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ec6a2070-bf4f-420d-8cb5-e364ab70d3bc","observedAt":"2026-06-14T08:26:00Z"},{"type":"Property","value":508,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:040cc9f5-dd30-4da7-b4b6-88131175bb47","observedAt":"2026-06-14T08:28:00Z"},{"type":"Property","value":510,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ff94f8e4-9c56-45cc-a355-aa4b70a41e65","observedAt":"2026-06-14T08:30:00Z"},{"type":"Property","value":512,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8539c276-beda-4b5a-bdf3-f08c83620e53","observedAt":"2026-06-14T08:32:00Z"},{"type":"Property","value":514,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4384a99d-16e0-42ef-8ab3-69fcadd0a1fe","observedAt":"2026-06-14T08:34:00Z"},{"type":"Property","value":516,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e9462279-be48-4452-957d-245de865a7ec","observedAt":"2026-06-14T08:36:00Z"},{"type":"Property","value":518,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ae502f96-625f-45ff-8d2d-4f0d538f2b53","observedAt":"2026-06-14T08:38:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","depth":[{"type":"Property","value":7,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:f5beac73-eba0-4387-9dff-4b1a593f3663","observedAt":"2026-06-14T00:07:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '13922'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:e does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/depth]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '291'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=depth&timeproperty=createdAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:e does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/depth]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '291'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:48670038-f9e5-474a-868e-c72c8f277ce9","type":"EntityTypeList","typeList":["Gauge","Lamp","Park"]}'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:19.851167Z","modifiedAt":"2026-12-30T01:25:19.851167Z","site":{"type":"Property","value":"a","createdAt":"2026-12-30T01:25:19.851167Z","modifiedAt":"2026-12-30T01:25:19.851167Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-30T01:25:19.898924Z","modifiedAt":"2026-12-30T01:25:19.898924Z","site":{"type":"Property","value":"b","createdAt":"2026-12-30T01:25:19.898924Z","modifiedAt":"2026-12-30T01:25:19.898924Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-30T01:25:19.946138Z","modifiedAt":"2026-12-30T01:25:19.946138Z","site":{"type":"Property","value":"c","createdAt":"2026-12-30T01:25:19.946138Z","modifiedAt":"2026-12-30T01:25:19.946138Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-30T01:25:20.024570Z","modifiedAt":"2026-12-30T01:25:20.024570Z","site":{"type":"Property","value":"d","createdAt":"2026-12-30T01:25:20.024570Z","modifiedAt":"2026-12-30T01:25:20.024570Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z","site":{"type":"Property","value":"e","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1656'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '5'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","wind":[{"type":"Property","value":55,"instanceId":"urn:ngsi-ld:Instance:ffe5e72d-83b9-47df-80cd-1af491c53098","observedAt":"2026-06-14T00:55:00Z"},{"type":"Property","value":111,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:765af659-c144-49ea-bfc3-63645be35dd9","observedAt":"2026-06-14T01:51:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '452'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
      - '1'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=wind&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:18.410092Z","modifiedAt":"2026-12-30T01:25:19.851167Z","wind":[{"type":"Property","value":55,"instanceId":"urn:ngsi-ld:Instance:70ea8494-3a19-4858-b217-f785ad24b66c","observedAt":"2026-06-14T00:55:00Z","createdAt":"2026-12-30T01:25:18.448115Z"},{"type":"Property","value":111,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:129928c3-d8e8-45a7-9ae8-463efd06658e","observedAt":"2026-06-14T01:51:00Z","createdAt":"2026-12-30T01:25:18.410092Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '621'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","wind":[{"type":"Property","value":0,"instanceId":"urn:ngsi-ld:Instance:f8260b2a-aef9-404e-a623-18315ca94b60","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":5,"instanceId":"urn:ngsi-ld:Instance:9cd18894-83b0-47de-b2a1-7c69b7a0940a","observedAt":"2026-06-14T00:05:00Z"},{"type":"Property","value":10,"instanceId":"urn:ngsi-ld:Instance:e3877161-feb6-465a-bc8d-4a2fd316a8c0","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":15,"instanceId":"urn:ngsi-ld:Instance:f99d5430-fb1e-40ed-bf50-a186fb5d3422","observedAt":"2026-06-14T00:15:00Z"},{"type":"Property","value":20,"instanceId":"urn:ngsi-ld:Instance:0960a506-aed5-4c0d-8dec-ad951160bf89","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":25,"instanceId":"urn:ngsi-ld:Instance:2660d1d3-f748-4356-859b-564e87169656","observedAt":"2026-06-14T00:25:00Z"},{"type":"Property","value":30,"instanceId":"urn:ngsi-ld:Instance:e30eaa71-7038-496d-ab5e-1f6293ba87c5","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":35,"instanceId":"urn:ngsi-ld:Instance:b86a9ea7-ccb0-4b79-9287-7d1a5b65589e","observedAt":"2026-06-14T00:35:00Z"},{"type":"Property","value":40,"instanceId":"urn:ngsi-ld:Instance:676e6e36-6ac4-4ca4-885d-1bd987543761","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":45,"instanceId":"urn:ngsi-ld:Instance:60984ab9-1974-4eaf-9b94-1185e2e7828a","observedAt":"2026-06-14T00:45:00Z"},{"type":"Property","value":50,"instanceId":"urn:ngsi-ld:Instance:d89ea805-f410-4e9b-909c-ce34fc90fb7a","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":55,"instanceId":"urn:ngsi-ld:Instance:ffe5e72d-83b9-47df-80cd-1af491c53098","observedAt":"2026-06-14T00:55:00Z"},{"type":"Property","value":100,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9ed9e08d-e532-44f0-a245-81ae37bb8f17","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":101,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c8e399ce-b442-4a42-b027-399b076edd16","observedAt":"2026-06-14T01:41:00Z"},{"type":"Property","value":102,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:7bb7866d-1423-4a96-bcfc-1767994080c4","observedAt":"2026-06-14T01:42:00Z"},{"type":"Property","value":103,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c7809cda-d767-4015-a845-080b0a3d7115","observedAt":"2026-06-14T01:43:00Z"},{"type":"Property","value":104,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:d0f2c340-f270-4b2e-8cea-174c3d362b8a","observedAt":"2026-06-14T01:44:00Z"},{"type":"Property","value":105,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c46eb504-ab51-4af6-9874-4d7bc236a5dd","observedAt":"2026-06-14T01:45:00Z"},{"type":"Property","value":106,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:43873a55-fc24-46e3-84e0-5f1d817bba4d","observedAt":"2026-06-14T01:46:00Z"},{"type":"Property","value":107,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:ca239fdf-6d08-4222-bac3-85d2ba3a28c1","observedAt":"2026-06-14T01:47:00Z"},{"type":"Property","value":108,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:3b00c7c5-97e5-4302-8285-75986249cf5c","observedAt":"2026-06-14T01:48:00Z"},{"type":"Property","value":109,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:44f89c3e-e15d-4b53-9751-0abd2954fc47","observedAt":"2026-06-14T01:49:00Z"},{"type":"Property","value":110,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8c651125-d8e7-4034-88c6-bc2120bb9902","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":111,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:765af659-c144-49ea-bfc3-63645be35dd9","observedAt":"2026-06-14T01:51:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '3970'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:c does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:b does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=wind&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:c does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:d does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=wind&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:b does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:e does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=wind&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:d does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=wind&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae","status":404,"title":"Entity
        urn:ngsi-ld:Gauge:e does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/wind]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '290'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:19.851167Z","modifiedAt":"2026-12-30T01:25:19.851167Z","site":{"type":"Property","value":"a","createdAt":"2026-12-30T01:25:19.851167Z","modifiedAt":"2026-12-30T01:25:19.851167Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-30T01:25:19.898924Z","modifiedAt":"2026-12-30T01:25:19.898924Z","site":{"type":"Property","value":"b","createdAt":"2026-12-30T01:25:19.898924Z","modifiedAt":"2026-12-30T01:25:19.898924Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-30T01:25:19.946138Z","modifiedAt":"2026-12-30T01:25:19.946138Z","site":{"type":"Property","value":"c","createdAt":"2026-12-30T01:25:19.946138Z","modifiedAt":"2026-12-30T01:25:19.946138Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-30T01:25:20.024570Z","modifiedAt":"2026-12-30T01:25:20.024570Z","site":{"type":"Property","value":"d","createdAt":"2026-12-30T01:25:20.024570Z","modifiedAt":"2026-12-30T01:25:20.024570Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z","site":{"type":"Property","value":"e","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1656'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '5'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&offset=0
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
      - '5'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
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
      - '5'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&options=sysAttrs&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:18.410092Z","modifiedAt":"2026-12-30T01:25:19.851167Z","site":[{"type":"Property","value":"a","instanceId":"urn:ngsi-ld:Instance:b1424017-00bb-48e4-90b6-fa84b4563418","createdAt":"2026-12-30T01:25:19.851167Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-30T01:25:19.360303Z","modifiedAt":"2026-12-30T01:25:19.898924Z","site":[{"type":"Property","value":"b","instanceId":"urn:ngsi-ld:Instance:89619828-6acb-4582-a812-62154b162752","createdAt":"2026-12-30T01:25:19.898924Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-30T01:25:19.579295Z","modifiedAt":"2026-12-30T01:25:19.946138Z","site":[{"type":"Property","value":"c","instanceId":"urn:ngsi-ld:Instance:4d6786de-df7b-44d2-b953-facc085633e7","createdAt":"2026-12-30T01:25:19.946138Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-30T01:25:19.658129Z","modifiedAt":"2026-12-30T01:25:20.024570Z","site":[{"type":"Property","value":"d","instanceId":"urn:ngsi-ld:Instance:ba4d7928-34fb-4a17-9585-bc8cce4d9966","createdAt":"2026-12-30T01:25:20.024570Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z","site":[{"type":"Property","value":"e","instanceId":"urn:ngsi-ld:Instance:881db95a-9b39-46f3-b73d-a91699c8699f","createdAt":"2026-12-30T01:25:20.109228Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1816'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '5'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-30T01:25:19.360303Z","modifiedAt":"2026-12-30T01:25:19.898924Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-30T01:25:19.658129Z","modifiedAt":"2026-12-30T01:25:20.024570Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ab?attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-30T01:25:19.360303Z","modifiedAt":"2026-12-30T01:25:19.898924Z","site":[{"type":"Property","value":"b","instanceId":"urn:ngsi-ld:Instance:89619828-6acb-4582-a812-62154b162752","createdAt":"2026-12-30T01:25:19.898924Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '362'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-30T01:25:19.579295Z","modifiedAt":"2026-12-30T01:25:19.946138Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ad?attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-30T01:25:19.658129Z","modifiedAt":"2026-12-30T01:25:20.024570Z","site":[{"type":"Property","value":"d","instanceId":"urn:ngsi-ld:Instance:ba4d7928-34fb-4a17-9585-bc8cce4d9966","createdAt":"2026-12-30T01:25:20.024570Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '362'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:18.410092Z","modifiedAt":"2026-12-30T01:25:19.851167Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ac?attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-30T01:25:19.579295Z","modifiedAt":"2026-12-30T01:25:19.946138Z","site":[{"type":"Property","value":"c","instanceId":"urn:ngsi-ld:Instance:4d6786de-df7b-44d2-b953-facc085633e7","createdAt":"2026-12-30T01:25:19.946138Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '362'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Aa?attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-30T01:25:18.410092Z","modifiedAt":"2026-12-30T01:25:19.851167Z","site":[{"type":"Property","value":"a","instanceId":"urn:ngsi-ld:Instance:b1424017-00bb-48e4-90b6-fa84b4563418","createdAt":"2026-12-30T01:25:19.851167Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '362'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-30T01:25:20.109228Z","modifiedAt":"2026-12-30T01:25:20.109228Z","site":[{"type":"Property","value":"e","instanceId":"urn:ngsi-ld:Instance:881db95a-9b39-46f3-b73d-a91699c8699f","createdAt":"2026-12-30T01:25:20.109228Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '362'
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
version: 1
