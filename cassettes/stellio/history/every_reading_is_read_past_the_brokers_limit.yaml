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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:3e54930c-15d5-4274-aeef-f4c475c746d5","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=100&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-31T02:51:06.854661Z","modifiedAt":"2026-12-31T02:51:06.854661Z","district":{"type":"Property","value":"north","createdAt":"2026-12-31T02:51:06.854661Z","modifiedAt":"2026-12-31T02:51:06.854661Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:71bfb3ab-852e-4dc0-9d92-1a2da532386c","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:58cd5ba9-2c4b-49ee-b8de-b880a75c121b","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8c8c5d8a-02ea-442a-9a79-4666c501155f","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9d01ac6d-64af-4368-bb74-36b46e9606a6","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4f2ba1e0-665c-4d2a-9303-e1c8480ffaa0","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b566d826-c15a-415f-87fd-4b7d10a3f74c","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ce28bde8-dd9a-409b-96f9-df25628fe267","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7a48eb3d-fa64-4501-be27-689a4d5956de","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d0e220a5-ff99-437f-a3cc-ec2b961ab965","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f58a72c6-7532-4c34-8652-dd23044a9485","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8ad1cc81-968e-4b3e-8af8-c5db6c35f2d4","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a4a1c8e1-710b-42ca-b219-46adacc31fb9","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:727d7505-4a7b-45bd-a0f3-96ade67e5d64","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d5422729-4f70-4e6c-bd0e-cfa81cffd696","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:82d45c16-fc83-4eb2-860d-05d87caab571","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:092b2729-89e3-43a6-be72-3f4f6dcfbf8c","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4e76de66-3235-4103-8003-abdd2927e3a9","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a6a5ced4-1b74-4fe0-946c-cff99d1e24eb","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:1aa4c4be-ecc0-49f9-9635-d0297064d126","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f60dd817-022f-40ff-8469-35f3bc690d40","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7a0792d3-5407-4d05-a2b1-489032170911","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ed74a7bd-4f28-4ee9-ae7d-66a90e91fcdf","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:33249f3e-221e-411b-9f51-0a806e552e30","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":81,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b36dc482-be8a-4ca0-981e-e16df0d99fb5","observedAt":"2026-06-14T03:50:00Z"},{"type":"Property","value":8,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:2bc02268-00ec-40e2-8dc1-a38d56c3b0c1","observedAt":"2026-06-14T04:00:00Z"},{"type":"Property","value":45,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:73209583-674e-4707-8436-76aee829a5ad","observedAt":"2026-06-14T04:10:00Z"},{"type":"Property","value":82,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:060017b1-e35f-4cda-9b9e-e90d50a72a45","observedAt":"2026-06-14T04:20:00Z"},{"type":"Property","value":9,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:23ee9069-80c1-4f02-a2bc-34f4268a669b","observedAt":"2026-06-14T04:30:00Z"},{"type":"Property","value":46,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e3cbf591-7c43-45e3-a3fc-7e8f5594ea96","observedAt":"2026-06-14T04:40:00Z"},{"type":"Property","value":83,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4b7192ae-f3a4-4f61-a1cf-db205d4bb978","observedAt":"2026-06-14T04:50:00Z"},{"type":"Property","value":10,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8fac2add-0387-4cb3-955c-252aa6c9f28a","observedAt":"2026-06-14T05:00:00Z"},{"type":"Property","value":47,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:393b1738-f681-4fd6-8514-395b13858880","observedAt":"2026-06-14T05:10:00Z"},{"type":"Property","value":84,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:88f32c37-f7c9-4c09-aa4d-24854281975c","observedAt":"2026-06-14T05:20:00Z"},{"type":"Property","value":11,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:276b1e44-b938-4926-a99d-885c1025e04d","observedAt":"2026-06-14T05:30:00Z"},{"type":"Property","value":48,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:1f866bb3-6df8-4367-84f5-494af0b07e2a","observedAt":"2026-06-14T05:40:00Z"},{"type":"Property","value":85,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f4cb7b21-2c8b-4ab0-bbf2-505eb6cc80fa","observedAt":"2026-06-14T05:50:00Z"},{"type":"Property","value":12,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f7dea99a-128b-45a7-8aaa-a37e5340e516","observedAt":"2026-06-14T06:00:00Z"},{"type":"Property","value":49,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:08313173-c289-41b1-842c-f97d11f3b238","observedAt":"2026-06-14T06:10:00Z"},{"type":"Property","value":86,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:eeb1af05-b793-44cd-8627-fc5916eed481","observedAt":"2026-06-14T06:20:00Z"},{"type":"Property","value":13,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:5eeaf5ae-0756-4664-878d-71dbe291c009","observedAt":"2026-06-14T06:30:00Z"},{"type":"Property","value":50,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9d7ea302-5580-4e09-bead-6a2b1ed1fc09","observedAt":"2026-06-14T06:40:00Z"},{"type":"Property","value":87,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:59d47d6b-4957-48a5-8de2-ff4e91f22089","observedAt":"2026-06-14T06:50:00Z"},{"type":"Property","value":14,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:19a67f8c-88c5-4fcf-b94e-dd269f357702","observedAt":"2026-06-14T07:00:00Z"},{"type":"Property","value":51,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9602e77b-aa4a-4608-a3bb-94834c7f99ac","observedAt":"2026-06-14T07:10:00Z"},{"type":"Property","value":88,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:83db1651-8953-4b18-a4bb-f0595ea8fa41","observedAt":"2026-06-14T07:20:00Z"},{"type":"Property","value":15,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:bce32faa-011c-41a9-a1c8-56e2889de2f8","observedAt":"2026-06-14T07:30:00Z"},{"type":"Property","value":52,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:46cb87ba-f803-4db8-a9a3-be9f09c90c96","observedAt":"2026-06-14T07:40:00Z"},{"type":"Property","value":89,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d6c2b9c6-6a9f-457e-bdbb-a17713c28ec9","observedAt":"2026-06-14T07:50:00Z"},{"type":"Property","value":16,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:298e5dce-50ee-4a5a-b648-974531ac551a","observedAt":"2026-06-14T08:00:00Z"},{"type":"Property","value":53,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d0807e12-06b0-4798-8507-244801e40289","observedAt":"2026-06-14T08:10:00Z"},{"type":"Property","value":90,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e81d04a9-6e58-47bb-b737-3c1ce2334fc1","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":17,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:edf77c53-f3ac-4079-b605-b5156622e64b","observedAt":"2026-06-14T08:30:00Z"},{"type":"Property","value":54,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:abacef78-af3b-4d8c-a054-ad6963f76a99","observedAt":"2026-06-14T08:40:00Z"},{"type":"Property","value":91,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:65828e6b-2aa3-4b11-b783-ad7788b23096","observedAt":"2026-06-14T08:50:00Z"},{"type":"Property","value":18,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:2e1d1832-e3a8-4531-87ef-b5e99cb6a17d","observedAt":"2026-06-14T09:00:00Z"},{"type":"Property","value":55,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8f90b4ee-2254-488d-8e7d-15921f04d1ff","observedAt":"2026-06-14T09:10:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '8859'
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
