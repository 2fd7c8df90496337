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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Lamp","type":"EntityType","typeName":"Lamp","attributeNames":["installed","label","location","power"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '156'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_reports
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Lamp&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]},\"createdAt\":\"2026-12-30T00:14:42.646072Z\",\"modifiedAt\":\"2026-12-30T00:14:42.646072Z\"},\"createdAt\":\"2026-12-30T00:14:42.646072Z\",\"modifiedAt\":\"2026-12-30T00:14:42.646072Z\",\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\",\"createdAt\":\"2026-12-30T00:14:42.646072Z\",\"modifiedAt\":\"2026-12-30T00:14:42.646072Z\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"createdAt\":\"2026-12-30T00:14:42.646072Z\",\"modifiedAt\":\"2026-12-30T00:14:42.646072Z\",\"observedAt\":\"2026-06-14T01:30:00Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\",\"createdAt\":\"2026-12-30T00:14:42.646072Z\",\"modifiedAt\":\"2026-12-30T00:14:42.646072Z\"},\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld\"]},{\"id\":\"urn:ngsi-ld:Lamp:2\",\"type\":\"Lamp\",\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.5,50.5]},\"createdAt\":\"2026-12-30T00:14:42.742943Z\",\"modifiedAt\":\"2026-12-30T00:14:42.742943Z\"},\"createdAt\":\"2026-12-30T00:14:42.742943Z\",\"modifiedAt\":\"2026-12-30T00:14:42.742943Z\",\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 2\",\"createdAt\":\"2026-12-30T00:14:42.742943Z\",\"modifiedAt\":\"2026-12-30T00:14:42.742943Z\"},\"power\":{\"type\":\"Property\",\"value\":25.0,\"unitCode\":\"WTT\",\"createdAt\":\"2026-12-30T00:14:42.742943Z\",\"modifiedAt\":\"2026-12-30T00:14:42.742943Z\",\"observedAt\":\"2026-06-14T02:30:00Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2022-03-01\",\"createdAt\":\"2026-12-30T00:14:42.742943Z\",\"modifiedAt\":\"2026-12-30T00:14:42.742943Z\"},\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld\"]}]"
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
      - '2'
      ngsild-tenant:
      - contract_reports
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:893ff711-4197-47e8-9572-afb3187c4d38","type":"EntityTypeList","typeList":["Lamp"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '116'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_reports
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&limit=1&count=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}},\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld\"]}]"
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '445'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=https://uri.etsi.org/ngsi-ld/default-context/Lamp&count=true&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '2'
      ngsild-tenant:
      - contract_reports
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}},\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld\"]}]"
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '445'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Lamp&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-tenant:
      - contract_reports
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: "{\"id\":\"urn:ngsi-ld:Lamp:1\",\"type\":\"Lamp\",\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.25,50.5]}},\"label\":{\"type\":\"Property\",\"value\":\"Plaza
        A\xF1il 1\"},\"power\":{\"type\":\"Property\",\"value\":12.5,\"unitCode\":\"WTT\",\"observedAt\":\"2026-06-14T01:30:00Z\"},\"installed\":{\"type\":\"Property\",\"value\":\"2021-03-01\"},\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld\"}"
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '403'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_reports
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
