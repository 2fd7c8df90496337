interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 28 m, 3 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '378'
      content-type:
      - application/json
      fiware-correlator:
      - a34c9c06-03e4-11f2-98c7-02fc00000001
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:A:1,urn:ngsi-ld:B:1&type=A,B
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Animal&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '7'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Animal","type":"EntityType","typeName":"https://herd.example/ns#Animal","attributeNames":["home","https://herd.example/ns#heartRate","https://herd.example/ns#species","location","tag"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Facility","type":"EntityType","typeName":"https://herd.example/ns#Facility","attributeNames":["entrance","https://herd.example/ns#address"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Bin","type":"EntityType","typeName":"https://herd.example/ns#Bin","attributeNames":["fillingLevel","lid"]}]'
    headers:
      content-length:
      - '762'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}}}]'
    headers:
      content-length:
      - '1554'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=20&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}}}]'
    headers:
      content-length:
      - '1554'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Animal&attrs=species&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}]'
    headers:
      content-length:
      - '518'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '7'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Animal","type":"EntityType","typeName":"https://herd.example/ns#Animal","attributeNames":["home","https://herd.example/ns#heartRate","https://herd.example/ns#species","location","tag"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Facility","type":"EntityType","typeName":"https://herd.example/ns#Facility","attributeNames":["entrance","https://herd.example/ns#address"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Bin","type":"EntityType","typeName":"https://herd.example/ns#Bin","attributeNames":["fillingLevel","lid"]}]'
    headers:
      content-length:
      - '762'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}}}]'
    headers:
      content-length:
      - '1554'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?attrs=https:%2F%2Fherd.example%2Fns%23species&limit=1
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"}}]'
    headers:
      content-length:
      - '221'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&attrs=https:%2F%2Fherd.example%2Fns%23species&limit=20&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"}}]'
    headers:
      content-length:
      - '661'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}]'
    headers:
      content-length:
      - '518'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '7'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Animal","type":"EntityType","typeName":"https://herd.example/ns#Animal","attributeNames":["home","https://herd.example/ns#heartRate","https://herd.example/ns#species","location","tag"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Facility","type":"EntityType","typeName":"https://herd.example/ns#Facility","attributeNames":["entrance","https://herd.example/ns#address"]},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://herd.example/ns#Bin","type":"EntityType","typeName":"https://herd.example/ns#Bin","attributeNames":["fillingLevel","lid"]}]'
    headers:
      content-length:
      - '762'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&limit=1000&count=true
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":50,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"9"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:daisy","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"cow"},"https://herd.example/ns#heartRate":{"type":"Property","value":60,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"10"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:ngsi-ld:Animal:rosie","type":"https://herd.example/ns#Animal","https://herd.example/ns#species":{"type":"Property","value":"pig"},"https://herd.example/ns#heartRate":{"type":"Property","value":70,"observedAt":"2026-06-15T11:00:00.000Z"},"tag":{"type":"Property","value":"80"},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}}}]'
    headers:
      content-length:
      - '1554'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
