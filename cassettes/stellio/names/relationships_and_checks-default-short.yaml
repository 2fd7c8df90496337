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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1&type=Tub&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '330'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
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
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:2&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":{"type":"Property","value":3,"unitCode":"KGM","observedAt":"2026-06-14T08:00:00Z"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '324'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://depot.example/ns#Crate","type":"EntityType","typeName":"Box","attributeNames":["holder","kg","mass","spot"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Tub","type":"EntityType","typeName":"Tub","attributeNames":["beside","kg","mass","site"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '267'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:0658d660-42f8-4dc3-81db-a01cdaac1baf","type":"EntityTypeList","typeList":["Box","Tub"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '121'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '330'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://uri.etsi.org/ngsi-ld/default-context/Tub&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Tub&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '330'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Tub&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-tenant:
      - contract_names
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ATub%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Tub:1","type":"Tub","https://depot.example/ns#mass":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '316'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1&type=Tub&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '330'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:2&type=Tub&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":{"type":"Property","value":3,"unitCode":"KGM","observedAt":"2026-06-14T08:00:00Z"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '324'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?attrs=beside&limit=20
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '220'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?attrs=beside&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '220'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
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
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?limit=0&count=true&local=true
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
      - </ngsi-ld/v1/entities?count=true&local=true&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '6'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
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
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '330'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_names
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Tub&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":{"type":"Property","value":3,"unitCode":"KGM","observedAt":"2026-06-14T08:00:00Z"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:3","type":"Tub","kg":{"type":"Property","value":100},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '847'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_names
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
