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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Meter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"createdAt\" : \"2026-12-31T06:18:14.233000Z\",\n  \"energy\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:18:14.233000Z\",\n    \"value\"
        : 120,\n    \"modifiedAt\" : \"2026-12-31T06:18:14.233000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:18:14.233000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"createdAt\"
        : \"2026-12-31T06:18:14.235000Z\",\n  \"energy\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T06:18:14.235000Z\",\n    \"value\" : 120,\n
        \   \"modifiedAt\" : \"2026-12-31T06:18:14.235000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:18:14.235000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '936'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0e54dacc-71de-4643-bfe9-211e3fede15f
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T03:30:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:801e821d-1b0b-4688-aa04-1ba0c0b2e4cf\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:fe9adbcc-73e5-4f38-b501-e357ea2c0e25\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '694'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00Z&lastN=6&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 100,\n    \"instanceId\"
        : \"instanceid:23ce60df-43e8-4271-9a11-425e1412eb28\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 100,\n    \"instanceId\"
        : \"instanceid:556984a1-a553-4390-b7cf-b469300c9567\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:30:00Z&lastN=6&offset=2&limit=2>;rel="next"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2026-06-14T06:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:d3b98116-2bab-4860-aea1-bdaf3e9d60fe\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:1e4be0be-cab5-4ada-8b82-0075aa45bc82\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2026-06-14T06:30:00Z&lastN=1000&offset=2&limit=2>;rel="next"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&attrs=energy&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:d3b98116-2bab-4860-aea1-bdaf3e9d60fe\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:1e4be0be-cab5-4ada-8b82-0075aa45bc82\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&attrs=energy&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T03:29:59.999Z&endTimeAt=2200-01-01T00:00:00Z&lastN=1000&offset=2&limit=2>;rel="next"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:801e821d-1b0b-4688-aa04-1ba0c0b2e4cf\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:0f98691b-1f9c-4e8d-9c52-9d6d48844cff\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:f143b063-038d-49cf-a1cd-480339b8c72a\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:fe9adbcc-73e5-4f38-b501-e357ea2c0e25\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:bffe4bf2-fa17-4505-8f8f-08ef3bcb5b3a\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:09e710b0-3e2b-40ed-aaa8-c48c4cb23db0\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1438'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:29:59.999Z&endTimeAt=2026-06-14T03:30:00Z&lastN=1000&offset=2&limit=2>;rel="next"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Meter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"createdAt\" : \"2026-12-31T06:18:14.233000Z\",\n  \"energy\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:18:14.233000Z\",\n    \"value\"
        : 120,\n    \"modifiedAt\" : \"2026-12-31T06:18:14.233000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:18:14.233000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"createdAt\"
        : \"2026-12-31T06:18:14.235000Z\",\n  \"energy\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T06:18:14.235000Z\",\n    \"value\" : 120,\n
        \   \"modifiedAt\" : \"2026-12-31T06:18:14.235000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:18:14.235000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '936'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6bf97b39-cfe6-47c2-a741-8b0af2be00c7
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:d3b98116-2bab-4860-aea1-bdaf3e9d60fe\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:1e4be0be-cab5-4ada-8b82-0075aa45bc82\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '696'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Meter&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&options=sysAttrs&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"createdAt\" : \"2026-12-31T06:18:14.233000Z\",\n  \"energy\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:18:19.143000Z\",\n    \"value\"
        : 60,\n    \"instanceId\" : \"instanceid:801e821d-1b0b-4688-aa04-1ba0c0b2e4cf\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:18:19.143000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-31T06:18:19.143000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"createdAt\"
        : \"2026-12-31T06:18:14.235000Z\",\n  \"energy\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T06:18:19.146000Z\",\n    \"value\" : 60,\n
        \   \"instanceId\" : \"instanceid:fe9adbcc-73e5-4f38-b501-e357ea2c0e25\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:18:19.146000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-31T06:18:19.146000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1082'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Meter:1\",\n  \"type\" : \"Meter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:f143b063-038d-49cf-a1cd-480339b8c72a\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 100,\n    \"instanceId\" : \"instanceid:23ce60df-43e8-4271-9a11-425e1412eb28\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Meter:2\",\n  \"type\" : \"Meter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:09e710b0-3e2b-40ed-aaa8-c48c4cb23db0\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"KWH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 100,\n    \"instanceId\" : \"instanceid:556984a1-a553-4390-b7cf-b469300c9567\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"KWH\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1070'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&offset=2&limit=2>;rel="next"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=modifiedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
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
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Meter:1,urn:ngsi-ld:Meter:2&type=Meter&timeproperty=deletedAt&timerel=before&timeAt=2026-06-14T01:30:00.001Z&lastN=3&limit=2&options=sysAttrs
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
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"ngsi-ld:default-context/Meter\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"energy\",\n  \"typeName\" : \"Meter\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"ngsi-ld:default-context/Station\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"district\",\n  \"typeName\" : \"Station\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '434'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-848216444\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\", \"Meter\" ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '207'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
