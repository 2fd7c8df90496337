interactions:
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z","site":{"type":"Property","value":"a","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z","site":{"type":"Property","value":"b","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z","site":{"type":"Property","value":"c","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z","site":{"type":"Property","value":"d","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z","site":{"type":"Property","value":"e","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","depth":[{"type":"Property","value":10,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:de863273-2ad7-46c5-a4c7-601202303806","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":20,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:2eed3867-31f3-43cf-b2a1-8af06b9e0f3b","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":30,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:944a665b-f44a-4841-ab65-8ba255309a86","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":40,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a3dda65c-ead4-4cec-ad4a-8f8ba87094ce","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":50,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:2c84287f-f086-49b6-a9a3-5669f9fc8ea6","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":60,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:9e7cc5ce-dd52-4630-9b80-06bf33838553","observedAt":"2026-06-14T01:00:00Z"},{"type":"Property","value":70,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e8914fef-ac6d-4fe3-ad3d-c33de51d7af9","observedAt":"2026-06-14T01:10:00Z"},{"type":"Property","value":80,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:70918ee4-eee3-42bd-926c-117493b18dae","observedAt":"2026-06-14T01:20:00Z"},{"type":"Property","value":90,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:1e08d605-4342-4ad3-92d0-90cd5b0253ff","observedAt":"2026-06-14T01:30:00Z"},{"type":"Property","value":100,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:5ae6888f-3a8c-47df-9e0b-463771a3ac3b","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":110,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:865dac9d-19b2-490b-984f-3a73945fc701","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":120,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:3cd204e7-5b86-4b3d-98f1-97a23d6939c6","observedAt":"2026-06-14T02:00:00Z"},{"type":"Property","value":130,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:3475e387-06d3-4d82-836f-6adaf750333d","observedAt":"2026-06-14T02:10:00Z"},{"type":"Property","value":140,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c2be5dc5-b339-4698-83bf-3db3f626c50c","observedAt":"2026-06-14T02:20:00Z"},{"type":"Property","value":150,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:1cff79c8-61f9-463d-915b-156a32e4bb76","observedAt":"2026-06-14T02:30:00Z"},{"type":"Property","value":160,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:91669741-1a9d-4009-a71b-f4f9528ab2ed","observedAt":"2026-06-14T02:40:00Z"},{"type":"Property","value":170,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:04af9562-e980-450a-9b04-493cf859bc41","observedAt":"2026-06-14T02:50:00Z"},{"type":"Property","value":180,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c41c7cd4-9979-45c1-ad14-665b2893d3aa","observedAt":"2026-06-14T03:00:00Z"},{"type":"Property","value":190,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:d3aa29ad-a8f3-4d83-bd30-b88404799266","observedAt":"2026-06-14T03:10:00Z"},{"type":"Property","value":200,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8174054d-8bf0-4ccd-859c-9ce6212b3c98","observedAt":"2026-06-14T03:20:00Z"},{"type":"Property","value":210,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8ae52afe-1862-4154-9b0f-f5e1193b9650","observedAt":"2026-06-14T03:30:00Z"},{"type":"Property","value":220,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4c0fb558-6f26-42ab-af3e-60003e478d49","observedAt":"2026-06-14T03:40:00Z"},{"type":"Property","value":230,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:13294d7a-db56-45b6-99f2-67ccaf6c3e3e","observedAt":"2026-06-14T03:50:00Z"},{"type":"Property","value":240,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a7b72ad1-d23f-41c9-9ff0-2de73d5f8fec","observedAt":"2026-06-14T04:00:00Z"},{"type":"Property","value":250,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ac98878a-f62e-4224-b5f0-d68f2439b046","observedAt":"2026-06-14T04:10:00Z"},{"type":"Property","value":260,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:494a485d-8672-4b7d-807e-9e059f53dd27","observedAt":"2026-06-14T04:20:00Z"},{"type":"Property","value":270,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:bc7ab495-199f-4165-9378-11c7e125e45d","observedAt":"2026-06-14T04:30:00Z"},{"type":"Property","value":280,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:076bfeec-5d6d-44a4-87e3-2eb606c4936c","observedAt":"2026-06-14T04:40:00Z"},{"type":"Property","value":290,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:1b63279d-6cf5-4c8e-9fed-9dac977ffb82","observedAt":"2026-06-14T04:50:00Z"},{"type":"Property","value":300,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:dec8f766-21be-42c7-b780-a97a4cf54319","observedAt":"2026-06-14T05:00:00Z"},{"type":"Property","value":310,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:30ebe1df-c8e9-4478-8013-220d47f2e58d","observedAt":"2026-06-14T05:10:00Z"},{"type":"Property","value":320,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:79aca9ab-5bbb-4cb5-8e8d-972888e90879","observedAt":"2026-06-14T05:20:00Z"},{"type":"Property","value":330,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:b470bb5e-97f4-4f86-8e5a-675be5473e66","observedAt":"2026-06-14T05:30:00Z"},{"type":"Property","value":340,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a6c7b462-f207-4d1b-a219-0ed5a5654ddb","observedAt":"2026-06-14T05:40:00Z"},{"type":"Property","value":350,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:f0008708-86ce-4c89-87e9-e5bcf66e9972","observedAt":"2026-06-14T05:50:00Z"},{"type":"Property","value":360,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e546407b-4b06-482a-9482-09730df036b7","observedAt":"2026-06-14T06:00:00Z"},{"type":"Property","value":370,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:5b1c500e-ff2d-4ff4-ba25-a795f423b0a5","observedAt":"2026-06-14T06:10:00Z"},{"type":"Property","value":380,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:84784431-f36e-4bc9-964f-139ec5aa526e","observedAt":"2026-06-14T06:20:00Z"},{"type":"Property","value":390,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:2e6ac725-29b1-4449-a606-e7011a45feec","observedAt":"2026-06-14T06:30:00Z"},{"type":"Property","value":400,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:49b74d64-cb80-4760-9571-65bf0af6c79e","observedAt":"2026-06-14T06:40:00Z"},{"type":"Property","value":410,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:6b20e622-ba54-457a-8ff5-dcf2ff38bfe0","observedAt":"2026-06-14T06:50:00Z"},{"type":"Property","value":420,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:7088b173-2484-43e3-a654-447e9b4c5bd7","observedAt":"2026-06-14T07:00:00Z"},{"type":"Property","value":430,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:d88dae07-dc11-4e7d-9e96-d39dae1bab90","observedAt":"2026-06-14T07:10:00Z"},{"type":"Property","value":440,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:61eb556c-6b87-4acb-930d-910cbafdb836","observedAt":"2026-06-14T07:20:00Z"},{"type":"Property","value":450,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:7e41d7bb-6d00-4111-8ee4-060fb5427afb","observedAt":"2026-06-14T07:30:00Z"},{"type":"Property","value":460,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:2393f558-b9d0-4c6d-b49e-d8f9e1caeb21","observedAt":"2026-06-14T07:40:00Z"},{"type":"Property","value":470,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e2bd0e58-1642-409a-8c0e-838085d0215c","observedAt":"2026-06-14T07:50:00Z"},{"type":"Property","value":480,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:23b182e3-348b-4b84-80c4-81c4b0638e4c","observedAt":"2026-06-14T08:00:00Z"},{"type":"Property","value":490,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:3bf3f107-1aad-4bf8-a443-23c42999bde1","observedAt":"2026-06-14T08:10:00Z"},{"type":"Property","value":500,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:d48eb1c3-7a8c-41e1-9778-414624074411","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":510,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:550adf04-1f2f-4f2d-a353-3d2503c2b28d","observedAt":"2026-06-14T08:30:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","depth":[{"type":"Property","value":7,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:87a6d634-9013-4804-beb9-c148c88ad870","observedAt":"2026-06-14T00:07:00Z"},{"type":"Property","value":8,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a21b8706-e5d5-43c1-bd53-ee1d5ec685a8","observedAt":"2026-06-14T00:08:00Z"},{"type":"Property","value":9,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:af73eef4-482b-489c-8242-caa35098f2b4","observedAt":"2026-06-14T00:09:00Z"},{"type":"Property","value":10,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ee01c68c-e2f5-4d3a-ad60-a4a898b01006","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":11,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:06e41cf7-6652-4b39-b3d9-85ea465a2ed0","observedAt":"2026-06-14T00:11:00Z"},{"type":"Property","value":12,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:fd0f257e-d13a-4040-bd7c-9914364ebd32","observedAt":"2026-06-14T00:12:00Z"},{"type":"Property","value":13,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8f8bc88d-b478-4b98-bd2d-41d9a5380a2a","observedAt":"2026-06-14T00:13:00Z"},{"type":"Property","value":14,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:844601c2-eb15-48aa-a1c1-08ce6aa5dd64","observedAt":"2026-06-14T00:14:00Z"},{"type":"Property","value":15,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ef25f249-dc78-427d-ad7e-6a8e7f10283a","observedAt":"2026-06-14T00:15:00Z"},{"type":"Property","value":16,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:eb981c53-b99c-495a-9aa5-b988b4d5c159","observedAt":"2026-06-14T00:16:00Z"},{"type":"Property","value":17,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:33af5d4c-1063-424a-940a-7489fd711596","observedAt":"2026-06-14T00:17:00Z"},{"type":"Property","value":18,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:06d0acdb-e21d-4965-b60e-e1db587713d8","observedAt":"2026-06-14T00:18:00Z"},{"type":"Property","value":19,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:bd664834-4981-417b-b08c-3b54cd638fa3","observedAt":"2026-06-14T00:19:00Z"},{"type":"Property","value":20,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e1158bda-c8a0-4c9c-a77b-c4ad0ae2ad45","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":21,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:2272eb8c-73a9-4aa0-88d5-c67bf3c2b4b7","observedAt":"2026-06-14T00:21:00Z"},{"type":"Property","value":22,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:83f57f4e-2c57-488e-b1a5-0626cd99b30a","observedAt":"2026-06-14T00:22:00Z"},{"type":"Property","value":23,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a32ce40e-6891-4d34-8d0e-2db598ec2311","observedAt":"2026-06-14T00:23:00Z"},{"type":"Property","value":24,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4241d976-d8e5-45a9-a418-1b8a1cb87289","observedAt":"2026-06-14T00:24:00Z"},{"type":"Property","value":25,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:e1221e23-20d5-4180-9b4d-a87511b126be","observedAt":"2026-06-14T00:25:00Z"},{"type":"Property","value":26,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:f3fe9913-0ef1-407a-98c1-2be6d1f1a4a3","observedAt":"2026-06-14T00:26:00Z"},{"type":"Property","value":27,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:8ad2f835-1fb1-41b5-a9a1-7448d1a245aa","observedAt":"2026-06-14T00:27:00Z"},{"type":"Property","value":28,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:938e5ef0-25ad-4470-8049-2b28a1928b3d","observedAt":"2026-06-14T00:28:00Z"},{"type":"Property","value":29,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:1a3007dd-29c2-4639-8e52-5a5022752c8e","observedAt":"2026-06-14T00:29:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","depth":[{"type":"Property","value":500,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:344e36b7-26ee-4c1d-9534-31fc5bbbe7ac","observedAt":"2026-06-14T08:20:00Z"},{"type":"Property","value":502,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:21507c0c-b0d7-499d-b4ac-dc21311883fe","observedAt":"2026-06-14T08:22:00Z"},{"type":"Property","value":504,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:31d195e6-83ed-4239-8259-0ce937184b42","observedAt":"2026-06-14T08:24:00Z"},{"type":"Property","value":506,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:c33be102-1a00-4ee1-acc1-b352cbec7667","observedAt":"2026-06-14T08:26:00Z"},{"type":"Property","value":508,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:a9d6bf32-be39-44c4-83cb-1e3e49854c65","observedAt":"2026-06-14T08:28:00Z"},{"type":"Property","value":510,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:32c5e1af-6164-44cf-88c6-c0144aaa2733","observedAt":"2026-06-14T08:30:00Z"},{"type":"Property","value":512,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:019a8129-b857-4b0e-907d-f159610bbc86","observedAt":"2026-06-14T08:32:00Z"},{"type":"Property","value":514,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:ac6fd9fd-f70d-4020-b38e-299c89587745","observedAt":"2026-06-14T08:34:00Z"},{"type":"Property","value":516,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:4389e5cc-2222-406e-857a-5a061c68f09c","observedAt":"2026-06-14T08:36:00Z"},{"type":"Property","value":518,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:98320db7-34f1-4ab8-8b5d-d77727bf0a93","observedAt":"2026-06-14T08:38:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","depth":[{"type":"Property","value":7,"unitCode":"CMT","instanceId":"urn:ngsi-ld:Instance:b8c2cbf1-776f-430c-bf84-3d597ea6cc98","observedAt":"2026-06-14T00:07:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=1&options=sysAttrs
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=createdAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=1&options=sysAttrs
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","site":{"type":"Property","value":"a"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '162'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Gauge&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z","site":{"type":"Property","value":"a","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z","site":{"type":"Property","value":"b","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z","site":{"type":"Property","value":"c","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z","site":{"type":"Property","value":"d","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z","site":{"type":"Property","value":"e","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z","site":{"type":"Property","value":"a","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z","site":{"type":"Property","value":"b","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z","site":{"type":"Property","value":"c","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z","site":{"type":"Property","value":"d","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z","site":{"type":"Property","value":"e","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","wind":[{"type":"Property","value":0,"instanceId":"urn:ngsi-ld:Instance:25f9efdc-ae9a-466e-b469-3d55d0546334","observedAt":"2026-06-14T00:00:00Z"},{"type":"Property","value":5,"instanceId":"urn:ngsi-ld:Instance:5e71b7a1-7ff3-4cdd-b0fe-8f807bb29dbd","observedAt":"2026-06-14T00:05:00Z"},{"type":"Property","value":10,"instanceId":"urn:ngsi-ld:Instance:89d4a9a3-d1a6-4b3e-87da-fbc3c30d208a","observedAt":"2026-06-14T00:10:00Z"},{"type":"Property","value":15,"instanceId":"urn:ngsi-ld:Instance:d53490d3-fc5e-42b7-b096-4b167200c8fa","observedAt":"2026-06-14T00:15:00Z"},{"type":"Property","value":20,"instanceId":"urn:ngsi-ld:Instance:2d77c039-5d77-4ed9-94ca-457ee1529faf","observedAt":"2026-06-14T00:20:00Z"},{"type":"Property","value":25,"instanceId":"urn:ngsi-ld:Instance:7c05ec6a-a748-4afe-95e7-b60cfb793b7b","observedAt":"2026-06-14T00:25:00Z"},{"type":"Property","value":30,"instanceId":"urn:ngsi-ld:Instance:5370838c-a246-498b-a05c-53daf9127598","observedAt":"2026-06-14T00:30:00Z"},{"type":"Property","value":35,"instanceId":"urn:ngsi-ld:Instance:0bd137d0-1968-4c0d-8aee-56ccbb23c2d0","observedAt":"2026-06-14T00:35:00Z"},{"type":"Property","value":40,"instanceId":"urn:ngsi-ld:Instance:fad35386-8ba1-44e8-bb0c-b658d214d11a","observedAt":"2026-06-14T00:40:00Z"},{"type":"Property","value":45,"instanceId":"urn:ngsi-ld:Instance:8b004d80-7bba-4329-b37e-aec15705488c","observedAt":"2026-06-14T00:45:00Z"},{"type":"Property","value":50,"instanceId":"urn:ngsi-ld:Instance:459f2111-213b-4669-af8f-64d78abdf1d6","observedAt":"2026-06-14T00:50:00Z"},{"type":"Property","value":55,"instanceId":"urn:ngsi-ld:Instance:9020673f-3014-4ee1-8022-c002870f6000","observedAt":"2026-06-14T00:55:00Z"},{"type":"Property","value":100,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:c166d59f-ba6b-4dd1-b002-de3747231b5f","observedAt":"2026-06-14T01:40:00Z"},{"type":"Property","value":101,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:71695708-0d2b-45ff-9605-88223524fcad","observedAt":"2026-06-14T01:41:00Z"},{"type":"Property","value":102,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9752ff33-991f-4555-a9ae-ae0b3cd8dc09","observedAt":"2026-06-14T01:42:00Z"},{"type":"Property","value":103,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:1620236b-da99-471f-8b19-2523c9f80903","observedAt":"2026-06-14T01:43:00Z"},{"type":"Property","value":104,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:7c69cbb9-d4c8-462c-a486-718877f9342c","observedAt":"2026-06-14T01:44:00Z"},{"type":"Property","value":105,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:8649fd0c-d34e-4561-8c73-76ef1badb486","observedAt":"2026-06-14T01:45:00Z"},{"type":"Property","value":106,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:0d4ea213-bb72-4062-be4f-01259e07ac2e","observedAt":"2026-06-14T01:46:00Z"},{"type":"Property","value":107,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:d83fe428-ff04-4217-a778-823aeca37209","observedAt":"2026-06-14T01:47:00Z"},{"type":"Property","value":108,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:a46d1f7c-bbb3-4b63-9e76-110b2a72f6f7","observedAt":"2026-06-14T01:48:00Z"},{"type":"Property","value":109,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:216941a5-3a5c-4cf3-acf7-3452291e3379","observedAt":"2026-06-14T01:49:00Z"},{"type":"Property","value":110,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:9cc1584d-df4b-4b8e-8023-7f31cafd8ab1","observedAt":"2026-06-14T01:50:00Z"},{"type":"Property","value":111,"datasetId":"urn:ngsi-ld:Dataset:mast","instanceId":"urn:ngsi-ld:Instance:106d0476-278c-48ed-a1f4-b3d7c53398d7","observedAt":"2026-06-14T01:51:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=4&options=sysAttrs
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=4&options=sysAttrs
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","site":{"type":"Property","value":"a"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '162'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Gauge&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z","site":{"type":"Property","value":"a","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z","site":{"type":"Property","value":"b","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z","site":{"type":"Property","value":"c","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z","site":{"type":"Property","value":"d","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z","site":{"type":"Property","value":"e","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Gauge&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z","site":{"type":"Property","value":"a","createdAt":"2026-12-29T04:53:26.339666Z","modifiedAt":"2026-12-29T04:53:26.339666Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z","site":{"type":"Property","value":"b","createdAt":"2026-12-29T04:53:26.356032Z","modifiedAt":"2026-12-29T04:53:26.356032Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z","site":{"type":"Property","value":"c","createdAt":"2026-12-29T04:53:26.368865Z","modifiedAt":"2026-12-29T04:53:26.368865Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z","site":{"type":"Property","value":"d","createdAt":"2026-12-29T04:53:26.385463Z","modifiedAt":"2026-12-29T04:53:26.385463Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z","site":{"type":"Property","value":"e","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5&options=sysAttrs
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Gauge:a","type":"Gauge","createdAt":"2026-12-29T04:53:25.918817Z","modifiedAt":"2026-12-29T04:53:26.339666Z","site":[{"type":"Property","value":"a","instanceId":"urn:ngsi-ld:Instance:abc8191f-79f5-4f2f-ab89-06606ca3a0f0","createdAt":"2026-12-29T04:53:26.339666Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:b","type":"Gauge","createdAt":"2026-12-29T04:53:26.087408Z","modifiedAt":"2026-12-29T04:53:26.356032Z","site":[{"type":"Property","value":"b","instanceId":"urn:ngsi-ld:Instance:60ca8473-8373-4a82-9d30-5fb24846572f","createdAt":"2026-12-29T04:53:26.356032Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:c","type":"Gauge","createdAt":"2026-12-29T04:53:26.163240Z","modifiedAt":"2026-12-29T04:53:26.368865Z","site":[{"type":"Property","value":"c","instanceId":"urn:ngsi-ld:Instance:7481203b-bde5-4af5-939b-186526f9a95e","createdAt":"2026-12-29T04:53:26.368865Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:d","type":"Gauge","createdAt":"2026-12-29T04:53:26.215871Z","modifiedAt":"2026-12-29T04:53:26.385463Z","site":[{"type":"Property","value":"d","instanceId":"urn:ngsi-ld:Instance:f28df04f-2567-4c8a-9a78-12960f1e04ac","createdAt":"2026-12-29T04:53:26.385463Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Gauge:e","type":"Gauge","createdAt":"2026-12-29T04:53:26.403054Z","modifiedAt":"2026-12-29T04:53:26.403054Z","site":[{"type":"Property","value":"e","instanceId":"urn:ngsi-ld:Instance:e1d456f9-083c-4927-be3a-930a0d539abc","createdAt":"2026-12-29T04:53:26.403054Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1816'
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
