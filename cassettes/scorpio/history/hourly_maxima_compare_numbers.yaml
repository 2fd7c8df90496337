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
      - urn:ngsi-ld:entitymap:539b7b41-3a41-42bc-a284-bf821e39f3c9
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 77,\n    \"instanceId\"
        : \"instanceid:a6ceb32e-c701-412f-bccd-6d68b64b1b35\",\n    \"observedAt\"
        : \"2026-06-14T01:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 40,\n    \"instanceId\" : \"instanceid:0cfe059b-9154-4471-9fbe-0d5ca9cb4b5f\",\n
        \   \"observedAt\" : \"2026-06-14T01:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:1d75c758-f75b-47c1-9402-fb20c7a324ed\",\n    \"observedAt\"
        : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 76,\n    \"instanceId\" : \"instanceid:94727d0f-c619-4ab6-a0f9-e59a958f3ab7\",\n
        \   \"observedAt\" : \"2026-06-14T01:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 39,\n    \"instanceId\"
        : \"instanceid:70554642-c2cd-4228-ba2c-d765c888c54d\",\n    \"observedAt\"
        : \"2026-06-14T01:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 2,\n    \"instanceId\" : \"instanceid:fba274b8-b584-4a60-ad26-b1f3e501b790\",\n
        \   \"observedAt\" : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 75,\n    \"instanceId\"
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
      - '2375'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
