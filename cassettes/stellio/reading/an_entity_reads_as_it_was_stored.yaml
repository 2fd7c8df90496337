interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9092/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","name":{"type":"Property","value":"Room
        1"},"category":{"type":"VocabProperty","vocab":"lab"},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"temperature":{"type":"Property","value":19.5,"unitCode":"CEL","observedAt":"2026-06-15T11:00:00.000Z"},"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.9.jsonld"]}'
    headers:
      cache-control:
      - no-cache, no-store, max-age=0, must-revalidate
      content-length:
      - '431'
      content-type:
      - application/ld+json
      expires:
      - '0'
      ngsild-tenant:
      - contract_reading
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
