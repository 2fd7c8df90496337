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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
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
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&limit=100&count=true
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
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:8fdd8f5c-405c-406b-91f8-5aa0deed05bd","type":"EntityTypeList","typeList":["https://herd.example/ns#Animal","https://herd.example/ns#Bin","https://herd.example/ns#Facility"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '207'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1542'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1542'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&attrs=species&limit=20&count=true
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
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://herd.example/ns#Animal","type":"EntityType","typeName":"https://herd.example/ns#Animal","attributeNames":["home","https://herd.example/ns#heartRate","https://herd.example/ns#species","location","tag"]},{"id":"https://herd.example/ns#Bin","type":"EntityType","typeName":"https://herd.example/ns#Bin","attributeNames":["fillingLevel","lid"]},{"id":"https://herd.example/ns#Facility","type":"EntityType","typeName":"https://herd.example/ns#Facility","attributeNames":["entrance","https://herd.example/ns#address"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '528'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:d064da91-271f-42b3-9045-dd98c85709d3","type":"EntityTypeList","typeList":["https://herd.example/ns#Animal","https://herd.example/ns#Bin","https://herd.example/ns#Facility"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '207'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '514'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://herd.example/ns#Animal&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&limit=100&count=true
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
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:83745b2e-07c4-41b0-8c04-6db0ee645248","type":"EntityTypeList","typeList":["https://herd.example/ns#Animal","https://herd.example/ns#Bin","https://herd.example/ns#Facility"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '207'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1542'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?attrs=https:%2F%2Fherd.example%2Fns%23species&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '221'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?attrs=https://herd.example/ns#species&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&attrs=https:%2F%2Fherd.example%2Fns%23species&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '661'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&limit=100&count=true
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
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '514'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://herd.example/ns#Animal&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&limit=100&count=true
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
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:806c4200-49eb-4c28-819b-59b04f835a34","type":"EntityTypeList","typeList":["https://herd.example/ns#Animal","https://herd.example/ns#Bin","https://herd.example/ns#Facility"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '207'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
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
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=100&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1542'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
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
