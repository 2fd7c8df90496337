interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9090/version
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
    uri: http://127.0.0.1:9090/q/info
  response:
    body:
      string: "{\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\" : \"7.3.0-fc-v793\",\n
        \   \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\" : \"eu.neclab.ngsildbroker\",\n
        \   \"artifact\" : \"all-in-one-runner\",\n    \"version\" : \"5.0.3-SNAPSHOT\",\n
        \   \"time\" : \"2026-12-31T05:40:55.839476386Z\",\n    \"quarkusVersion\"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Well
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Well&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:89d2728c-44e4-469f-884a-45fb86461a07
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3eeac3db-111f-4e88-9320-f9723957bfab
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AHistoryProbe%3Anone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Well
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w1,urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '492'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1599d31e-80c6-4f3a-abcf-ed411d0770a4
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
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
    body: '{"id":"urn:ngsi-ld:Well:w1","type":"Well","level":[{"type":"Property","value":1.5,"observedAt":"2026-02-01T07:00:00Z"},{"type":"Property","value":1.75,"observedAt":"2026-02-13T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn:ngsi-ld:Well:w1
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw1?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-01T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w1\",\n  \"type\" : \"Well\",\n  \"level\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1.75,\n    \"instanceId\"
        : \"instanceid:c58d7bbc-33ee-45e7-90e7-dc3128ea2e66\",\n    \"observedAt\"
        : \"2026-02-13T07:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1.5,\n    \"instanceId\" : \"instanceid:d5ef74e9-9239-4aec-9882-c5ad1aef4bf2\",\n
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
    body: '{"id":"urn:ngsi-ld:Well:w2","type":"Well","level":[{"type":"Property","value":3,"observedAt":"2026-02-13T07:00:00Z"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn:ngsi-ld:Well:w2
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-13T06:59:59.999Z&endTimeAt=2026-02-13T07:00:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:5c117f6d-67a2-4e1a-ba92-84d23c671eab\",\n    \"observedAt\"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Well:w2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  }\n}"
    headers:
      content-length:
      - '156'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c63959ab-aa6d-425f-94d2-76672f3663d3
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2&pick=id,type,scope,createdAt,modifiedAt,level&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n
        \ \"createdAt\" : \"2026-12-31T06:43:03.313000Z\",\n  \"level\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:43:03.313000Z\",\n    \"value\"
        : 9,\n    \"modifiedAt\" : \"2026-12-31T06:43:03.313000Z\",\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"modifiedAt\" : \"2026-12-31T06:43:03.313000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4e20d5cb-4806-4336-b4e7-1917c33f04fc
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=before&timeAt=2026-01-01T00:00:00Z&lastN=5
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-01T03:00:00Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-03-03T12:00:00Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2026-06-09T00:00:00Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2026-02-28T23:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AWell%3Aw2?attrs=level&timeproperty=observedAt&timerel=between&timeAt=2025-12-31T23:59:59.999Z&endTimeAt=2026-03-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n  \"level\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:5c117f6d-67a2-4e1a-ba92-84d23c671eab\",\n    \"observedAt\"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Well:w2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Well:w2\",\n  \"type\" : \"Well\",\n
        \ \"level\" : {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"observedAt\"
        : \"2026-06-01T00:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '247'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7d6f91b9-5e24-4cc5-9af9-589a827fe1b2
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
