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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:59f2a692-6eca-47d2-9cd3-c633fc550621","type":"EntityTypeList","typeList":["Station"]}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=100&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","createdAt":"2026-12-29T04:51:47.691714Z","modifiedAt":"2026-12-29T04:51:47.691714Z","district":{"type":"Property","value":"north","createdAt":"2026-12-29T04:51:47.691714Z","modifiedAt":"2026-12-29T04:51:47.691714Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","no2":[{"type":"Property","value":0,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b37da24d-ae0f-4ca7-81c5-5185d4d73859","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":37,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b293bc06-b88b-47a5-92c0-16aa7def1e0b","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":74,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:42ed2fee-8366-4688-afab-0cbef3ea4c59","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":1,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f54e0a71-74a2-416e-bc1a-c6e8dc1c5a30","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":38,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:87d4d87b-7e18-4464-a582-106320b04085","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":75,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:206eb677-3d9a-4c5c-b8e2-ed5d96e453e1","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":2,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:96103ed8-e640-42ab-ac43-72ba3f9de80f","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":39,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:f02aeecd-a90f-4ed8-9d83-5f8306e4ec9e","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":76,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:b71eddc6-bce1-4c52-b7db-9e24ef0e3f23","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":3,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c77bfcc1-8165-488d-a201-b0ec37d9140f","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":40,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:253c8e84-bd53-4d22-907b-103e8e8b1ab1","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":77,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:184878e2-0b69-47a6-afbb-d5325bb8840f","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":4,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:c0d7f5a5-b22c-4bfa-b5d8-501e31249685","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":41,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9b46c6f7-da9f-4b30-aa10-1ca19872b2bc","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":78,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:750c5d4e-c2dd-4e93-8b49-ff92e1d2443f","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":5,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:dd29b465-29ce-43a1-ae2f-5671278b98a3","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":42,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:99bc961c-dc76-4892-b4a0-735f24f0b2df","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":79,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:930afdbc-7c58-4008-b406-5f618be85f3f","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":6,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:33218f34-781c-4527-9051-dd5778bcaf48","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":43,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ee616c20-b997-474b-84ea-9bdd55037e2e","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":80,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:3b6905e0-4afb-4388-bc0c-3a27ab25ccf7","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":7,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:36fa0f7b-eef2-4bd7-a729-b74f78507ec9","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":44,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:ef5c3355-1b01-4004-bbd1-98cbddfdbdd1","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":81,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:5627831d-067c-41b3-a02c-f5c736caf1e9","observedAt":"2026-06-14T03:50:00Z"},{"type":"Property","value":8,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:cae25a3e-d6ee-44be-a99b-d49599448186","observedAt":"2026-06-14T04:00:00Z"},{"type":"Property","value":45,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:dc9541f8-a421-45a4-af5e-e9d4142d21cb","observedAt":"2026-06-14T04:10:00Z"},{"type":"Property","value":82,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e5d0acd3-f761-4802-8f7c-31ebfa005464","observedAt":"2026-06-14T04:20:00Z"},{"type":"Property","value":9,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:cf8778b0-cf2e-46e4-896c-3da086b9fb56","observedAt":"2026-06-14T04:30:00Z"},{"type":"Property","value":46,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:63a69fed-1d1f-492d-9222-de5c98f518a8","observedAt":"2026-06-14T04:40:00Z"},{"type":"Property","value":83,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:cffbdba4-72f3-4d08-a9d8-f66a2faeaa5e","observedAt":"2026-06-14T04:50:00Z"},{"type":"Property","value":10,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:34f4f4e4-633c-403d-913d-8795b2f64276","observedAt":"2026-06-14T05:00:00Z"},{"type":"Property","value":47,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:320ac63d-621d-4038-89a3-f700474f8b14","observedAt":"2026-06-14T05:10:00Z"},{"type":"Property","value":84,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:146fdd4b-28dc-4f5c-8a34-48b1cdcafbb5","observedAt":"2026-06-14T05:20:00Z"},{"type":"Property","value":11,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:460eae76-afd6-4d9a-9a9e-40dbd178b024","observedAt":"2026-06-14T05:30:00Z"},{"type":"Property","value":48,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:0395e80d-de54-43ba-9677-e11c081eaf9a","observedAt":"2026-06-14T05:40:00Z"},{"type":"Property","value":85,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:814282e6-3d8b-498d-906d-46c3cdde86a1","observedAt":"2026-06-14T05:50:00Z"},{"type":"Property","value":12,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:06f49ffd-f974-47b1-9ae2-273500f74055","observedAt":"2026-06-14T06:00:00Z"},{"type":"Property","value":49,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:9d635c6c-ecc9-4c3d-88f9-3709cb54dd60","observedAt":"2026-06-14T06:10:00Z"},{"type":"Property","value":86,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:51f47ec5-6a0d-454a-a0e4-d2401b8b0d09","observedAt":"2026-06-14T06:20:00Z"},{"type":"Property","value":13,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:aebddbe5-5120-4db9-81e4-70743ae517f2","observedAt":"2026-06-14T06:30:00Z"},{"type":"Property","value":50,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8040d57d-2554-4ef9-a84d-abbbbef8f73d","observedAt":"2026-06-14T06:40:00Z"},{"type":"Property","value":87,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:5df1f17f-0a3b-4c32-8d6f-4c10bbf152d9","observedAt":"2026-06-14T06:50:00Z"},{"type":"Property","value":14,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:e8fba272-8866-4e3e-b383-362551b4d2aa","observedAt":"2026-06-14T07:00:00Z"},{"type":"Property","value":51,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:04647826-0081-4a0f-9c60-ba76094a45d2","observedAt":"2026-06-14T07:10:00Z"},{"type":"Property","value":88,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:467c2df0-e05f-4bfa-824b-876625904cf5","observedAt":"2026-06-14T07:20:00Z"},{"type":"Property","value":15,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:5ca32cfd-e29c-4fb3-8d1c-5f23c2c4b43b","observedAt":"2026-06-14T07:30:00Z"},{"type":"Property","value":52,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:99a26d40-fdf5-4361-a74a-e9f51339bf77","observedAt":"2026-06-14T07:40:00Z"},{"type":"Property","value":89,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:eede8ef2-352c-4324-8fd7-51c27b03876a","observedAt":"2026-06-14T07:50:00Z"},{"type":"Property","value":16,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:aaab156e-07df-46f4-a8df-5de61a2ad30f","observedAt":"2026-06-14T08:00:00Z"},{"type":"Property","value":53,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:638df810-b6e3-472f-9fbb-aa7a7f6047d0","observedAt":"2026-06-14T08:10:00Z"},{"type":"Property","value":90,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:248005aa-0ccd-470e-8a7a-7fda1a0b1698","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":17,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:431b9bf7-442b-461d-b8e7-af348ed37ec1","observedAt":"2026-06-14T08:30:00Z"},{"type":"Property","value":54,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:8490b26f-ffba-446b-bec3-4345804a2d9a","observedAt":"2026-06-14T08:40:00Z"},{"type":"Property","value":91,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:3b08abc0-694e-4e38-880e-b53f1cdea5da","observedAt":"2026-06-14T08:50:00Z"},{"type":"Property","value":18,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:cbd4ec92-8946-491c-8372-da08be4798a6","observedAt":"2026-06-14T09:00:00Z"},{"type":"Property","value":55,"unitCode":"GQ","instanceId":"urn:ngsi-ld:Instance:7c039d28-ce6d-439b-803b-393964d57a8f","observedAt":"2026-06-14T09:10:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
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
