interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Avalve%3A109?options=sysAttrs
  response:
    body:
      string: '{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '322'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:14:53.114232Z","modifiedAt":"2026-12-30T00:14:53.114232Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.114232Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:14:53.114232Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:001","type":"Valve","createdAt":"2026-12-30T00:14:53.202212Z","modifiedAt":"2026-12-30T00:14:53.202212Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.202212Z","modifiedAt":"2026-12-30T00:14:53.202212Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:002","type":"Valve","createdAt":"2026-12-30T00:14:53.271572Z","modifiedAt":"2026-12-30T00:14:53.271572Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.271572Z","modifiedAt":"2026-12-30T00:14:53.271572Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:003","type":"Valve","createdAt":"2026-12-30T00:14:53.358163Z","modifiedAt":"2026-12-30T00:14:53.358163Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.358163Z","modifiedAt":"2026-12-30T00:14:53.358163Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:004","type":"Valve","createdAt":"2026-12-30T00:14:53.418108Z","modifiedAt":"2026-12-30T00:14:53.418108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.418108Z","modifiedAt":"2026-12-30T00:14:53.418108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:005","type":"Valve","createdAt":"2026-12-30T00:14:53.487971Z","modifiedAt":"2026-12-30T00:14:53.487971Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.487971Z","modifiedAt":"2026-12-30T00:14:53.487971Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:006","type":"Valve","createdAt":"2026-12-30T00:14:53.528644Z","modifiedAt":"2026-12-30T00:14:53.528644Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.528644Z","modifiedAt":"2026-12-30T00:14:53.528644Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:007","type":"Valve","createdAt":"2026-12-30T00:14:53.587920Z","modifiedAt":"2026-12-30T00:14:53.587920Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.587920Z","modifiedAt":"2026-12-30T00:14:53.587920Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:008","type":"Valve","createdAt":"2026-12-30T00:14:53.654153Z","modifiedAt":"2026-12-30T00:14:53.654153Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.654153Z","modifiedAt":"2026-12-30T00:14:53.654153Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:009","type":"Valve","createdAt":"2026-12-30T00:14:53.730265Z","modifiedAt":"2026-12-30T00:14:53.730265Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.730265Z","modifiedAt":"2026-12-30T00:14:53.730265Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:010","type":"Valve","createdAt":"2026-12-30T00:14:53.803949Z","modifiedAt":"2026-12-30T00:14:53.803949Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.803949Z","modifiedAt":"2026-12-30T00:14:53.803949Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:011","type":"Valve","createdAt":"2026-12-30T00:14:53.906221Z","modifiedAt":"2026-12-30T00:14:53.906221Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.906221Z","modifiedAt":"2026-12-30T00:14:53.906221Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:012","type":"Valve","createdAt":"2026-12-30T00:14:53.977615Z","modifiedAt":"2026-12-30T00:14:53.977615Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.977615Z","modifiedAt":"2026-12-30T00:14:53.977615Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:013","type":"Valve","createdAt":"2026-12-30T00:14:54.059817Z","modifiedAt":"2026-12-30T00:14:54.059817Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.059817Z","modifiedAt":"2026-12-30T00:14:54.059817Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:014","type":"Valve","createdAt":"2026-12-30T00:14:54.142472Z","modifiedAt":"2026-12-30T00:14:54.142472Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.142472Z","modifiedAt":"2026-12-30T00:14:54.142472Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:015","type":"Valve","createdAt":"2026-12-30T00:14:54.208792Z","modifiedAt":"2026-12-30T00:14:54.208792Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.208792Z","modifiedAt":"2026-12-30T00:14:54.208792Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:016","type":"Valve","createdAt":"2026-12-30T00:14:54.277486Z","modifiedAt":"2026-12-30T00:14:54.277486Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.277486Z","modifiedAt":"2026-12-30T00:14:54.277486Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:017","type":"Valve","createdAt":"2026-12-30T00:14:54.346170Z","modifiedAt":"2026-12-30T00:14:54.346170Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.346170Z","modifiedAt":"2026-12-30T00:14:54.346170Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:018","type":"Valve","createdAt":"2026-12-30T00:14:54.402280Z","modifiedAt":"2026-12-30T00:14:54.402280Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.402280Z","modifiedAt":"2026-12-30T00:14:54.402280Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:019","type":"Valve","createdAt":"2026-12-30T00:14:54.472195Z","modifiedAt":"2026-12-30T00:14:54.472195Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.472195Z","modifiedAt":"2026-12-30T00:14:54.472195Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:020","type":"Valve","createdAt":"2026-12-30T00:14:54.529705Z","modifiedAt":"2026-12-30T00:14:54.529705Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.529705Z","modifiedAt":"2026-12-30T00:14:54.529705Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:021","type":"Valve","createdAt":"2026-12-30T00:14:54.587582Z","modifiedAt":"2026-12-30T00:14:54.587582Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.587582Z","modifiedAt":"2026-12-30T00:14:54.587582Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:022","type":"Valve","createdAt":"2026-12-30T00:14:54.659336Z","modifiedAt":"2026-12-30T00:14:54.659336Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.659336Z","modifiedAt":"2026-12-30T00:14:54.659336Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:023","type":"Valve","createdAt":"2026-12-30T00:14:54.719348Z","modifiedAt":"2026-12-30T00:14:54.719348Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.719348Z","modifiedAt":"2026-12-30T00:14:54.719348Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:024","type":"Valve","createdAt":"2026-12-30T00:14:54.786262Z","modifiedAt":"2026-12-30T00:14:54.786262Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.786262Z","modifiedAt":"2026-12-30T00:14:54.786262Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:025","type":"Valve","createdAt":"2026-12-30T00:14:54.847545Z","modifiedAt":"2026-12-30T00:14:54.847545Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.847545Z","modifiedAt":"2026-12-30T00:14:54.847545Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:026","type":"Valve","createdAt":"2026-12-30T00:14:54.911631Z","modifiedAt":"2026-12-30T00:14:54.911631Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.911631Z","modifiedAt":"2026-12-30T00:14:54.911631Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:027","type":"Valve","createdAt":"2026-12-30T00:14:54.978146Z","modifiedAt":"2026-12-30T00:14:54.978146Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.978146Z","modifiedAt":"2026-12-30T00:14:54.978146Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:028","type":"Valve","createdAt":"2026-12-30T00:14:55.052535Z","modifiedAt":"2026-12-30T00:14:55.052535Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.052535Z","modifiedAt":"2026-12-30T00:14:55.052535Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:029","type":"Valve","createdAt":"2026-12-30T00:14:55.116939Z","modifiedAt":"2026-12-30T00:14:55.116939Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.116939Z","modifiedAt":"2026-12-30T00:14:55.116939Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:030","type":"Valve","createdAt":"2026-12-30T00:14:55.182179Z","modifiedAt":"2026-12-30T00:14:55.182179Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.182179Z","modifiedAt":"2026-12-30T00:14:55.182179Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:031","type":"Valve","createdAt":"2026-12-30T00:14:55.249284Z","modifiedAt":"2026-12-30T00:14:55.249284Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.249284Z","modifiedAt":"2026-12-30T00:14:55.249284Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:032","type":"Valve","createdAt":"2026-12-30T00:14:55.322619Z","modifiedAt":"2026-12-30T00:14:55.322619Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.322619Z","modifiedAt":"2026-12-30T00:14:55.322619Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:033","type":"Valve","createdAt":"2026-12-30T00:14:55.397697Z","modifiedAt":"2026-12-30T00:14:55.397697Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.397697Z","modifiedAt":"2026-12-30T00:14:55.397697Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:034","type":"Valve","createdAt":"2026-12-30T00:14:55.471613Z","modifiedAt":"2026-12-30T00:14:55.471613Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.471613Z","modifiedAt":"2026-12-30T00:14:55.471613Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:035","type":"Valve","createdAt":"2026-12-30T00:14:55.544281Z","modifiedAt":"2026-12-30T00:14:55.544281Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.544281Z","modifiedAt":"2026-12-30T00:14:55.544281Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:036","type":"Valve","createdAt":"2026-12-30T00:14:55.583729Z","modifiedAt":"2026-12-30T00:14:55.583729Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.583729Z","modifiedAt":"2026-12-30T00:14:55.583729Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:037","type":"Valve","createdAt":"2026-12-30T00:14:55.686849Z","modifiedAt":"2026-12-30T00:14:55.686849Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.686849Z","modifiedAt":"2026-12-30T00:14:55.686849Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:038","type":"Valve","createdAt":"2026-12-30T00:14:55.774209Z","modifiedAt":"2026-12-30T00:14:55.774209Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.774209Z","modifiedAt":"2026-12-30T00:14:55.774209Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:039","type":"Valve","createdAt":"2026-12-30T00:14:55.827332Z","modifiedAt":"2026-12-30T00:14:55.827332Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.827332Z","modifiedAt":"2026-12-30T00:14:55.827332Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:040","type":"Valve","createdAt":"2026-12-30T00:14:55.906165Z","modifiedAt":"2026-12-30T00:14:55.906165Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.906165Z","modifiedAt":"2026-12-30T00:14:55.906165Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:041","type":"Valve","createdAt":"2026-12-30T00:14:55.974405Z","modifiedAt":"2026-12-30T00:14:55.974405Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.974405Z","modifiedAt":"2026-12-30T00:14:55.974405Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:042","type":"Valve","createdAt":"2026-12-30T00:14:56.031794Z","modifiedAt":"2026-12-30T00:14:56.031794Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.031794Z","modifiedAt":"2026-12-30T00:14:56.031794Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:043","type":"Valve","createdAt":"2026-12-30T00:14:56.099956Z","modifiedAt":"2026-12-30T00:14:56.099956Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.099956Z","modifiedAt":"2026-12-30T00:14:56.099956Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:044","type":"Valve","createdAt":"2026-12-30T00:14:56.154154Z","modifiedAt":"2026-12-30T00:14:56.154154Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.154154Z","modifiedAt":"2026-12-30T00:14:56.154154Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:045","type":"Valve","createdAt":"2026-12-30T00:14:56.202262Z","modifiedAt":"2026-12-30T00:14:56.202262Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.202262Z","modifiedAt":"2026-12-30T00:14:56.202262Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:046","type":"Valve","createdAt":"2026-12-30T00:14:56.247347Z","modifiedAt":"2026-12-30T00:14:56.247347Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.247347Z","modifiedAt":"2026-12-30T00:14:56.247347Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:047","type":"Valve","createdAt":"2026-12-30T00:14:56.294240Z","modifiedAt":"2026-12-30T00:14:56.294240Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.294240Z","modifiedAt":"2026-12-30T00:14:56.294240Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:048","type":"Valve","createdAt":"2026-12-30T00:14:56.339235Z","modifiedAt":"2026-12-30T00:14:56.339235Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.339235Z","modifiedAt":"2026-12-30T00:14:56.339235Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:049","type":"Valve","createdAt":"2026-12-30T00:14:56.383591Z","modifiedAt":"2026-12-30T00:14:56.383591Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.383591Z","modifiedAt":"2026-12-30T00:14:56.383591Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:050","type":"Valve","createdAt":"2026-12-30T00:14:56.430237Z","modifiedAt":"2026-12-30T00:14:56.430237Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.430237Z","modifiedAt":"2026-12-30T00:14:56.430237Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:051","type":"Valve","createdAt":"2026-12-30T00:14:56.479272Z","modifiedAt":"2026-12-30T00:14:56.479272Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.479272Z","modifiedAt":"2026-12-30T00:14:56.479272Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:052","type":"Valve","createdAt":"2026-12-30T00:14:56.531758Z","modifiedAt":"2026-12-30T00:14:56.531758Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.531758Z","modifiedAt":"2026-12-30T00:14:56.531758Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:053","type":"Valve","createdAt":"2026-12-30T00:14:56.571573Z","modifiedAt":"2026-12-30T00:14:56.571573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.571573Z","modifiedAt":"2026-12-30T00:14:56.571573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:054","type":"Valve","createdAt":"2026-12-30T00:14:56.614294Z","modifiedAt":"2026-12-30T00:14:56.614294Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.614294Z","modifiedAt":"2026-12-30T00:14:56.614294Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:055","type":"Valve","createdAt":"2026-12-30T00:14:56.666069Z","modifiedAt":"2026-12-30T00:14:56.666069Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.666069Z","modifiedAt":"2026-12-30T00:14:56.666069Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:056","type":"Valve","createdAt":"2026-12-30T00:14:56.713473Z","modifiedAt":"2026-12-30T00:14:56.713473Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.713473Z","modifiedAt":"2026-12-30T00:14:56.713473Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:057","type":"Valve","createdAt":"2026-12-30T00:14:56.758177Z","modifiedAt":"2026-12-30T00:14:56.758177Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.758177Z","modifiedAt":"2026-12-30T00:14:56.758177Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:058","type":"Valve","createdAt":"2026-12-30T00:14:56.806071Z","modifiedAt":"2026-12-30T00:14:56.806071Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.806071Z","modifiedAt":"2026-12-30T00:14:56.806071Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:059","type":"Valve","createdAt":"2026-12-30T00:14:56.846128Z","modifiedAt":"2026-12-30T00:14:56.846128Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.846128Z","modifiedAt":"2026-12-30T00:14:56.846128Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:060","type":"Valve","createdAt":"2026-12-30T00:14:56.894063Z","modifiedAt":"2026-12-30T00:14:56.894063Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.894063Z","modifiedAt":"2026-12-30T00:14:56.894063Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:061","type":"Valve","createdAt":"2026-12-30T00:14:56.946334Z","modifiedAt":"2026-12-30T00:14:56.946334Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.946334Z","modifiedAt":"2026-12-30T00:14:56.946334Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:062","type":"Valve","createdAt":"2026-12-30T00:14:56.986207Z","modifiedAt":"2026-12-30T00:14:56.986207Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:56.986207Z","modifiedAt":"2026-12-30T00:14:56.986207Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:063","type":"Valve","createdAt":"2026-12-30T00:14:57.042430Z","modifiedAt":"2026-12-30T00:14:57.042430Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.042430Z","modifiedAt":"2026-12-30T00:14:57.042430Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:064","type":"Valve","createdAt":"2026-12-30T00:14:57.087214Z","modifiedAt":"2026-12-30T00:14:57.087214Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.087214Z","modifiedAt":"2026-12-30T00:14:57.087214Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:065","type":"Valve","createdAt":"2026-12-30T00:14:57.146896Z","modifiedAt":"2026-12-30T00:14:57.146896Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.146896Z","modifiedAt":"2026-12-30T00:14:57.146896Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:066","type":"Valve","createdAt":"2026-12-30T00:14:57.206975Z","modifiedAt":"2026-12-30T00:14:57.206975Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.206975Z","modifiedAt":"2026-12-30T00:14:57.206975Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:067","type":"Valve","createdAt":"2026-12-30T00:14:57.262160Z","modifiedAt":"2026-12-30T00:14:57.262160Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.262160Z","modifiedAt":"2026-12-30T00:14:57.262160Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:068","type":"Valve","createdAt":"2026-12-30T00:14:57.303653Z","modifiedAt":"2026-12-30T00:14:57.303653Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.303653Z","modifiedAt":"2026-12-30T00:14:57.303653Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:069","type":"Valve","createdAt":"2026-12-30T00:14:57.362942Z","modifiedAt":"2026-12-30T00:14:57.362942Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.362942Z","modifiedAt":"2026-12-30T00:14:57.362942Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:070","type":"Valve","createdAt":"2026-12-30T00:14:57.411790Z","modifiedAt":"2026-12-30T00:14:57.411790Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.411790Z","modifiedAt":"2026-12-30T00:14:57.411790Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:071","type":"Valve","createdAt":"2026-12-30T00:14:57.459487Z","modifiedAt":"2026-12-30T00:14:57.459487Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.459487Z","modifiedAt":"2026-12-30T00:14:57.459487Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:072","type":"Valve","createdAt":"2026-12-30T00:14:57.498306Z","modifiedAt":"2026-12-30T00:14:57.498306Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.498306Z","modifiedAt":"2026-12-30T00:14:57.498306Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:073","type":"Valve","createdAt":"2026-12-30T00:14:57.531888Z","modifiedAt":"2026-12-30T00:14:57.531888Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.531888Z","modifiedAt":"2026-12-30T00:14:57.531888Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:074","type":"Valve","createdAt":"2026-12-30T00:14:57.574144Z","modifiedAt":"2026-12-30T00:14:57.574144Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.574144Z","modifiedAt":"2026-12-30T00:14:57.574144Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:075","type":"Valve","createdAt":"2026-12-30T00:14:57.618237Z","modifiedAt":"2026-12-30T00:14:57.618237Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.618237Z","modifiedAt":"2026-12-30T00:14:57.618237Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:076","type":"Valve","createdAt":"2026-12-30T00:14:57.661443Z","modifiedAt":"2026-12-30T00:14:57.661443Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.661443Z","modifiedAt":"2026-12-30T00:14:57.661443Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:077","type":"Valve","createdAt":"2026-12-30T00:14:57.700899Z","modifiedAt":"2026-12-30T00:14:57.700899Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.700899Z","modifiedAt":"2026-12-30T00:14:57.700899Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:078","type":"Valve","createdAt":"2026-12-30T00:14:57.736166Z","modifiedAt":"2026-12-30T00:14:57.736166Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.736166Z","modifiedAt":"2026-12-30T00:14:57.736166Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:079","type":"Valve","createdAt":"2026-12-30T00:14:57.779393Z","modifiedAt":"2026-12-30T00:14:57.779393Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.779393Z","modifiedAt":"2026-12-30T00:14:57.779393Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:080","type":"Valve","createdAt":"2026-12-30T00:14:57.813339Z","modifiedAt":"2026-12-30T00:14:57.813339Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.813339Z","modifiedAt":"2026-12-30T00:14:57.813339Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:081","type":"Valve","createdAt":"2026-12-30T00:14:57.855303Z","modifiedAt":"2026-12-30T00:14:57.855303Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.855303Z","modifiedAt":"2026-12-30T00:14:57.855303Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:082","type":"Valve","createdAt":"2026-12-30T00:14:57.887657Z","modifiedAt":"2026-12-30T00:14:57.887657Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.887657Z","modifiedAt":"2026-12-30T00:14:57.887657Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:083","type":"Valve","createdAt":"2026-12-30T00:14:57.922467Z","modifiedAt":"2026-12-30T00:14:57.922467Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.922467Z","modifiedAt":"2026-12-30T00:14:57.922467Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:084","type":"Valve","createdAt":"2026-12-30T00:14:57.962124Z","modifiedAt":"2026-12-30T00:14:57.962124Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.962124Z","modifiedAt":"2026-12-30T00:14:57.962124Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:085","type":"Valve","createdAt":"2026-12-30T00:14:57.998194Z","modifiedAt":"2026-12-30T00:14:57.998194Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:57.998194Z","modifiedAt":"2026-12-30T00:14:57.998194Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:086","type":"Valve","createdAt":"2026-12-30T00:14:58.040837Z","modifiedAt":"2026-12-30T00:14:58.040837Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.040837Z","modifiedAt":"2026-12-30T00:14:58.040837Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:087","type":"Valve","createdAt":"2026-12-30T00:14:58.075958Z","modifiedAt":"2026-12-30T00:14:58.075958Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.075958Z","modifiedAt":"2026-12-30T00:14:58.075958Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:088","type":"Valve","createdAt":"2026-12-30T00:14:58.111658Z","modifiedAt":"2026-12-30T00:14:58.111658Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.111658Z","modifiedAt":"2026-12-30T00:14:58.111658Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:089","type":"Valve","createdAt":"2026-12-30T00:14:58.151919Z","modifiedAt":"2026-12-30T00:14:58.151919Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.151919Z","modifiedAt":"2026-12-30T00:14:58.151919Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:090","type":"Valve","createdAt":"2026-12-30T00:14:58.187833Z","modifiedAt":"2026-12-30T00:14:58.187833Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.187833Z","modifiedAt":"2026-12-30T00:14:58.187833Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:091","type":"Valve","createdAt":"2026-12-30T00:14:58.242366Z","modifiedAt":"2026-12-30T00:14:58.242366Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.242366Z","modifiedAt":"2026-12-30T00:14:58.242366Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '32427'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&options=sysAttrs&limit=100&offset=100>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '110'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://uri.etsi.org/ngsi-ld/default-context/Valve","type":"EntityType","typeName":"Valve","attributeNames":["flow","note"]}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '133'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:e1b31ce4-1782-44c0-9b0a-03b2277f7aab","type":"EntityTypeList","typeList":["Valve"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '117'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=100&count=true&options=sysAttrs&offset=99
  response:
    body:
      string: '[{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '3554'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&options=sysAttrs&limit=100&offset=0>;rel="prev";type="application/ld+json"
      ngsild-results-count:
      - '110'
      ngsild-tenant:
      - contract_snapshots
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
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_snapshots
    method: PATCH
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:valve:001/attrs
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&limit=1&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:14:53.114232Z","modifiedAt":"2026-12-30T00:14:53.114232Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:53.114232Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"note":{"type":"Property","value":"new","createdAt":"2026-12-30T00:14:53.114232Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '450'
      content-type:
      - application/ld+json
      expires:
      - '0'
      link:
      - </ngsi-ld/v1/entities?type=Valve&count=true&options=sysAttrs&limit=1&offset=1>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '110'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28%28modifiedAt%3E%3D2026-12-30T00:14:51.114000Z%3BmodifiedAt%3C2026-12-30T00:14:52.114000Z%29%7CmodifiedAt%3E%3D2026-12-31T00:14:53.114000Z%29&limit=0&count=true&options=sysAttrs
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
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28%28modifiedAt%3E%3D2026-12-30T00:14:51.114000Z%3BmodifiedAt%3C2026-12-30T00:14:52.114000Z%29%7CmodifiedAt%3E%3D2026-12-30T00:14:53.113000Z%29&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=((modifiedAt>=2026-12-30T00:14:51.114000Z;modifiedAt<2026-12-30T00:14:52.114000Z)|modifiedAt>=2026-12-30T00:14:53.113000Z)&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28createdAt%3E%3D2026-12-30T00:14:52.114000Z%3BcreatedAt%3C2026-12-30T00:14:54.114000Z%29&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=(createdAt>=2026-12-30T00:14:52.114000Z;createdAt<2026-12-30T00:14:54.114000Z)&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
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
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:58.152000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:58.152000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '90'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:14:58.152000Z&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:001","type":"Valve","createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:090","type":"Valve","createdAt":"2026-12-30T00:14:58.187833Z","modifiedAt":"2026-12-30T00:14:58.187833Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.187833Z","modifiedAt":"2026-12-30T00:14:58.187833Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:091","type":"Valve","createdAt":"2026-12-30T00:14:58.242366Z","modifiedAt":"2026-12-30T00:14:58.242366Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.242366Z","modifiedAt":"2026-12-30T00:14:58.242366Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '6785'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '21'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: DELETE
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:valve:000/attrs/note
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:58.188000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:58.188000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '91'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:14:58.188000Z&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:000","type":"Valve","createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:15:02.111487Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:001","type":"Valve","createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:091","type":"Valve","createdAt":"2026-12-30T00:14:58.242366Z","modifiedAt":"2026-12-30T00:14:58.242366Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.242366Z","modifiedAt":"2026-12-30T00:14:58.242366Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '6785'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '21'
      ngsild-tenant:
      - contract_snapshots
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
    body: '{"id":"urn:valve:110","type":"Valve","flow":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_snapshots
    method: POST
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '0'
      expires:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:valve:110
      ngsild-tenant:
      - contract_snapshots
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
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:58.243000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:58.243000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '92'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:14:58.243000Z&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:000","type":"Valve","createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:15:02.111487Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:001","type":"Valve","createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.290062Z","modifiedAt":"2026-12-30T00:14:58.290062Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:110","type":"Valve","createdAt":"2026-12-30T00:15:02.514235Z","modifiedAt":"2026-12-30T00:15:02.514235Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:15:02.514235Z","modifiedAt":"2026-12-30T00:15:02.514235Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '6785'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '21'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: DELETE
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:valve:030
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:58.291000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:58.291000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '92'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:14:58.291000Z&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:000","type":"Valve","createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:15:02.111487Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:001","type":"Valve","createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z","flow":{"type":"Property","value":11,"createdAt":"2026-12-29T23:56:00.096710Z","modifiedAt":"2026-12-30T00:15:01.135740Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:110","type":"Valve","createdAt":"2026-12-30T00:15:02.514235Z","modifiedAt":"2026-12-30T00:15:02.514235Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:15:02.514235Z","modifiedAt":"2026-12-30T00:15:02.514235Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '6462'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '20'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:56.248000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:56.248000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '46'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:54.720000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:54.720000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '24'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:55.545000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:55.545000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '35'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=%28createdAt%3E%3D2026-12-30T00:14:54.720000Z%3BcreatedAt%3C2026-12-30T00:14:55.545000Z%29&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:024","type":"Valve","createdAt":"2026-12-30T00:14:54.786262Z","modifiedAt":"2026-12-30T00:14:54.786262Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.786262Z","modifiedAt":"2026-12-30T00:14:54.786262Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:025","type":"Valve","createdAt":"2026-12-30T00:14:54.847545Z","modifiedAt":"2026-12-30T00:14:54.847545Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.847545Z","modifiedAt":"2026-12-30T00:14:54.847545Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:026","type":"Valve","createdAt":"2026-12-30T00:14:54.911631Z","modifiedAt":"2026-12-30T00:14:54.911631Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.911631Z","modifiedAt":"2026-12-30T00:14:54.911631Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:027","type":"Valve","createdAt":"2026-12-30T00:14:54.978146Z","modifiedAt":"2026-12-30T00:14:54.978146Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:54.978146Z","modifiedAt":"2026-12-30T00:14:54.978146Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:028","type":"Valve","createdAt":"2026-12-30T00:14:55.052535Z","modifiedAt":"2026-12-30T00:14:55.052535Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.052535Z","modifiedAt":"2026-12-30T00:14:55.052535Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:029","type":"Valve","createdAt":"2026-12-30T00:14:55.116939Z","modifiedAt":"2026-12-30T00:14:55.116939Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.116939Z","modifiedAt":"2026-12-30T00:14:55.116939Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:031","type":"Valve","createdAt":"2026-12-30T00:14:55.249284Z","modifiedAt":"2026-12-30T00:14:55.249284Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.249284Z","modifiedAt":"2026-12-30T00:14:55.249284Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:032","type":"Valve","createdAt":"2026-12-30T00:14:55.322619Z","modifiedAt":"2026-12-30T00:14:55.322619Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.322619Z","modifiedAt":"2026-12-30T00:14:55.322619Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:033","type":"Valve","createdAt":"2026-12-30T00:14:55.397697Z","modifiedAt":"2026-12-30T00:14:55.397697Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.397697Z","modifiedAt":"2026-12-30T00:14:55.397697Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:034","type":"Valve","createdAt":"2026-12-30T00:14:55.471613Z","modifiedAt":"2026-12-30T00:14:55.471613Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.471613Z","modifiedAt":"2026-12-30T00:14:55.471613Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:035","type":"Valve","createdAt":"2026-12-30T00:14:55.544281Z","modifiedAt":"2026-12-30T00:14:55.544281Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:55.544281Z","modifiedAt":"2026-12-30T00:14:55.544281Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '3554'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '11'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:valve:030&type=Valve&limit=100&count=true&options=sysAttrs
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
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:58.291000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:58.291000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '92'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: DELETE
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn:valve:001
  response:
    body:
      string: ''
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      expires:
      - '0'
      ngsild-tenant:
      - contract_snapshots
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
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:14:58.291000Z&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: '[{"id":"urn:valve:000","type":"Valve","createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:15:02.111487Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-29T23:56:00.014882Z","modifiedAt":"2026-12-30T00:14:53.114232Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.327533Z","modifiedAt":"2026-12-30T00:14:58.327533Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.367573Z","modifiedAt":"2026-12-30T00:14:58.367573Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.402068Z","modifiedAt":"2026-12-30T00:14:58.402068Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.443505Z","modifiedAt":"2026-12-30T00:14:58.443505Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.479847Z","modifiedAt":"2026-12-30T00:14:58.479847Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.515753Z","modifiedAt":"2026-12-30T00:14:58.515753Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.551468Z","modifiedAt":"2026-12-30T00:14:58.551468Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.582139Z","modifiedAt":"2026-12-30T00:14:58.582139Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.617502Z","modifiedAt":"2026-12-30T00:14:58.617502Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.653668Z","modifiedAt":"2026-12-30T00:14:58.653668Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.691650Z","modifiedAt":"2026-12-30T00:14:58.691650Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.731108Z","modifiedAt":"2026-12-30T00:14:58.731108Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.778360Z","modifiedAt":"2026-12-30T00:14:58.778360Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.811633Z","modifiedAt":"2026-12-30T00:14:58.811633Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.848055Z","modifiedAt":"2026-12-30T00:14:58.848055Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.866059Z","modifiedAt":"2026-12-30T00:14:58.866059Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:14:58.882529Z","modifiedAt":"2026-12-30T00:14:58.882529Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"},{"id":"urn:valve:110","type":"Valve","createdAt":"2026-12-30T00:15:02.514235Z","modifiedAt":"2026-12-30T00:15:02.514235Z","flow":{"type":"Property","value":1,"createdAt":"2026-12-30T00:15:02.514235Z","modifiedAt":"2026-12-30T00:15:02.514235Z"},"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"}]'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '6138'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-results-count:
      - '19'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:14:58.291000Z&limit=0&count=true&options=sysAttrs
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
      - </ngsi-ld/v1/entities?type=Valve&q=createdAt<2026-12-30T00:14:58.291000Z&count=true&options=sysAttrs&limit=0&offset=0>;rel="next";type="application/ld+json"
      ngsild-results-count:
      - '91'
      ngsild-tenant:
      - contract_snapshots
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?id=urn:valve:001&type=Valve&limit=100&count=true&options=sysAttrs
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
      - contract_snapshots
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
