interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '244'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&limit=1&offset=1>;rel="next";type="application/ld+json"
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
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":1,"createdAt":"2026-12-31T06:44:12.857432Z","modifiedAt":"2026-12-31T06:44:12.857432Z","observedAt":"2026-06-14T08:00:00Z"},"https://depot.example/ns#owner":{"type":"Relationship","createdAt":"2026-12-31T06:44:12.857432Z","object":"urn:ngsi-ld:Box:2","modifiedAt":"2026-12-31T06:44:12.857432Z"},"createdAt":"2026-12-31T06:44:12.857432Z","modifiedAt":"2026-12-31T06:44:12.857432Z","mass":{"type":"Property","value":100,"createdAt":"2026-12-31T06:44:12.857432Z","modifiedAt":"2026-12-31T06:44:12.857432Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":3,"unitCode":"KGM","createdAt":"2026-12-31T06:44:12.879148Z","modifiedAt":"2026-12-31T06:44:12.879148Z","observedAt":"2026-06-14T08:00:00Z"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]},"createdAt":"2026-12-31T06:44:12.879148Z","modifiedAt":"2026-12-31T06:44:12.879148Z"},"createdAt":"2026-12-31T06:44:12.879148Z","modifiedAt":"2026-12-31T06:44:12.879148Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","createdAt":"2026-12-31T06:44:12.903203Z","modifiedAt":"2026-12-31T06:44:12.903203Z","mass":{"type":"Property","value":100,"createdAt":"2026-12-31T06:44:12.903203Z","modifiedAt":"2026-12-31T06:44:12.903203Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1683'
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:0b7cb5e1-656e-4896-9611-aa3e50a0d84c","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":3,"unitCode":"KGM","instanceId":"urn:ngsi-ld:Instance:8d80cdab-e3d1-44d9-82b5-887552c78af3","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '654'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:0b7cb5e1-656e-4896-9611-aa3e50a0d84c","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":3,"unitCode":"KGM","instanceId":"urn:ngsi-ld:Instance:8d80cdab-e3d1-44d9-82b5-887552c78af3","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '654'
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Box:3 does not exist or has none of the requested attributes:
        [https://depot.example/ns#mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '266'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Box:3 does not exist or has none of the requested attributes:
        [https://depot.example/ns#mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '266'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://depot.example/ns#Crate","type":"EntityType","typeName":"https://depot.example/ns#Crate","attributeNames":["https://depot.example/ns#mass","https://depot.example/ns#owner","https://depot.example/ns#position","mass"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Tub","type":"EntityType","typeName":"Tub","attributeNames":["beside","https://depot.example/ns#mass","mass","site"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '401'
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:65973070-439c-4c3a-aba7-a5e3fe92d7c1","type":"EntityTypeList","typeList":["https://depot.example/ns#Crate","Tub"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '148'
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=mass&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","mass":{"type":"Property","value":100},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '185'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://depot.example/ns#Crate&attrs=mass&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":1,"createdAt":"2026-12-31T06:44:12.857432Z","modifiedAt":"2026-12-31T06:44:12.857432Z","observedAt":"2026-06-14T08:00:00Z"},"https://depot.example/ns#owner":{"type":"Relationship","createdAt":"2026-12-31T06:44:12.857432Z","object":"urn:ngsi-ld:Box:2","modifiedAt":"2026-12-31T06:44:12.857432Z"},"createdAt":"2026-12-31T06:44:12.857432Z","modifiedAt":"2026-12-31T06:44:12.857432Z","mass":{"type":"Property","value":100,"createdAt":"2026-12-31T06:44:12.857432Z","modifiedAt":"2026-12-31T06:44:12.857432Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":3,"unitCode":"KGM","createdAt":"2026-12-31T06:44:12.879148Z","modifiedAt":"2026-12-31T06:44:12.879148Z","observedAt":"2026-06-14T08:00:00Z"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]},"createdAt":"2026-12-31T06:44:12.879148Z","modifiedAt":"2026-12-31T06:44:12.879148Z"},"createdAt":"2026-12-31T06:44:12.879148Z","modifiedAt":"2026-12-31T06:44:12.879148Z","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:3","type":"https://depot.example/ns#Crate","createdAt":"2026-12-31T06:44:12.903203Z","modifiedAt":"2026-12-31T06:44:12.903203Z","mass":{"type":"Property","value":100,"createdAt":"2026-12-31T06:44:12.903203Z","modifiedAt":"2026-12-31T06:44:12.903203Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1683'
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=true&offset=0
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:0b7cb5e1-656e-4896-9611-aa3e50a0d84c","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":3,"unitCode":"KGM","instanceId":"urn:ngsi-ld:Instance:8d80cdab-e3d1-44d9-82b5-887552c78af3","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '654'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:0b7cb5e1-656e-4896-9611-aa3e50a0d84c","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":[{"type":"Property","value":3,"unitCode":"KGM","instanceId":"urn:ngsi-ld:Instance:8d80cdab-e3d1-44d9-82b5-887552c78af3","observedAt":"2026-06-14T08:00:00Z"}],"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '654'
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Box:3 does not exist or has none of the requested attributes:
        [https://depot.example/ns#mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '266'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Box:3 does not exist or has none of the requested attributes:
        [https://depot.example/ns#mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '266'
      content-type:
      - application/json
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=mass&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","mass":{"type":"Property","value":100},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '185'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://depot.example/ns#Crate&attrs=mass&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '2'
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Box:1","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"https://depot.example/ns#owner":{"type":"Relationship","object":"urn:ngsi-ld:Box:2"},"mass":{"type":"Property","value":100},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:ngsi-ld:Box:2","type":"https://depot.example/ns#Crate","https://depot.example/ns#mass":{"type":"Property","value":3,"unitCode":"KGM","observedAt":"2026-06-14T08:00:00Z"},"https://depot.example/ns#position":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '734'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '2'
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
