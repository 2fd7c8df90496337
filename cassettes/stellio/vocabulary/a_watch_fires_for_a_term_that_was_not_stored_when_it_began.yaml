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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1,"createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z"},"createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z","category":{"type":"VocabProperty","vocab":"barn","createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z"},"formerly":{"type":"VocabProperty","vocab":"stable","createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1,"createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z"},"createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z","category":{"type":"VocabProperty","vocab":"stable","createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z"},"formerly":{"type":"VocabProperty","vocab":"barn","createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","createdAt":"2026-12-30T00:16:00.274440Z","modifiedAt":"2026-12-30T00:16:00.274440Z","category":{"type":"VocabProperty","vocab":["silo","dairy"],"createdAt":"2026-12-30T00:16:00.274440Z","modifiedAt":"2026-12-30T00:16:00.274440Z"},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:16:00.274440Z","object":"urn:ngsi-ld:Shed:1","modifiedAt":"2026-12-30T00:16:00.274440Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","createdAt":"2026-12-30T00:16:00.405055Z","modifiedAt":"2026-12-30T00:16:00.405055Z","category":{"type":"Property","value":"barn","createdAt":"2026-12-30T00:16:00.405055Z","modifiedAt":"2026-12-30T00:16:00.405055Z"},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:16:00.405055Z","object":"urn:ngsi-ld:Shed:2","modifiedAt":"2026-12-30T00:16:00.405055Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","createdAt":"2026-12-30T00:16:00.538460Z","modifiedAt":"2026-12-30T00:16:00.538460Z","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn","createdAt":"2026-12-30T00:16:00.538460Z","modifiedAt":"2026-12-30T00:16:00.538460Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","createdAt":"2026-12-30T00:16:00.624180Z","modifiedAt":"2026-12-30T00:16:00.624180Z","category":{"type":"VocabProperty","vocab":"mill","createdAt":"2026-12-30T00:16:00.624180Z","modifiedAt":"2026-12-30T00:16:00.624180Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","createdAt":"2026-12-30T00:16:00.730262Z","modifiedAt":"2026-12-30T00:16:00.730262Z","category":{"type":"VocabProperty","vocab":"hut","createdAt":"2026-12-30T00:16:00.730262Z","modifiedAt":"2026-12-30T00:16:00.730262Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","createdAt":"2026-12-30T00:16:00.838214Z","modifiedAt":"2026-12-30T00:16:00.838214Z","category":{"type":"VocabProperty","vocab":"estate:kiln","createdAt":"2026-12-30T00:16:00.838214Z","modifiedAt":"2026-12-30T00:16:00.838214Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '4062'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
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
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&attrs=category&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabProperty","vocab":["silo","dairy"]},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabProperty","vocab":"hut"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabProperty","vocab":"estate:kiln"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1738'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:1","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#covering":{"type":"Property","https://estate.example/ns#material":{"type":"VocabProperty","vocab":"https://tags.example/id/20"},"https://estate.example/ns#condition":{"type":"VocabProperty","vocab":"https://tags.example/id/22"},"value":1},"https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dbarn"},"https://estate.example/ns#previousCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dstable"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '672'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:1","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1},"category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '399'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A1?attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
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
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:2","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#covering":{"type":"Property","https://estate.example/ns#material":{"type":"VocabProperty","vocab":"https://tags.example/id/21"},"value":1},"https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dstable"},"https://estate.example/ns#previousCategory":{"type":"VocabProperty","vocab":"https://tags.example/wiki/Tag:building%3Dbarn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '572'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:2","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1},"category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '351'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A2?attrs=https:%2F%2Festate.example%2Fns%23buildingCategory
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '212'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:3","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":["https://tags.example/id/17","https://tags.example/wiki?building=dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '367'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A3
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '283'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A6
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:6","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"urn:ngsi-ld:Category:19"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '256'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A6
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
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
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A7
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:7","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"hut"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '236'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A7
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabProperty","vocab":"hut"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '209'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A8
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:8","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://estate.example/ns#kiln"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '263'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A8
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabProperty","vocab":"estate:kiln"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '217'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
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
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&attrs=category&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","category":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","category":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabProperty","vocab":["silo","dairy"]},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabProperty","vocab":"hut"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabProperty","vocab":"estate:kiln"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1738'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1},"category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1},"category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabProperty","vocab":"hut"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabProperty","vocab":"estate:kiln"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2192'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '8'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:53f5ce0e-9876-49f5-88e8-ee523b6aba1c","type":"EntityTypeList","typeList":["Shed","Plot"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '123'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://estate.example/ns#Outbuilding","type":"EntityType","typeName":"Shed","attributeNames":["beside","category","formerly","roof"]},{"id":"https://estate.example/ns#Parcel","type":"EntityType","typeName":"Plot","attributeNames":["area"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '249'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:eec075c4-df67-4278-a89c-87db60c4a19e","type":"EntityTypeList","typeList":["Shed","Plot"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '123'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FShed&limit=1&count=true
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
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1,"createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z"},"createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z","category":{"type":"VocabProperty","vocab":"barn","createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z"},"formerly":{"type":"VocabProperty","vocab":"stable","createdAt":"2026-12-30T00:16:00.018163Z","modifiedAt":"2026-12-30T00:16:00.018163Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1,"createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z"},"createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z","category":{"type":"VocabProperty","vocab":"stable","createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z"},"formerly":{"type":"VocabProperty","vocab":"barn","createdAt":"2026-12-30T00:16:00.142025Z","modifiedAt":"2026-12-30T00:16:00.142025Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","createdAt":"2026-12-30T00:16:00.274440Z","modifiedAt":"2026-12-30T00:16:00.274440Z","category":{"type":"VocabProperty","vocab":["silo","dairy"],"createdAt":"2026-12-30T00:16:00.274440Z","modifiedAt":"2026-12-30T00:16:00.274440Z"},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:16:00.274440Z","object":"urn:ngsi-ld:Shed:1","modifiedAt":"2026-12-30T00:16:00.274440Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","createdAt":"2026-12-30T00:16:00.405055Z","modifiedAt":"2026-12-30T00:16:00.405055Z","category":{"type":"Property","value":"barn","createdAt":"2026-12-30T00:16:00.405055Z","modifiedAt":"2026-12-30T00:16:00.405055Z"},"beside":{"type":"Relationship","createdAt":"2026-12-30T00:16:00.405055Z","object":"urn:ngsi-ld:Shed:2","modifiedAt":"2026-12-30T00:16:00.405055Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","createdAt":"2026-12-30T00:16:00.538460Z","modifiedAt":"2026-12-30T00:16:00.538460Z","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn","createdAt":"2026-12-30T00:16:00.538460Z","modifiedAt":"2026-12-30T00:16:00.538460Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","createdAt":"2026-12-30T00:16:00.624180Z","modifiedAt":"2026-12-30T00:16:00.624180Z","category":{"type":"VocabProperty","vocab":"mill","createdAt":"2026-12-30T00:16:00.624180Z","modifiedAt":"2026-12-30T00:16:00.624180Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","createdAt":"2026-12-30T00:16:00.730262Z","modifiedAt":"2026-12-30T00:16:00.730262Z","category":{"type":"VocabProperty","vocab":"hut","createdAt":"2026-12-30T00:16:00.730262Z","modifiedAt":"2026-12-30T00:16:00.730262Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","createdAt":"2026-12-30T00:16:00.838214Z","modifiedAt":"2026-12-30T00:16:00.838214Z","category":{"type":"VocabProperty","vocab":"estate:kiln","createdAt":"2026-12-30T00:16:00.838214Z","modifiedAt":"2026-12-30T00:16:00.838214Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:0","type":"Shed","createdAt":"2026-12-30T00:16:52.559856Z","modifiedAt":"2026-12-30T00:16:52.559856Z","category":{"type":"VocabProperty","vocab":"loft","createdAt":"2026-12-30T00:16:52.559856Z","modifiedAt":"2026-12-30T00:16:52.559856Z"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '4443'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '9'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed&attrs=category&q=category%3D%3D%22https:%2F%2Ftags.example%2Fid%2F18%22&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:0","type":"Shed","category":{"type":"VocabProperty","vocab":"loft"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '212'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:0","type":"https://estate.example/ns#Outbuilding","https://estate.example/ns#buildingCategory":{"type":"VocabProperty","vocab":"https://tags.example/id/18"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '259'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_vocabulary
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AShed%3A0
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Shed:0","type":"Shed","category":{"type":"VocabProperty","vocab":"loft"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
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
      - contract_vocabulary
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
