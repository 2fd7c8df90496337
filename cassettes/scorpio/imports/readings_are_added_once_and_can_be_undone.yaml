interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:HistoryProbe:none was not found","instanceId":"urn:ngsi-ld:HistoryProbe:none","status":404}'
    headers:
      content-length:
      - '206'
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
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: <html><body><h1>Resource not found</h1></body></html>
    headers:
      content-length:
      - '53'
      content-type:
      - text/html; charset=utf-8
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
      string: "{\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\" : \"7.3.0-fc-v793\",\n
        \   \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\" : \"eu.neclab.ngsildbroker\",\n
        \   \"artifact\" : \"all-in-one-runner\",\n    \"version\" : \"5.0.3-SNAPSHOT\",\n
        \   \"time\" : \"2026-12-29T03:29:03.645060701Z\",\n    \"quarkusVersion\"
        : \"3.14.1\",\n    \"enabled\" : \"true\"\n  },\n  \"java\" : {\n    \"version\"
        : \"17.0.15\"\n  }\n}"
    headers:
      content-length:
      - '372'
      content-type:
      - application/json; charset=UTF-8
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"Resource not found.","status":404}'
    headers:
      content-length:
      - '137'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Well&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5dfb6e26-10c9-4fbd-966b-e9fcc1e72ba6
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ce47f002-996b-4c0d-b446-dedaf238476a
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:HistoryProbe:none was not found","instanceId":"urn:ngsi-ld:HistoryProbe:none","status":404}'
    headers:
      content-length:
      - '206'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Well
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"Resource not found.","status":404}'
    headers:
      content-length:
      - '137'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Well&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ab2546c2-d1aa-49b1-b950-873e33a2c92a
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6f3be976-feeb-4331-9e7c-244833de3560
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Well&limit=100
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":{"type":"Property","value":1.75,"observedAt":"2026-02-13T07:00:00Z"}},{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":{"type":"Property","value":3,"observedAt":"2026-02-13T07:00:00Z"}}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Well:w1","urn:ngsi-ld:Well:w2"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7104645e-cb7a-4dec-8938-5b087f28f463
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":[{"type":"Property","value":1.5,"observedAt":"2026-02-01T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn:ngsi-ld:Well:w1
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.5,\n    \"instanceId\"
        : \"instanceid:cb209df8-3e1d-4ab9-a362-ae704d6e2fa8\",\n    \"observedAt\"
        : \"2026-02-01T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '315'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:56eb9f4a-3020-4048-aec3-020deecafc83\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '316'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:4071b6ab-53fa-490e-a3c5-9f6f2e8ba72c\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:22.877000Z\",\n  \"level\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:22.877000Z\",\n    \"value\"
        : 1.75,\n    \"modifiedAt\" : \"2026-12-29T04:51:22.877000Z\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"modifiedAt\" : \"2026-12-29T04:51:22.877000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '444'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2a3b83fc-089f-4896-8915-095365ee1c7d
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:56eb9f4a-3020-4048-aec3-020deecafc83\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1.5,\n    \"instanceId\" : \"instanceid:cb209df8-3e1d-4ab9-a362-ae704d6e2fa8\",\n
        \   \"observedAt\" : \"2026-02-01T07:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '483'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }\n}"
    headers:
      content-length:
      - '159'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:dda6817f-e8ff-48ec-9554-5d15812d874d
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:HistoryProbe:none was not found","instanceId":"urn:ngsi-ld:HistoryProbe:none","status":404}'
    headers:
      content-length:
      - '206'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Well
  response:
    body:
      string: "{\n  \"id\" : \"ngsi-ld:default-context/Well\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : {\n    \"id\" : \"ngsi-ld:default-context/level\",\n
        \   \"attributeName\" : \"level\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  },\n  \"entityCount\" : 2,\n  \"typeName\"
        : \"Well\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '372'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:56eb9f4a-3020-4048-aec3-020deecafc83\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1.5,\n    \"instanceId\" : \"instanceid:cb209df8-3e1d-4ab9-a362-ae704d6e2fa8\",\n
        \   \"observedAt\" : \"2026-02-01T07:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '483'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:4071b6ab-53fa-490e-a3c5-9f6f2e8ba72c\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2,urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ccc4be00-6e16-4f42-90a7-7e093a291533
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:4071b6ab-53fa-490e-a3c5-9f6f2e8ba72c\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:56eb9f4a-3020-4048-aec3-020deecafc83\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '316'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.5,\n    \"instanceId\"
        : \"instanceid:cb209df8-3e1d-4ab9-a362-ae704d6e2fa8\",\n    \"observedAt\"
        : \"2026-02-01T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '315'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:4071b6ab-53fa-490e-a3c5-9f6f2e8ba72c\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '313'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:56eb9f4a-3020-4048-aec3-020deecafc83\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '316'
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
      - contract_imports
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2/attrs/level/instanceid%3A4071b6ab-53fa-490e-a3c5-9f6f2e8ba72c
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1/attrs/level/instanceid%3A56eb9f4a-3020-4048-aec3-020deecafc83
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w2 was not found","instanceId":"urn:ngsi-ld:Well:w2","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1.5,\n    \"instanceId\"
        : \"instanceid:cb209df8-3e1d-4ab9-a362-ae704d6e2fa8\",\n    \"observedAt\"
        : \"2026-02-01T07:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '315'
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
      - contract_imports
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1/attrs/level/instanceid%3Acb209df8-3e1d-4ab9-a362-ae704d6e2fa8
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-01T07:00:00.001Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FWell&limit=100
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '["urn:ngsi-ld:Well:w2","urn:ngsi-ld:Well:w1"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/delete
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2,urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3c525d39-776e-4982-b10b-44ee3771e92e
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:937746cb-7abc-4eb5-abb8-c0e8c67327eb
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4c4e53e3-de5f-4790-bee1-e2c4d1a15b3c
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1\",\n  \"type\" : \"EntityTypeList\",\n
        \ \"ngsi-ld:typeList\" : [ ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '187'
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
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Well:w1 was not found","instanceId":"urn:ngsi-ld:Well:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
version: 1
