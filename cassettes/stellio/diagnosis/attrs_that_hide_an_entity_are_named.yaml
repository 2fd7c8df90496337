interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella?attrs=heartrate
  response:
    body:
      string: '{"instance":"/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella","status":404,"title":"Entity
        urn:ngsi-ld:Animal:bella does not exist or has none of the requested attributes:
        [https://uri.etsi.org/ngsi-ld/default-context/heartrate]","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '296'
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
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Animal:bella","type":"Animal","species":{"type":"Property","value":"cow"},"heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":["http://127.0.0.1:8087/herd.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '478'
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
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella?attrs=heartRate
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Animal:bella","type":"Animal","heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"@context":["http://127.0.0.1:8087/herd.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '244'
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
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Animal:bella","type":"Animal","species":{"type":"Property","value":"cow"},"heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00Z"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"@context":["http://127.0.0.1:8087/herd.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '478'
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
version: 1
