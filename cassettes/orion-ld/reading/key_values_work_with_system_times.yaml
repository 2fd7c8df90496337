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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?options=sysAttrs
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","createdAt":"2026-12-30T00:07:16.263Z","modifiedAt":"2026-12-30T00:07:16.263Z","name":{"type":"Property","createdAt":"2026-12-30T00:07:16.263Z","modifiedAt":"2026-12-30T00:07:16.263Z","value":"Room
        1"},"temperature":{"type":"Property","createdAt":"2026-12-30T00:07:16.263Z","modifiedAt":"2026-12-30T00:07:16.263Z","value":19.5,"unitCode":"CEL","observedAt":"2026-06-15T11:00:00.000Z"},"category":{"type":"VocabularyProperty","createdAt":"2026-12-30T00:07:16.263Z","modifiedAt":"2026-12-30T00:07:16.263Z","vocab":"lab"},"inBuilding":{"type":"Relationship","createdAt":"2026-12-30T00:07:16.263Z","modifiedAt":"2026-12-30T00:07:16.263Z","object":"urn:ngsi-ld:Building:hall"}}'
    headers:
      content-length:
      - '831'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_reading
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
