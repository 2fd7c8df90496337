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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"name":{"type":"Property","value":"Room
        1"},"temperature":{"type":"Property","observedAt":"2026-06-15T11:00:00.000Z","unitCode":"CEL","value":19.5}}'
    headers:
      content-length:
      - '362'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reading
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
