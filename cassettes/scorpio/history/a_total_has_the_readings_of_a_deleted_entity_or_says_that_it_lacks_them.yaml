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
      string: "{\n  \"git\" : {\n    \"branch\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \   \"commit\" : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \     \"time\" : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\"
        : \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"7.3.0-fc-v793\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\"
        : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-31T02:14:40.845343478Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '566'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"ngsi-ld:default-context/Counter\",\n  \"type\" :
        \"EntityType\",\n  \"attributeNames\" : \"energy\",\n  \"typeName\" : \"Counter\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"ngsi-ld:default-context/Station\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"district\",\n  \"typeName\" : \"Station\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '438'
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:536923353\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\", \"Counter\" ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '208'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Counter&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Counter:kept\",\n  \"type\" : \"Counter\",\n
        \ \"createdAt\" : \"2026-12-31T02:49:01.500000Z\",\n  \"energy\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T02:49:01.500000Z\",\n    \"value\"
        : 1000,\n    \"modifiedAt\" : \"2026-12-31T02:49:01.500000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  },\n  \"modifiedAt\" : \"2026-12-31T02:49:01.500000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '453'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:baf12c57-65d7-4637-ba06-026a452a823c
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Counter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:10:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Counter:kept\",\n  \"type\" : \"Counter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1000,\n
        \   \"instanceId\" : \"instanceid:51a1ed43-3a19-48b1-98b5-3cf029b97c2c\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Counter:deleted\",\n  \"type\" : \"Counter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 19000,\n
        \   \"instanceId\" : \"instanceid:7d19cb50-92be-4793-b1f7-9d946f450577\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '668'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Counter:kept,urn:ngsi-ld:Counter:deleted&type=Counter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:10:00Z&lastN=1000&limit=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Counter:deleted\",\n  \"type\" : \"Counter\",\n
        \ \"energy\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 19000,\n
        \   \"instanceId\" : \"instanceid:7d19cb50-92be-4793-b1f7-9d946f450577\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Counter:kept\",\n  \"type\" : \"Counter\",\n  \"energy\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1000,\n    \"instanceId\"
        : \"instanceid:51a1ed43-3a19-48b1-98b5-3cf029b97c2c\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '668'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Counter:kept,urn:ngsi-ld:Counter:deleted&type=Counter&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T00:10:00Z&lastN=1000&offset=2&limit=2>;rel="next"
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
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:536923353\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\", \"Counter\" ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '208'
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
version: 1
