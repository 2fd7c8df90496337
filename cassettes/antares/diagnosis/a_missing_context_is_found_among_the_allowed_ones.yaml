interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/info
  response:
    body:
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23832048,"residentBytes":31932416},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&q=%28heartRate%3E65%7CheartRate%5B%40value%5D%3E65%29&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://herd.example/ns#Animal","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["https://herd.example/ns#heartRate","https://herd.example/ns#species","home","tag","location"],"typeName":"https://herd.example/ns#Animal"},{"id":"https://herd.example/ns#Bin","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["fillingLevel","lid"],"typeName":"https://herd.example/ns#Bin"},{"id":"https://herd.example/ns#Facility","type":"EntityType","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","attributeNames":["https://herd.example/ns#address","entrance"],"typeName":"https://herd.example/ns#Facility"}]'
    headers:
      content-length:
      - '762'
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
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fherd.example%2Fns%23Animal&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld"}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?count=true&limit=1&offset=1&pick=id,type,scope&type=https://herd.example/ns#Animal>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: '{"id":"urn:ngsi-ld:EntityTypeList:5a7df3f1-b385-4b25-bb51-9394e2dfde4e","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["https://herd.example/ns#Animal","https://herd.example/ns#Bin","https://herd.example/ns#Facility"]}'
    headers:
      content-length:
      - '285'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&limit=1000&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"Animal","@context":"http://127.0.0.1:8087/herd.jsonld","heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":50},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"species":{"type":"Property","value":"cow"},"tag":{"type":"Property","value":"9"}},{"id":"urn:ngsi-ld:Animal:daisy","type":"Animal","@context":"http://127.0.0.1:8087/herd.jsonld","heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":60},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.2,50.7]}},"species":{"type":"Property","value":"cow"},"tag":{"type":"Property","value":"10"}},{"id":"urn:ngsi-ld:Animal:rosie","type":"Animal","@context":"http://127.0.0.1:8087/herd.jsonld","heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":70},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"species":{"type":"Property","value":"pig"},"tag":{"type":"Property","value":"80"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&q=%28heartRate%3E65%7CheartRate%5B%40value%5D%3E65%29&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:rosie","type":"Animal","@context":"http://127.0.0.1:8087/herd.jsonld","heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":70},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"species":{"type":"Property","value":"pig"},"tag":{"type":"Property","value":"80"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: '[{"id":"https://herd.example/ns#Animal","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["heartRate","species","home","tag","location"],"typeName":"Animal"},{"id":"https://herd.example/ns#Bin","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["fillingLevel","lid"],"typeName":"Bin"},{"id":"https://herd.example/ns#Facility","type":"EntityType","@context":"http://127.0.0.1:8087/herd.jsonld","attributeNames":["address","entrance"],"typeName":"Facility"}]'
    headers:
      content-length:
      - '525'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FAnimal&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?q=%28heartRate%3E65%7CheartRate%5B%40value%5D%3E65%29&limit=20&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Animal:bella\",\"type\":\"https://herd.example/ns#Animal\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"home\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Facility:barn\"},\"https://herd.example/ns#heartRate\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00Z\",\"value\":50},\"https://herd.example/ns#species\":{\"type\":\"Property\",\"value\":\"cow\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}},\"tag\":{\"type\":\"Property\",\"value\":\"9\"}},{\"id\":\"urn:ngsi-ld:Animal:daisy\",\"type\":\"https://herd.example/ns#Animal\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"home\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Facility:barn\"},\"https://herd.example/ns#heartRate\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00Z\",\"value\":60},\"https://herd.example/ns#species\":{\"type\":\"Property\",\"value\":\"cow\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.2,50.7]}},\"tag\":{\"type\":\"Property\",\"value\":\"10\"}},{\"id\":\"urn:ngsi-ld:Animal:rosie\",\"type\":\"https://herd.example/ns#Animal\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"home\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Facility:barn\"},\"https://herd.example/ns#heartRate\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00Z\",\"value\":70},\"https://herd.example/ns#species\":{\"type\":\"Property\",\"value\":\"pig\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.3,50.7]}},\"tag\":{\"type\":\"Property\",\"value\":\"80\"}},{\"id\":\"urn:ngsi-ld:Bin:1\",\"type\":\"https://herd.example/ns#Bin\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"fillingLevel\":{\"type\":\"Property\",\"value\":80}},{\"id\":\"urn:ngsi-ld:Bin:2\",\"type\":\"https://herd.example/ns#Bin\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"fillingLevel\":{\"type\":\"Property\",\"value\":\"90\"}},{\"id\":\"urn:ngsi-ld:Bin:3\",\"type\":\"https://herd.example/ns#Bin\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"fillingLevel\":{\"type\":\"Property\",\"value\":\"full\"},\"lid\":{\"type\":\"Property\",\"value\":\"open\"}},{\"id\":\"urn:ngsi-ld:Facility:barn\",\"type\":\"https://herd.example/ns#Facility\",\"@context\":\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\",\"entrance\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}},\"https://herd.example/ns#address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '7'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"id\":\"urn:ngsi-ld:Animal:bella\",\"type\":\"Animal\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"heartRate\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00Z\",\"value\":50},\"home\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Facility:barn\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}},\"species\":{\"type\":\"Property\",\"value\":\"cow\"},\"tag\":{\"type\":\"Property\",\"value\":\"9\"}},{\"id\":\"urn:ngsi-ld:Animal:daisy\",\"type\":\"Animal\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"heartRate\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00Z\",\"value\":60},\"home\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Facility:barn\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.2,50.7]}},\"species\":{\"type\":\"Property\",\"value\":\"cow\"},\"tag\":{\"type\":\"Property\",\"value\":\"10\"}},{\"id\":\"urn:ngsi-ld:Animal:rosie\",\"type\":\"Animal\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"heartRate\":{\"type\":\"Property\",\"observedAt\":\"2026-06-15T11:00:00Z\",\"value\":70},\"home\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Facility:barn\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.3,50.7]}},\"species\":{\"type\":\"Property\",\"value\":\"pig\"},\"tag\":{\"type\":\"Property\",\"value\":\"80\"}},{\"id\":\"urn:ngsi-ld:Bin:1\",\"type\":\"Bin\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"fillingLevel\":{\"type\":\"Property\",\"value\":80}},{\"id\":\"urn:ngsi-ld:Bin:2\",\"type\":\"Bin\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"fillingLevel\":{\"type\":\"Property\",\"value\":\"90\"}},{\"id\":\"urn:ngsi-ld:Bin:3\",\"type\":\"Bin\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"fillingLevel\":{\"type\":\"Property\",\"value\":\"full\"},\"lid\":{\"type\":\"Property\",\"value\":\"open\"}},{\"id\":\"urn:ngsi-ld:Facility:barn\",\"type\":\"Facility\",\"@context\":\"http://127.0.0.1:8087/herd.jsonld\",\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"entrance\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}}}]"
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '7'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fherd.example%2Fns%23heartRate&limit=1
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://herd.example/ns#heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":50}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://herd.example/ns#heartRate&limit=1&offset=1>;
        rel="next";type="application/json"
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fherd.example%2Fns%23heartRate&limit=1&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:bella","type":"https://herd.example/ns#Animal","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","https://herd.example/ns#heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":50}}]'
    headers:
      content-type:
      - application/ld+json
      link:
      - </ngsi-ld/v1/entities?attrs=https://herd.example/ns#heartRate&count=true&limit=1&offset=1>;
        rel="next";type="application/json"
      ngsild-results-count:
      - '3'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?q=%28heartRate%3E65%7CheartRate%5B%40value%5D%3E65%29&limit=20&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Animal:rosie","type":"Animal","@context":"http://127.0.0.1:8087/herd.jsonld","heartRate":{"type":"Property","observedAt":"2026-06-15T11:00:00Z","value":70},"home":{"type":"Relationship","object":"urn:ngsi-ld:Facility:barn"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.3,50.7]}},"species":{"type":"Property","value":"pig"},"tag":{"type":"Property","value":"80"}}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_diagnosis
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
