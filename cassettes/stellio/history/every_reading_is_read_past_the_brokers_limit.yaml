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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:97827562-f685-4548-aea0-3177455c911e","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:17cbc87c-98ad-4805-a1e8-4ca3951ed4bf","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:11b9b782-8afd-4967-9c6f-b96c371b24d0","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f811ccac-0080-4961-82ef-bb539d45f3ff","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:3f34743d-b182-4b4f-a6b9-9e9b7cc53cdc","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0e334641-d3b2-4af3-b1f7-07e1f4e93c51","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:00e1ee0c-6027-47d1-9473-c08ccb2a6add","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:945eade6-9bba-4e0c-addd-c150677b45b8","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a56bca79-54d6-4f16-a8ca-07aeae6e8685","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c6e3981c-396e-4854-8ce8-0904ef364f22","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0d47d993-3246-4933-b13b-fedf7db1f66c","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:2bd7fe8f-40aa-4efc-a97a-8bb28fe8e10a","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:afaced3d-9f6f-411b-aeef-d02a2d83817f","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c1052524-297b-4ce9-b004-8b178f478ec7","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:a618cb2f-8c2d-4101-af33-c71c86c142aa","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:04783629-68b7-4815-90c7-0eff70a8a516","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:bfe70012-b422-41d6-8573-0c692429cc3c","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e1902ffc-3b2e-4cfa-bca4-ee8e88469375","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:4c54cacd-35f1-4a9a-bab8-73f49eb152e3","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:abc9d047-b469-4c57-8950-6f2e469e6225","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:735dadf1-106f-45ed-b97b-6a2ea72699a1","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:357e989d-9349-4a2c-910e-8b0f38229536","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b43f518f-7310-47ce-85b0-b1e64e70d253","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:fb8b25ae-331c-4adc-83b2-2571b5f63733","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":81,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e5435228-7caa-4f88-9a6a-c73c7ff5f3ce","observedAt":"2026-06-14T03:50:00Z"},{"type":"Property","value":8,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:6c6e4a14-7e8d-4901-8c22-d018eccc070c","observedAt":"2026-06-14T04:00:00Z"},{"type":"Property","value":45,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:10ae500d-e1b3-4926-8ada-2e79d9b58415","observedAt":"2026-06-14T04:10:00Z"},{"type":"Property","value":82,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9425b1c2-872b-4c53-a9b5-184e667c53e6","observedAt":"2026-06-14T04:20:00Z"},{"type":"Property","value":9,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:1645c4a8-7dd5-4caa-a75b-8d2fbfc2d1a5","observedAt":"2026-06-14T04:30:00Z"},{"type":"Property","value":46,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b164500a-ed96-4fd7-ae02-d6c1e9cac6a3","observedAt":"2026-06-14T04:40:00Z"},{"type":"Property","value":83,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:3eb345d9-9008-4de4-8d8f-1bbcce16595d","observedAt":"2026-06-14T04:50:00Z"},{"type":"Property","value":10,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:457a7f2a-b066-4514-ba57-31a148db4cf9","observedAt":"2026-06-14T05:00:00Z"},{"type":"Property","value":47,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ba778790-b59b-49e0-9e31-2757bb06a12a","observedAt":"2026-06-14T05:10:00Z"},{"type":"Property","value":84,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b65e7d07-011c-4f9c-9c34-635d15981b59","observedAt":"2026-06-14T05:20:00Z"},{"type":"Property","value":11,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:366332a2-a93c-4ba8-8fa8-b53dcd7a5fca","observedAt":"2026-06-14T05:30:00Z"},{"type":"Property","value":48,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:12066ff7-0b91-4e31-bb10-58dd7124d7c0","observedAt":"2026-06-14T05:40:00Z"},{"type":"Property","value":85,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:86fe80b1-d5a5-4df7-a02c-7493d10139d0","observedAt":"2026-06-14T05:50:00Z"},{"type":"Property","value":12,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:abd6139a-4b2d-4047-92e5-24f2524e5547","observedAt":"2026-06-14T06:00:00Z"},{"type":"Property","value":49,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:635896c3-22b9-4866-bd72-20f64e7a0832","observedAt":"2026-06-14T06:10:00Z"},{"type":"Property","value":86,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c34f5b5b-3aee-4985-9b7d-b831f4b5b25c","observedAt":"2026-06-14T06:20:00Z"},{"type":"Property","value":13,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9353ddfe-a8aa-4d83-8e58-f1d28e884e63","observedAt":"2026-06-14T06:30:00Z"},{"type":"Property","value":50,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:385d47d5-654f-483f-8ee0-c65d1711829b","observedAt":"2026-06-14T06:40:00Z"},{"type":"Property","value":87,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e3896659-f67b-4cbb-b7e1-c7554cd47a6c","observedAt":"2026-06-14T06:50:00Z"},{"type":"Property","value":14,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:61e91923-1893-4f25-9666-f37b47047708","observedAt":"2026-06-14T07:00:00Z"},{"type":"Property","value":51,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e9facd9b-e9ac-47c0-b358-05ea43e5446e","observedAt":"2026-06-14T07:10:00Z"},{"type":"Property","value":88,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d15d20ba-9d88-48e7-8b46-e819c194235e","observedAt":"2026-06-14T07:20:00Z"},{"type":"Property","value":15,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7c5089a0-0d26-4750-8ffc-d15c8dc11a7a","observedAt":"2026-06-14T07:30:00Z"},{"type":"Property","value":52,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b7776906-07f7-4fc6-bc8a-a70634cfa455","observedAt":"2026-06-14T07:40:00Z"},{"type":"Property","value":89,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:910b32d5-53bc-4645-b521-8c496549efc8","observedAt":"2026-06-14T07:50:00Z"},{"type":"Property","value":16,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e11826ef-a86a-43a4-b028-73b3ff6fa823","observedAt":"2026-06-14T08:00:00Z"},{"type":"Property","value":53,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7aa2eb36-1bf5-421e-96d1-498379ac96b0","observedAt":"2026-06-14T08:10:00Z"},{"type":"Property","value":90,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:575f8eb7-6f77-4a4a-9f9f-d93a4c6407d5","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":17,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f5286136-3b0b-435c-b5b5-90c53254ada6","observedAt":"2026-06-14T08:30:00Z"},{"type":"Property","value":54,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:60fc2bf6-5456-43c9-9803-d91858fcdd46","observedAt":"2026-06-14T08:40:00Z"},{"type":"Property","value":91,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7db89351-e47e-4176-99f1-cd8a3c9ac001","observedAt":"2026-06-14T08:50:00Z"},{"type":"Property","value":18,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:5a635daa-8b2d-4409-b008-ba767dc31af0","observedAt":"2026-06-14T09:00:00Z"},{"type":"Property","value":55,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:d54abc22-a69e-403e-9032-b06866440d94","observedAt":"2026-06-14T09:10:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
