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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["checked","fitting","inPark","installed","location","power"]},{"id":"https://uri.etsi.org/ngsi-ld/default-context/Park","type":"EntityType","typeName":"Park","attributeNames":["label","location"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '312'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Lamps&limit=100&count=true&options=sysAttrs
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:11dab9d5-fb80-4a36-b07f-5f9c0f3a8455","type":"EntityTypeList","typeList":["Lamp","Park"]}'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:993d74a7-a46e-4e10-9004-597531f368d6","type":"EntityTypeList","typeList":["Lamp","Park"]}'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Lamp&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]},"createdAt":"2026-12-30T00:15:09.181529Z","modifiedAt":"2026-12-30T00:15:09.181529Z"},"createdAt":"2026-12-30T00:15:09.181529Z","modifiedAt":"2026-12-30T00:15:09.181529Z","power":{"type":"Property","value":10,"unitCode":"WTT","createdAt":"2026-12-30T00:15:09.181529Z","modifiedAt":"2026-12-30T00:15:09.181529Z","observedAt":"2026-06-14T01:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:15:09.181529Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-30T00:15:09.181529Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-01T12:00:00Z"},"createdAt":"2026-12-30T00:15:09.181529Z","modifiedAt":"2026-12-30T00:15:09.181529Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":1},"createdAt":"2026-12-30T00:15:09.181529Z","modifiedAt":"2026-12-30T00:15:09.181529Z"},"installed":{"type":"Property","value":"2021-03-01","createdAt":"2026-12-30T00:15:09.181529Z","modifiedAt":"2026-12-30T00:15:09.181529Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Lamp:2","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.006,50.005]},"createdAt":"2026-12-30T00:15:09.316977Z","modifiedAt":"2026-12-30T00:15:09.316977Z"},"createdAt":"2026-12-30T00:15:09.316977Z","modifiedAt":"2026-12-30T00:15:09.316977Z","power":{"type":"Property","value":20,"unitCode":"WTT","createdAt":"2026-12-30T00:15:09.316977Z","modifiedAt":"2026-12-30T00:15:09.316977Z","observedAt":"2026-06-14T02:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:15:09.316977Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-30T00:15:09.316977Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-02T12:00:00Z"},"createdAt":"2026-12-30T00:15:09.316977Z","modifiedAt":"2026-12-30T00:15:09.316977Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":2},"createdAt":"2026-12-30T00:15:09.316977Z","modifiedAt":"2026-12-30T00:15:09.316977Z"},"installed":{"type":"Property","value":"2020-03-01","createdAt":"2026-12-30T00:15:09.316977Z","modifiedAt":"2026-12-30T00:15:09.316977Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Lamp:3","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.009,50.005]},"createdAt":"2026-12-30T00:15:09.404119Z","modifiedAt":"2026-12-30T00:15:09.404119Z"},"createdAt":"2026-12-30T00:15:09.404119Z","modifiedAt":"2026-12-30T00:15:09.404119Z","power":{"type":"Property","value":30,"unitCode":"WTT","createdAt":"2026-12-30T00:15:09.404119Z","modifiedAt":"2026-12-30T00:15:09.404119Z","observedAt":"2026-06-14T03:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:15:09.404119Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-30T00:15:09.404119Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-03T12:00:00Z"},"createdAt":"2026-12-30T00:15:09.404119Z","modifiedAt":"2026-12-30T00:15:09.404119Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":3},"createdAt":"2026-12-30T00:15:09.404119Z","modifiedAt":"2026-12-30T00:15:09.404119Z"},"installed":{"type":"Property","value":"2021-03-01","createdAt":"2026-12-30T00:15:09.404119Z","modifiedAt":"2026-12-30T00:15:09.404119Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Lamp:4","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.012,50.005]},"createdAt":"2026-12-30T00:15:09.487623Z","modifiedAt":"2026-12-30T00:15:09.487623Z"},"createdAt":"2026-12-30T00:15:09.487623Z","modifiedAt":"2026-12-30T00:15:09.487623Z","power":{"type":"Property","value":40,"unitCode":"WTT","createdAt":"2026-12-30T00:15:09.487623Z","modifiedAt":"2026-12-30T00:15:09.487623Z","observedAt":"2026-06-14T04:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-30T00:15:09.487623Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-30T00:15:09.487623Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-04T12:00:00Z"},"createdAt":"2026-12-30T00:15:09.487623Z","modifiedAt":"2026-12-30T00:15:09.487623Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":4},"createdAt":"2026-12-30T00:15:09.487623Z","modifiedAt":"2026-12-30T00:15:09.487623Z"},"installed":{"type":"Property","value":"2020-03-01","createdAt":"2026-12-30T00:15:09.487623Z","modifiedAt":"2026-12-30T00:15:09.487623Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '4825'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '4'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}},"power":{"type":"Property","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00Z"},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"maker":"Lux","height":1}},"installed":{"type":"Property","value":"2021-03-01"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '612'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://uri.etsi.org/ngsi-ld/default-context/Lamp&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '4'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}},"power":{"type":"Property","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00Z"},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"maker":"Lux","height":1}},"installed":{"type":"Property","value":"2021-03-01"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '612'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Lamp&limit=1&offset=1>;rel="next";type="application/ld+json"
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
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]}},"power":{"type":"Property","value":10,"unitCode":"WTT","observedAt":"2026-06-14T01:00:00Z"},"inPark":{"type":"Relationship","object":"urn:ngsi-ld:Park:1"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-01T12:00:00Z"}},"fitting":{"type":"Property","value":{"maker":"Lux","height":1}},"installed":{"type":"Property","value":"2021-03-01"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '570'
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
