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
    headers:
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&limit=20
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed,Plot&attrs=category&q=category%3D%3D%22urn:ngsi-ld:Category:19%22&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:b52b0dbf-008e-4324-a2d9-ece2f3350847","type":"EntityTypeList","typeList":["Shed","Plot"]}'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FPlot&limit=1&count=true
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
      link:
      - <http://127.0.0.1:8087/estate.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_vocabulary
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed,Plot&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1},"category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1},"category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabProperty","vocab":"hut"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabProperty","vocab":"estate:kiln"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Plot:9","type":"Plot","area":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2389'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Shed,Plot&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Shed:1","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"slate"},"state":{"type":"VocabProperty","vocab":"sound"},"value":1},"category":{"type":"VocabProperty","vocab":"barn"},"formerly":{"type":"VocabProperty","vocab":"stable"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:2","type":"Shed","roof":{"type":"Property","madeOf":{"type":"VocabProperty","vocab":"thatch"},"value":1},"category":{"type":"VocabProperty","vocab":"stable"},"formerly":{"type":"VocabProperty","vocab":"barn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:3","type":"Shed","category":{"type":"VocabProperty","vocab":["silo","dairy"]},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:1"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:4","type":"Shed","category":{"type":"Property","value":"barn"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Shed:2"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:5","type":"Shed","category":{"type":"Property","value":"https://tags.example/wiki/Tag:building%3Dbarn"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:6","type":"Shed","category":{"type":"VocabProperty","vocab":"mill"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:7","type":"Shed","category":{"type":"VocabProperty","vocab":"hut"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Shed:8","type":"Shed","category":{"type":"VocabProperty","vocab":"estate:kiln"},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Plot:9","type":"Plot","area":{"type":"Property","value":1},"@context":["http://127.0.0.1:8087/estate.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '2389'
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
version: 1
