interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:61780214\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\" ],\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:b&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-31T06:42:56.933000Z\",\n  \"modifiedAt\" : \"2026-12-31T06:42:56.933000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '244'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a9e60f82-4077-45e1-8a34-088108d8a7d3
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-15T11:00:00Z&lastN=5
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 30,\n    \"instanceId\"
        : \"instanceid:9e1556f6-eb61-450e-bd4b-7339ec267cb6\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 120,\n    \"instanceId\" : \"instanceid:297fd615-67b4-49b9-b791-09ffb8c4c0c3\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:7462b184-fcc9-481d-b642-8fc605c4a2df\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '714'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-15T10:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Station:b was not found","instanceId":"urn:ngsi-ld:Station:b","status":404}'
    headers:
      content-length:
      - '190'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-15T10:59:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-31T06:42:56.906000Z\",\n  \"no2\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:42:56.906000Z\",\n    \"value\"
        : 120,\n    \"instanceId\" : \"instanceid:297fd615-67b4-49b9-b791-09ffb8c4c0c3\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:42:56.906000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:42:56.906000Z\",\n    \"value\"
        : 9,\n    \"instanceId\" : \"instanceid:7462b184-fcc9-481d-b642-8fc605c4a2df\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:42:56.906000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:42:56.906000Z\",\n    \"value\"
        : 30,\n    \"instanceId\" : \"instanceid:9e1556f6-eb61-450e-bd4b-7339ec267cb6\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:42:56.906000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-31T06:42:56.933000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '1106'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 30,\n    \"instanceId\"
        : \"instanceid:9e1556f6-eb61-450e-bd4b-7339ec267cb6\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 120,\n    \"instanceId\" : \"instanceid:297fd615-67b4-49b9-b791-09ffb8c4c0c3\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '530'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:b&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"district\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"south\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '218'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e0df8cc2-c260-4a2e-83f7-cd55be612ac5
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:b&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-31T06:42:56.933000Z\",\n  \"modifiedAt\" : \"2026-12-31T06:42:56.933000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '244'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5c92fa6f-df10-4d22-9286-c2ee77afd886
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=11
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 30,\n    \"instanceId\"
        : \"instanceid:9e1556f6-eb61-450e-bd4b-7339ec267cb6\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 120,\n    \"instanceId\" : \"instanceid:297fd615-67b4-49b9-b791-09ffb8c4c0c3\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:7462b184-fcc9-481d-b642-8fc605c4a2df\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '714'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:b&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"district\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"south\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '218'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5e8ba482-557d-4ad4-87e8-49533268492e
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
