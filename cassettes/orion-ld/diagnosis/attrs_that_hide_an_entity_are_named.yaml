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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella?attrs=heartrate
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Combination
        Entity/Attributes Not Found","detail":"urn:ngsi-ld:Animal:bella"}'
    headers:
      content-length:
      - '149'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/herd.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Animal:bella","type":"Animal","species":{"type":"Property","value":"cow"},"heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}'
    headers:
      content-length:
      - '482'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_diagnosis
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella?attrs=heartRate
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/herd.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Animal:bella","type":"Animal","heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"}}'
    headers:
      content-length:
      - '248'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_diagnosis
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: '{"@context":["http://127.0.0.1:8087/herd.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Animal:bella","type":"Animal","species":{"type":"Property","value":"cow"},"heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}'
    headers:
      content-length:
      - '482'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_diagnosis
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
