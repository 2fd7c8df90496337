interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:07.542000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:07.542000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '244'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b766e333-dee8-41af-b148-b64f1e3399f9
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:50:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 75,\n    \"instanceId\"
        : \"instanceid:5b6048ce-2403-4915-94d6-f4b20fa4fadb\",\n    \"observedAt\"
        : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 38,\n    \"instanceId\" : \"instanceid:daf37670-e795-49a7-a313-eab571d171c7\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:8fbb5638-008c-4844-ae97-56d6c7abc131\",\n    \"observedAt\"
        : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 74,\n    \"instanceId\" : \"instanceid:29576251-167b-4339-b949-b2259ae02498\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '898'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:07.542000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:07.542000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '244'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:aac3be97-bc20-4477-b373-4c4a24008a25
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:50:00Z&lastN=3
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 75,\n    \"instanceId\"
        : \"instanceid:5b6048ce-2403-4915-94d6-f4b20fa4fadb\",\n    \"observedAt\"
        : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 38,\n    \"instanceId\" : \"instanceid:daf37670-e795-49a7-a313-eab571d171c7\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:8fbb5638-008c-4844-ae97-56d6c7abc131\",\n    \"observedAt\"
        : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '713'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:19:59.999Z&endTimeAt=2026-06-14T00:30:00.001Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:8fbb5638-008c-4844-ae97-56d6c7abc131\",\n    \"observedAt\"
        : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 74,\n    \"instanceId\" : \"instanceid:29576251-167b-4339-b949-b2259ae02498\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '528'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
