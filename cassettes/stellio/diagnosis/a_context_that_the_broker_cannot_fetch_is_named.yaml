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
      - <http://127.0.0.1:8087/absent.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: '{"detail":"Caused by: JsonLdError[code=There was a problem encountered
        loading a remote context [code=LOADING_REMOTE_CONTEXT_FAILED]., message=There
        was a problem encountered loading a remote context [http://127.0.0.1:8087/absent.jsonld]]","instance":"/ngsi-ld/v1/entities","status":503,"title":"Remote
        context could not be loaded","type":"https://uri.etsi.org/ngsi-ld/errors/LdContextNotAvailable"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '399'
      content-type:
      - application/json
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
      code: 503
      message: Service Unavailable
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/absent.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '{"detail":"Caused by: JsonLdError[code=There was a problem encountered
        loading a remote context [code=LOADING_REMOTE_CONTEXT_FAILED]., message=There
        was a problem encountered loading a remote context [http://127.0.0.1:8087/absent.jsonld]]","instance":"/ngsi-ld/v1/csourceRegistrations","status":503,"title":"Remote
        context could not be loaded","type":"https://uri.etsi.org/ngsi-ld/errors/LdContextNotAvailable"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '411'
      content-type:
      - application/json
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
      code: 503
      message: Service Unavailable
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/absent.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities?limit=100&count=true&local=true
  response:
    body:
      string: '{"detail":"Caused by: JsonLdError[code=There was a problem encountered
        loading a remote context [code=LOADING_REMOTE_CONTEXT_FAILED]., message=There
        was a problem encountered loading a remote context [http://127.0.0.1:8087/absent.jsonld]]","instance":"/ngsi-ld/v1/entities","status":503,"title":"Remote
        context could not be loaded","type":"https://uri.etsi.org/ngsi-ld/errors/LdContextNotAvailable"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '399'
      content-type:
      - application/json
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
      code: 503
      message: Service Unavailable
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/absent.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: '{"detail":"Caused by: JsonLdError[code=There was a problem encountered
        loading a remote context [code=LOADING_REMOTE_CONTEXT_FAILED]., message=There
        was a problem encountered loading a remote context [http://127.0.0.1:8087/absent.jsonld]]","instance":"/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella","status":503,"title":"Remote
        context could not be loaded","type":"https://uri.etsi.org/ngsi-ld/errors/LdContextNotAvailable"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '430'
      content-type:
      - application/json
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
      code: 503
      message: Service Unavailable
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/absent.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '{"detail":"Caused by: JsonLdError[code=There was a problem encountered
        loading a remote context [code=LOADING_REMOTE_CONTEXT_FAILED]., message=There
        was a problem encountered loading a remote context [http://127.0.0.1:8087/absent.jsonld]]","instance":"/ngsi-ld/v1/types","status":503,"title":"Remote
        context could not be loaded","type":"https://uri.etsi.org/ngsi-ld/errors/LdContextNotAvailable"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '396'
      content-type:
      - application/json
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
      code: 503
      message: Service Unavailable
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/absent.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/types/Animal
  response:
    body:
      string: '{"detail":"Caused by: JsonLdError[code=There was a problem encountered
        loading a remote context [code=LOADING_REMOTE_CONTEXT_FAILED]., message=There
        was a problem encountered loading a remote context [http://127.0.0.1:8087/absent.jsonld]]","instance":"/ngsi-ld/v1/types/Animal","status":503,"title":"Remote
        context could not be loaded","type":"https://uri.etsi.org/ngsi-ld/errors/LdContextNotAvailable"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '403'
      content-type:
      - application/json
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
      code: 503
      message: Service Unavailable
version: 1
