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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Lamps&limit=100&count=true&options=sysAttrs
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:c9748f35-fead-4e4a-b718-87cff49c3630","type":"EntityTypeList","typeList":["Lamp","Park"]}'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Lamp&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Lamp:1","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.003,50.005]},"createdAt":"2026-12-29T04:53:23.256748Z","modifiedAt":"2026-12-29T04:53:23.256748Z"},"createdAt":"2026-12-29T04:53:23.256748Z","modifiedAt":"2026-12-29T04:53:23.256748Z","power":{"type":"Property","value":10,"unitCode":"WTT","createdAt":"2026-12-29T04:53:23.256748Z","modifiedAt":"2026-12-29T04:53:23.256748Z","observedAt":"2026-06-14T01:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:53:23.256748Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-29T04:53:23.256748Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-01T12:00:00Z"},"createdAt":"2026-12-29T04:53:23.256748Z","modifiedAt":"2026-12-29T04:53:23.256748Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":1},"createdAt":"2026-12-29T04:53:23.256748Z","modifiedAt":"2026-12-29T04:53:23.256748Z"},"installed":{"type":"Property","value":"2021-03-01","createdAt":"2026-12-29T04:53:23.256748Z","modifiedAt":"2026-12-29T04:53:23.256748Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Lamp:2","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.006,50.005]},"createdAt":"2026-12-29T04:53:23.285407Z","modifiedAt":"2026-12-29T04:53:23.285407Z"},"createdAt":"2026-12-29T04:53:23.285407Z","modifiedAt":"2026-12-29T04:53:23.285407Z","power":{"type":"Property","value":20,"unitCode":"WTT","createdAt":"2026-12-29T04:53:23.285407Z","modifiedAt":"2026-12-29T04:53:23.285407Z","observedAt":"2026-06-14T02:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:53:23.285407Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-29T04:53:23.285407Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-02T12:00:00Z"},"createdAt":"2026-12-29T04:53:23.285407Z","modifiedAt":"2026-12-29T04:53:23.285407Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":2},"createdAt":"2026-12-29T04:53:23.285407Z","modifiedAt":"2026-12-29T04:53:23.285407Z"},"installed":{"type":"Property","value":"2020-03-01","createdAt":"2026-12-29T04:53:23.285407Z","modifiedAt":"2026-12-29T04:53:23.285407Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Lamp:3","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.009,50.005]},"createdAt":"2026-12-29T04:53:23.316221Z","modifiedAt":"2026-12-29T04:53:23.316221Z"},"createdAt":"2026-12-29T04:53:23.316221Z","modifiedAt":"2026-12-29T04:53:23.316221Z","power":{"type":"Property","value":30,"unitCode":"WTT","createdAt":"2026-12-29T04:53:23.316221Z","modifiedAt":"2026-12-29T04:53:23.316221Z","observedAt":"2026-06-14T03:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:53:23.316221Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-29T04:53:23.316221Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-03T12:00:00Z"},"createdAt":"2026-12-29T04:53:23.316221Z","modifiedAt":"2026-12-29T04:53:23.316221Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":3},"createdAt":"2026-12-29T04:53:23.316221Z","modifiedAt":"2026-12-29T04:53:23.316221Z"},"installed":{"type":"Property","value":"2021-03-01","createdAt":"2026-12-29T04:53:23.316221Z","modifiedAt":"2026-12-29T04:53:23.316221Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Lamp:4","type":"Lamp","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.012,50.005]},"createdAt":"2026-12-29T04:53:23.343160Z","modifiedAt":"2026-12-29T04:53:23.343160Z"},"createdAt":"2026-12-29T04:53:23.343160Z","modifiedAt":"2026-12-29T04:53:23.343160Z","power":{"type":"Property","value":40,"unitCode":"WTT","createdAt":"2026-12-29T04:53:23.343160Z","modifiedAt":"2026-12-29T04:53:23.343160Z","observedAt":"2026-06-14T04:00:00Z"},"inPark":{"type":"Relationship","createdAt":"2026-12-29T04:53:23.343160Z","object":"urn:ngsi-ld:Park:1","modifiedAt":"2026-12-29T04:53:23.343160Z"},"checked":{"type":"Property","value":{"type":"DateTime","@value":"2026-01-04T12:00:00Z"},"createdAt":"2026-12-29T04:53:23.343160Z","modifiedAt":"2026-12-29T04:53:23.343160Z"},"fitting":{"type":"Property","value":{"maker":"Lux","height":4},"createdAt":"2026-12-29T04:53:23.343160Z","modifiedAt":"2026-12-29T04:53:23.343160Z"},"installed":{"type":"Property","value":"2020-03-01","createdAt":"2026-12-29T04:53:23.343160Z","modifiedAt":"2026-12-29T04:53:23.343160Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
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
version: 1
