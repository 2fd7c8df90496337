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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Station&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:07.542000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:07.542000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:07.546000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:07.546000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '486'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cb0c08da-6092-4002-a3a1-ca68efc2454d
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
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
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 37,\n    \"instanceId\"
        : \"instanceid:6449472c-6fc3-4f7e-ac33-dd1baa531003\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:8dd881cb-31c9-4a73-a0f3-99d76bcdd7be\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '1267'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Ab?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:b\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 30,\n    \"instanceId\"
        : \"instanceid:b6347485-ed67-41c1-aa06-7af36de517e3\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 120,\n    \"instanceId\" : \"instanceid:aa36c773-6011-4c1d-9708-7bd993a6b757\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:e881d9d6-a075-435a-a4be-6f202255c5cd\",\n    \"observedAt\"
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Station&pick=id,type,scope,createdAt,modifiedAt,no2,district&q=%28district%3D%3D%22north%22%7Cdistrict%21%3D-:..%F4%8F%BF%BF%7Cdistrict~%3D%5B%2F%23:%5Dnorth.%24%29&limit=100&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:07.542000Z\",\n  \"district\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:07.542000Z\",\n    \"value\"
        : \"north\",\n    \"modifiedAt\" : \"2026-12-29T04:51:07.542000Z\"\n  },\n
        \ \"modifiedAt\" : \"2026-12-29T04:51:07.542000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '412'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ee7ba11d-0366-47ee-9657-4ce474d9ab32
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:00:00Z&lastN=1000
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
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 37,\n    \"instanceId\"
        : \"instanceid:6449472c-6fc3-4f7e-ac33-dd1baa531003\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:8dd881cb-31c9-4a73-a0f3-99d76bcdd7be\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '1267'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
