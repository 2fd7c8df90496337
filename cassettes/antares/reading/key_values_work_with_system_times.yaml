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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?options=sysAttrs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","createdAt":"2026-12-30T00:07:25.100Z","modifiedAt":"2026-12-30T00:07:25.100Z","vocab":"lab"},"createdAt":"2026-12-30T00:07:25.100Z","inBuilding":{"type":"Relationship","createdAt":"2026-12-30T00:07:25.100Z","modifiedAt":"2026-12-30T00:07:25.100Z","object":"urn:ngsi-ld:Building:hall"},"modifiedAt":"2026-12-30T00:07:25.100Z","name":{"type":"Property","createdAt":"2026-12-30T00:07:25.100Z","modifiedAt":"2026-12-30T00:07:25.100Z","value":"Room
        1"},"temperature":{"type":"Property","createdAt":"2026-12-30T00:07:25.100Z","modifiedAt":"2026-12-30T00:07:25.100Z","observedAt":"2026-06-15T11:00:00.000Z","unitCode":"CEL","value":19.5}}'
    headers:
      content-length:
      - '757'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reading
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
