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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:45e7eac9-e71d-42f2-8026-7e01cf475df0","type":"EntityTypeList","typeList":["Station"]}'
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
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-31T06:44:07.567106Z","modifiedAt":"2026-12-31T06:44:07.567106Z","district":{"type":"Property","value":"north","createdAt":"2026-12-31T06:44:07.567106Z","modifiedAt":"2026-12-31T06:44:07.567106Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:20:00Z&lastN=5
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:17cbc87c-98ad-4805-a1e8-4ca3951ed4bf","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:11b9b782-8afd-4967-9c6f-b96c371b24d0","observedAt":"2026-06-14T00:10:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:49:59.999Z&endTimeAt=2026-06-14T03:50:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:00e1ee0c-6027-47d1-9473-c08ccb2a6add","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:945eade6-9bba-4e0c-addd-c150677b45b8","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a56bca79-54d6-4f16-a8ca-07aeae6e8685","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c6e3981c-396e-4854-8ce8-0904ef364f22","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0d47d993-3246-4933-b13b-fedf7db1f66c","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:2bd7fe8f-40aa-4efc-a97a-8bb28fe8e10a","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:afaced3d-9f6f-411b-aeef-d02a2d83817f","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c1052524-297b-4ce9-b004-8b178f478ec7","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a618cb2f-8c2d-4101-af33-c71c86c142aa","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:04783629-68b7-4815-90c7-0eff70a8a516","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:bfe70012-b422-41d6-8573-0c692429cc3c","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e1902ffc-3b2e-4cfa-bca4-ee8e88469375","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4c54cacd-35f1-4a9a-bab8-73f49eb152e3","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:abc9d047-b469-4c57-8950-6f2e469e6225","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:735dadf1-106f-45ed-b97b-6a2ea72699a1","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:357e989d-9349-4a2c-910e-8b0f38229536","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b43f518f-7310-47ce-85b0-b1e64e70d253","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:fb8b25ae-331c-4adc-83b2-2571b5f63733","observedAt":"2026-06-14T03:40:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:50:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f811ccac-0080-4961-82ef-bb539d45f3ff","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:3f34743d-b182-4b4f-a6b9-9e9b7cc53cdc","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0e334641-d3b2-4af3-b1f7-07e1f4e93c51","observedAt":"2026-06-14T00:40:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","district":{"type":"Property","value":"north"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '174'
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
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-31T06:44:07.567106Z","modifiedAt":"2026-12-31T06:44:07.567106Z","district":{"type":"Property","value":"north","createdAt":"2026-12-31T06:44:07.567106Z","modifiedAt":"2026-12-31T06:44:07.567106Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:49:59.999Z&endTimeAt=2026-06-14T03:50:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:00e1ee0c-6027-47d1-9473-c08ccb2a6add","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:945eade6-9bba-4e0c-addd-c150677b45b8","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a56bca79-54d6-4f16-a8ca-07aeae6e8685","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c6e3981c-396e-4854-8ce8-0904ef364f22","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0d47d993-3246-4933-b13b-fedf7db1f66c","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:2bd7fe8f-40aa-4efc-a97a-8bb28fe8e10a","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:afaced3d-9f6f-411b-aeef-d02a2d83817f","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c1052524-297b-4ce9-b004-8b178f478ec7","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a618cb2f-8c2d-4101-af33-c71c86c142aa","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:04783629-68b7-4815-90c7-0eff70a8a516","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:bfe70012-b422-41d6-8573-0c692429cc3c","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e1902ffc-3b2e-4cfa-bca4-ee8e88469375","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4c54cacd-35f1-4a9a-bab8-73f49eb152e3","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:abc9d047-b469-4c57-8950-6f2e469e6225","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:735dadf1-106f-45ed-b97b-6a2ea72699a1","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:357e989d-9349-4a2c-910e-8b0f38229536","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b43f518f-7310-47ce-85b0-b1e64e70d253","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:fb8b25ae-331c-4adc-83b2-2571b5f63733","observedAt":"2026-06-14T03:40:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:50:00Z&lastN=3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f811ccac-0080-4961-82ef-bb539d45f3ff","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:3f34743d-b182-4b4f-a6b9-9e9b7cc53cdc","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0e334641-d3b2-4af3-b1f7-07e1f4e93c51","observedAt":"2026-06-14T00:40:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","district":{"type":"Property","value":"north"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '174'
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
version: 1
