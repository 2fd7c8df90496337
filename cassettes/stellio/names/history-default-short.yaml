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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Tub&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100,"createdAt":"2026-12-29T04:52:48.406272Z","modifiedAt":"2026-12-29T04:52:48.406272Z"},"createdAt":"2026-12-29T04:52:48.406272Z","modifiedAt":"2026-12-29T04:52:48.406272Z","mass":{"type":"Property","value":1,"createdAt":"2026-12-29T04:52:48.406272Z","modifiedAt":"2026-12-29T04:52:48.406272Z","observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","createdAt":"2026-12-29T04:52:48.406272Z","object":"urn:ngsi-ld:Tub:2","modifiedAt":"2026-12-29T04:52:48.406272Z"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","createdAt":"2026-12-29T04:52:48.421716Z","modifiedAt":"2026-12-29T04:52:48.421716Z","mass":{"type":"Property","value":3,"unitCode":"KGM","createdAt":"2026-12-29T04:52:48.421716Z","modifiedAt":"2026-12-29T04:52:48.421716Z","observedAt":"2026-06-14T08:00:00Z"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]},"createdAt":"2026-12-29T04:52:48.421716Z","modifiedAt":"2026-12-29T04:52:48.421716Z"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:3","type":"Tub","kg":{"type":"Property","value":100,"createdAt":"2026-12-29T04:52:48.444005Z","modifiedAt":"2026-12-29T04:52:48.444005Z"},"createdAt":"2026-12-29T04:52:48.444005Z","modifiedAt":"2026-12-29T04:52:48.444005Z","@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1612'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A1?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Tub:1","type":"Tub","mass":[{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:4fbcdb02-fb21-4c38-bdc5-52e2e7f71dd4","observedAt":"2026-06-14T08:00:00Z"}],"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '304'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Tub:3 does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '286'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A2?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":[{"type":"Property","value":3,"unitCode":"KGM","instanceId":"urn:ngsi-ld:Instance:81d1621f-4cac-4a85-ac32-ad064873e9bf","observedAt":"2026-06-14T08:00:00Z"}],"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '321'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Tub:3 does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '286'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Tub:3 does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '286'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?type=Tub&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100,"createdAt":"2026-12-29T04:52:48.406272Z","modifiedAt":"2026-12-29T04:52:48.406272Z"},"createdAt":"2026-12-29T04:52:48.406272Z","modifiedAt":"2026-12-29T04:52:48.406272Z","mass":{"type":"Property","value":1,"createdAt":"2026-12-29T04:52:48.406272Z","modifiedAt":"2026-12-29T04:52:48.406272Z","observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","createdAt":"2026-12-29T04:52:48.406272Z","object":"urn:ngsi-ld:Tub:2","modifiedAt":"2026-12-29T04:52:48.406272Z"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","createdAt":"2026-12-29T04:52:48.421716Z","modifiedAt":"2026-12-29T04:52:48.421716Z","mass":{"type":"Property","value":3,"unitCode":"KGM","createdAt":"2026-12-29T04:52:48.421716Z","modifiedAt":"2026-12-29T04:52:48.421716Z","observedAt":"2026-06-14T08:00:00Z"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]},"createdAt":"2026-12-29T04:52:48.421716Z","modifiedAt":"2026-12-29T04:52:48.421716Z"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:3","type":"Tub","kg":{"type":"Property","value":100,"createdAt":"2026-12-29T04:52:48.444005Z","modifiedAt":"2026-12-29T04:52:48.444005Z"},"createdAt":"2026-12-29T04:52:48.444005Z","modifiedAt":"2026-12-29T04:52:48.444005Z","@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '1612'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A1?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Tub:1","type":"Tub","mass":[{"type":"Property","value":1,"instanceId":"urn:ngsi-ld:Instance:4fbcdb02-fb21-4c38-bdc5-52e2e7f71dd4","observedAt":"2026-06-14T08:00:00Z"}],"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '304'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A2?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":[{"type":"Property","value":3,"unitCode":"KGM","instanceId":"urn:ngsi-ld:Instance:81d1621f-4cac-4a85-ac32-ad064873e9bf","observedAt":"2026-06-14T08:00:00Z"}],"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '321'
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Tub:3 does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '286'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Tub:3 does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '286'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:8083/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=createdAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3","status":404,"title":"Entity
        urn:ngsi-ld:Tub:3 does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/mass]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '286'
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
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
    uri: http://127.0.0.1:8083/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2&limit=100&count=true&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Tub:1","type":"Tub","kg":{"type":"Property","value":100},"mass":{"type":"Property","value":1,"observedAt":"2026-06-14T08:00:00Z"},"beside":{"type":"Relationship","object":"urn:ngsi-ld:Tub:2"},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]},{"id":"urn:ngsi-ld:Tub:2","type":"Tub","mass":{"type":"Property","value":3,"unitCode":"KGM","observedAt":"2026-06-14T08:00:00Z"},"site":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50]}},"@context":["http://127.0.0.1:8087/depot.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '653'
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
