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
      string: "{\n  \"git\" : {\n    \"branch\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \   \"commit\" : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \     \"time\" : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\"
        : \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"7.3.0-fc-v793\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\"
        : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-29T23:29:46.075206792Z\",\n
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n  \"site\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n    \"value\"
        : \"a\",\n    \"modifiedAt\" : \"2026-12-30T01:25:08.762000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.762000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.818000Z\",\n    \"value\" : \"b\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.818000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.844000Z\",\n    \"value\" : \"c\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.844000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.862000Z\",\n    \"value\" : \"d\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.862000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.902000Z\",\n    \"value\" : \"e\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.902000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1992'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c5276a74-dc35-4b66-9641-2424095cdcea
      ngsild-results-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"ngsi-ld:default-context/Gauge\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"site\",\n  \"typeName\" : \"Gauge\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"ngsi-ld:default-context/Lamp\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"power\", \"inPark\", \"checked\",
        \"fitting\", \"installed\" ],\n  \"typeName\" : \"Lamp\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"ngsi-ld:default-context/Park\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"label\" ],\n  \"typeName\" : \"Park\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '710'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:457073273\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Lamp\", \"Gauge\", \"Park\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '211'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"depth\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 520,\n    \"instanceId\"
        : \"instanceid:d232c396-eccd-4d05-a21c-90005d89bfdc\",\n    \"observedAt\"
        : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 29,\n    \"instanceId\"
        : \"instanceid:bc53785f-c869-423b-b134-68915b862199\",\n    \"observedAt\"
        : \"2026-06-14T00:29:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 520,\n    \"instanceId\"
        : \"instanceid:133aeb9b-8276-4f54-95f8-5b6d8425dc5a\",\n    \"observedAt\"
        : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:5ac4c951-20b4-4ec3-b1db-66b4c189a9da\",\n    \"observedAt\"
        : \"2026-06-14T00:07:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1383'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1&limit=100&count=false&options=sysAttrs&offset=0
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"depth\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 520,\n    \"instanceId\"
        : \"instanceid:d232c396-eccd-4d05-a21c-90005d89bfdc\",\n    \"observedAt\"
        : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 510,\n    \"instanceId\" : \"instanceid:d66c7db0-74a8-4384-bdfa-9d83fd558a63\",\n
        \   \"observedAt\" : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 500,\n    \"instanceId\"
        : \"instanceid:e8dcd3c6-b76c-42e1-bd35-3289bafdac19\",\n    \"observedAt\"
        : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 490,\n    \"instanceId\" : \"instanceid:9a385277-1493-4e92-8e79-62d553231282\",\n
        \   \"observedAt\" : \"2026-06-14T08:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 480,\n    \"instanceId\"
        : \"instanceid:bca9b276-02b0-4a60-85bd-ef01d2c458b7\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 470,\n    \"instanceId\" : \"instanceid:ba6955ee-f5ad-4a46-b622-8b5b5a5f0a4e\",\n
        \   \"observedAt\" : \"2026-06-14T07:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 460,\n    \"instanceId\"
        : \"instanceid:36954443-e616-494a-b214-8cce776e3bfb\",\n    \"observedAt\"
        : \"2026-06-14T07:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 450,\n    \"instanceId\" : \"instanceid:da6621a1-4f7d-4442-994a-11c085b49c12\",\n
        \   \"observedAt\" : \"2026-06-14T07:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 440,\n    \"instanceId\"
        : \"instanceid:5d0675c1-b29c-4fe1-af16-a3dd1f57336d\",\n    \"observedAt\"
        : \"2026-06-14T07:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 430,\n    \"instanceId\" : \"instanceid:bef286c7-67d9-423e-abc9-625fb23903c3\",\n
        \   \"observedAt\" : \"2026-06-14T07:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 420,\n    \"instanceId\"
        : \"instanceid:47f9367c-0df4-4d38-8b61-dba727072f53\",\n    \"observedAt\"
        : \"2026-06-14T07:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 410,\n    \"instanceId\" : \"instanceid:d37a1c47-3226-404a-832b-29cacb7818ae\",\n
        \   \"observedAt\" : \"2026-06-14T06:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 400,\n    \"instanceId\"
        : \"instanceid:7ef0a3b1-595d-45c9-8fc0-8a6116f64036\",\n    \"observedAt\"
        : \"2026-06-14T06:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 390,\n    \"instanceId\" : \"instanceid:14c369b6-0f80-4d20-961b-3b882dd375c4\",\n
        \   \"observedAt\" : \"2026-06-14T06:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 380,\n    \"instanceId\"
        : \"instanceid:59fd3d46-d129-4cc4-8701-bdcae125a64b\",\n    \"observedAt\"
        : \"2026-06-14T06:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 370,\n    \"instanceId\" : \"instanceid:da9d6014-30a7-49fb-8ab7-0b9f1405b969\",\n
        \   \"observedAt\" : \"2026-06-14T06:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 360,\n    \"instanceId\"
        : \"instanceid:f3539696-84cd-4a51-aa9e-0fc6e6ffa045\",\n    \"observedAt\"
        : \"2026-06-14T06:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 350,\n    \"instanceId\" : \"instanceid:3806e357-171e-48be-a6b3-f90215222e96\",\n
        \   \"observedAt\" : \"2026-06-14T05:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 340,\n    \"instanceId\"
        : \"instanceid:d089bb90-484e-4ff9-aa4c-0b494bdda0bc\",\n    \"observedAt\"
        : \"2026-06-14T05:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 330,\n    \"instanceId\" : \"instanceid:dd0747c1-27e0-4272-bcdd-8f4efc51136f\",\n
        \   \"observedAt\" : \"2026-06-14T05:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 320,\n    \"instanceId\"
        : \"instanceid:069d2bcb-b370-44d6-b8d1-5bb84b4cdf1f\",\n    \"observedAt\"
        : \"2026-06-14T05:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 310,\n    \"instanceId\" : \"instanceid:d81cd2be-b6bb-4e83-a050-b8b142c7b35f\",\n
        \   \"observedAt\" : \"2026-06-14T05:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 300,\n    \"instanceId\"
        : \"instanceid:8eeac195-5183-4198-84dc-a72422cc96f9\",\n    \"observedAt\"
        : \"2026-06-14T05:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 290,\n    \"instanceId\" : \"instanceid:5ea4e12f-91f0-48a3-a830-e0adaa3bc7aa\",\n
        \   \"observedAt\" : \"2026-06-14T04:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 280,\n    \"instanceId\"
        : \"instanceid:2a6297ca-2284-4d78-962c-b5587c93491a\",\n    \"observedAt\"
        : \"2026-06-14T04:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 270,\n    \"instanceId\" : \"instanceid:8980fd36-2ccf-4313-9714-65041efb783a\",\n
        \   \"observedAt\" : \"2026-06-14T04:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 260,\n    \"instanceId\"
        : \"instanceid:90ee1a1b-a5ae-4803-ac17-705f329e0327\",\n    \"observedAt\"
        : \"2026-06-14T04:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 250,\n    \"instanceId\" : \"instanceid:802e7806-4b52-49a7-a8f7-1ca53b8089a2\",\n
        \   \"observedAt\" : \"2026-06-14T04:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 240,\n    \"instanceId\"
        : \"instanceid:924831fa-1eb8-4571-9e26-e293ad383146\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 230,\n    \"instanceId\" : \"instanceid:359ba4e7-23f2-45a8-aae0-e9d4e08672fc\",\n
        \   \"observedAt\" : \"2026-06-14T03:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 220,\n    \"instanceId\"
        : \"instanceid:5012757e-a64c-4394-ad82-e18b27f62a16\",\n    \"observedAt\"
        : \"2026-06-14T03:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 210,\n    \"instanceId\" : \"instanceid:9e40328a-0537-4844-b2a1-abcb5ae9d15a\",\n
        \   \"observedAt\" : \"2026-06-14T03:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 200,\n    \"instanceId\"
        : \"instanceid:87049c38-f02f-4ec4-8620-54de7de6820f\",\n    \"observedAt\"
        : \"2026-06-14T03:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 190,\n    \"instanceId\" : \"instanceid:4625408b-d785-4847-8262-f42992ce83ed\",\n
        \   \"observedAt\" : \"2026-06-14T03:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 180,\n    \"instanceId\"
        : \"instanceid:7a3ee4ee-fb57-441d-a8a6-5633700def5c\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 170,\n    \"instanceId\" : \"instanceid:4f50f4ec-a9be-4e55-aee7-f6e4d9d6ef27\",\n
        \   \"observedAt\" : \"2026-06-14T02:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:b647897b-8263-4fde-9a48-964899527a62\",\n    \"observedAt\"
        : \"2026-06-14T02:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 150,\n    \"instanceId\" : \"instanceid:b2a73273-642d-4aec-96c8-81b23b0d7e04\",\n
        \   \"observedAt\" : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 140,\n    \"instanceId\"
        : \"instanceid:5fcc61cd-3ef4-46dc-b4fd-02e793816c1b\",\n    \"observedAt\"
        : \"2026-06-14T02:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 130,\n    \"instanceId\" : \"instanceid:36986db5-7d70-4e6e-ac6c-f1ab52959d25\",\n
        \   \"observedAt\" : \"2026-06-14T02:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:096183ba-9e49-44c8-be3f-767c74553fd5\",\n    \"observedAt\"
        : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 110,\n    \"instanceId\" : \"instanceid:c617d960-4f8c-4d6c-a4ae-c6a055a918e9\",\n
        \   \"observedAt\" : \"2026-06-14T01:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 100,\n    \"instanceId\"
        : \"instanceid:b39e6d8c-d5a2-4d26-811c-502bb6c7dfa1\",\n    \"observedAt\"
        : \"2026-06-14T01:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 90,\n    \"instanceId\" : \"instanceid:542a80aa-4641-4cfe-90e1-376b9573e922\",\n
        \   \"observedAt\" : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 80,\n    \"instanceId\"
        : \"instanceid:4e3a8adc-0cc8-4a6e-b337-20cbee412291\",\n    \"observedAt\"
        : \"2026-06-14T01:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 70,\n    \"instanceId\" : \"instanceid:1f067f69-1451-40e6-baf7-6bed46b07e84\",\n
        \   \"observedAt\" : \"2026-06-14T01:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:0d2df709-2afa-4a09-98df-fd4168e6943d\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 50,\n    \"instanceId\" : \"instanceid:c5726ddc-c819-4009-923b-22862d32833e\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 40,\n    \"instanceId\"
        : \"instanceid:1afe834f-d48d-404a-ad7c-57d099fbcc04\",\n    \"observedAt\"
        : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 30,\n    \"instanceId\" : \"instanceid:1d624c23-1853-4ff0-8806-e9e5cc7a42e3\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:f2818f03-27e9-425a-9330-e7c01e357382\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:f3d71731-cae5-4620-a758-47c9f50d685d\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 29,\n    \"instanceId\"
        : \"instanceid:bc53785f-c869-423b-b134-68915b862199\",\n    \"observedAt\"
        : \"2026-06-14T00:29:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 28,\n    \"instanceId\" : \"instanceid:b71ff0ed-8c9f-40bb-96c0-6be2f5509e3f\",\n
        \   \"observedAt\" : \"2026-06-14T00:28:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 27,\n    \"instanceId\"
        : \"instanceid:c837209f-d43e-4160-b7e1-5a6297ded1b6\",\n    \"observedAt\"
        : \"2026-06-14T00:27:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 26,\n    \"instanceId\" : \"instanceid:a82b4e95-ed68-4ca1-ad06-70543297c265\",\n
        \   \"observedAt\" : \"2026-06-14T00:26:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 25,\n    \"instanceId\"
        : \"instanceid:b5c77213-df0f-4ffa-8993-60be793baf09\",\n    \"observedAt\"
        : \"2026-06-14T00:25:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 24,\n    \"instanceId\" : \"instanceid:5173488c-847a-4657-8ec5-baff59bcaf91\",\n
        \   \"observedAt\" : \"2026-06-14T00:24:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 23,\n    \"instanceId\"
        : \"instanceid:90919c48-9800-4bae-b140-6ec8b9ff2496\",\n    \"observedAt\"
        : \"2026-06-14T00:23:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 22,\n    \"instanceId\" : \"instanceid:ec9f8bda-f697-4d2b-a1e0-29116e4fc39f\",\n
        \   \"observedAt\" : \"2026-06-14T00:22:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 21,\n    \"instanceId\"
        : \"instanceid:9c68eb26-13e8-4d1a-8631-ba408956ab08\",\n    \"observedAt\"
        : \"2026-06-14T00:21:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 20,\n    \"instanceId\" : \"instanceid:25bab7f2-1228-4f43-b262-28247b18d954\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 19,\n    \"instanceId\"
        : \"instanceid:51795247-ca94-4e07-b3f9-ba3698d2f87d\",\n    \"observedAt\"
        : \"2026-06-14T00:19:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 18,\n    \"instanceId\" : \"instanceid:241a46b1-a1b6-4b4e-8ad0-df98ca6d8f2a\",\n
        \   \"observedAt\" : \"2026-06-14T00:18:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 17,\n    \"instanceId\"
        : \"instanceid:5affb5b4-bbfc-4262-b368-c592bc630cc0\",\n    \"observedAt\"
        : \"2026-06-14T00:17:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 16,\n    \"instanceId\" : \"instanceid:bce9cdba-1b26-4230-b9dc-7bf577a64205\",\n
        \   \"observedAt\" : \"2026-06-14T00:16:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 15,\n    \"instanceId\"
        : \"instanceid:b23557f1-588f-4b21-841f-4cdf61744a4a\",\n    \"observedAt\"
        : \"2026-06-14T00:15:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 14,\n    \"instanceId\" : \"instanceid:f0143fc8-22ea-43b9-aa55-f18ec341343e\",\n
        \   \"observedAt\" : \"2026-06-14T00:14:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 13,\n    \"instanceId\"
        : \"instanceid:aaf52066-d1c8-4916-9789-e045bdacb877\",\n    \"observedAt\"
        : \"2026-06-14T00:13:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 12,\n    \"instanceId\" : \"instanceid:0097ab14-95da-4701-97b8-69346da55bf5\",\n
        \   \"observedAt\" : \"2026-06-14T00:12:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:25297fe3-c4c4-4355-9295-49d876febc59\",\n    \"observedAt\"
        : \"2026-06-14T00:11:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:eed82e90-fb95-4fd6-bf62-a31964d60258\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:ed5c85b4-c840-4e88-9a63-0f2d5f86145f\",\n    \"observedAt\"
        : \"2026-06-14T00:09:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 8,\n    \"instanceId\" : \"instanceid:efb109a4-6cb0-4109-8789-145516d55891\",\n
        \   \"observedAt\" : \"2026-06-14T00:08:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:25d894c0-a90b-41f3-8d0f-3f5055c35275\",\n    \"observedAt\"
        : \"2026-06-14T00:07:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 520,\n    \"instanceId\"
        : \"instanceid:133aeb9b-8276-4f54-95f8-5b6d8425dc5a\",\n    \"observedAt\"
        : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 518,\n    \"instanceId\" : \"instanceid:6b685779-4f45-42c5-8561-bf67ee0a0b39\",\n
        \   \"observedAt\" : \"2026-06-14T08:38:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 516,\n    \"instanceId\"
        : \"instanceid:ecbc585f-c5e9-4b48-b755-76868c4b4459\",\n    \"observedAt\"
        : \"2026-06-14T08:36:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 514,\n    \"instanceId\" : \"instanceid:322733ce-207b-46df-b766-a650d24d1125\",\n
        \   \"observedAt\" : \"2026-06-14T08:34:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 512,\n    \"instanceId\"
        : \"instanceid:b1633d32-43e2-4ef0-a8cb-e0fee21d7214\",\n    \"observedAt\"
        : \"2026-06-14T08:32:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 510,\n    \"instanceId\" : \"instanceid:2078ad9c-59cf-472a-b218-619b088dad66\",\n
        \   \"observedAt\" : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 508,\n    \"instanceId\"
        : \"instanceid:9d3b6f1a-d749-4049-bbf0-1031159a5f85\",\n    \"observedAt\"
        : \"2026-06-14T08:28:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 506,\n    \"instanceId\" : \"instanceid:e36289a6-fda8-45f1-92d4-054cb3bc5001\",\n
        \   \"observedAt\" : \"2026-06-14T08:26:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 504,\n    \"instanceId\"
        : \"instanceid:b39a80ad-e7ae-47ab-9ac4-50a8abc2353e\",\n    \"observedAt\"
        : \"2026-06-14T08:24:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 502,\n    \"instanceId\" : \"instanceid:c6e759d5-102f-46ea-bf39-608c5addfb86\",\n
        \   \"observedAt\" : \"2026-06-14T08:22:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 500,\n    \"instanceId\"
        : \"instanceid:17c678b7-d19d-4a5c-bb41-7db05c7447ba\",\n    \"observedAt\"
        : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:5ac4c951-20b4-4ec3-b1db-66b4c189a9da\",\n    \"observedAt\"
        : \"2026-06-14T00:07:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-type:
      - application/ld+json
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AGauge%3Ae?attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Gauge:e was not found","instanceId":"urn:ngsi-ld:Gauge:e","status":404}'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:457073273\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Lamp\", \"Gauge\", \"Park\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '211'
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
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n  \"site\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n    \"value\"
        : \"a\",\n    \"modifiedAt\" : \"2026-12-30T01:25:08.762000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.762000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.818000Z\",\n    \"value\" : \"b\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.818000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.844000Z\",\n    \"value\" : \"c\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.844000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.862000Z\",\n    \"value\" : \"d\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.862000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.902000Z\",\n    \"value\" : \"e\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.902000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1992'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e9261ab8-19d4-4414-9fd0-4f9136ded145
      ngsild-results-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"wind\" : [ {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 111,\n    \"instanceId\" : \"instanceid:ca744861-9809-479f-abbe-f00b654c7435\",\n
        \   \"observedAt\" : \"2026-06-14T01:51:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '369'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&options=sysAttrs&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-30T01:25:08.491000Z\",\n  \"wind\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T01:25:08.491000Z\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 111,\n    \"instanceId\"
        : \"instanceid:ca744861-9809-479f-abbe-f00b654c7435\",\n    \"modifiedAt\"
        : \"2026-12-30T01:25:08.491000Z\",\n    \"observedAt\" : \"2026-06-14T01:51:00Z\"\n
        \ } ],\n  \"modifiedAt\" : \"2026-12-30T01:25:08.762000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '563'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"wind\" : [ {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 111,\n    \"instanceId\" : \"instanceid:ca744861-9809-479f-abbe-f00b654c7435\",\n
        \   \"observedAt\" : \"2026-06-14T01:51:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 110,\n
        \   \"instanceId\" : \"instanceid:ac7c7f6f-0ef1-4b6a-abb6-a13e7bed3aa1\",\n
        \   \"observedAt\" : \"2026-06-14T01:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 109,\n
        \   \"instanceId\" : \"instanceid:eccb1551-f5b4-42f9-9c76-f215dc607ed8\",\n
        \   \"observedAt\" : \"2026-06-14T01:49:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 108,\n
        \   \"instanceId\" : \"instanceid:cb6a8769-ec96-415c-ac90-6c74cc78f3af\",\n
        \   \"observedAt\" : \"2026-06-14T01:48:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 107,\n
        \   \"instanceId\" : \"instanceid:d9755daf-574d-465a-9cfe-98042f9aa5fd\",\n
        \   \"observedAt\" : \"2026-06-14T01:47:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 106,\n
        \   \"instanceId\" : \"instanceid:e89166a1-127f-4951-97d2-34d9aa718262\",\n
        \   \"observedAt\" : \"2026-06-14T01:46:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 105,\n
        \   \"instanceId\" : \"instanceid:110a9f5b-4807-4881-bf2a-a97ea9eaf01d\",\n
        \   \"observedAt\" : \"2026-06-14T01:45:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 104,\n
        \   \"instanceId\" : \"instanceid:2f01904b-275f-48b4-9213-ee0d9a43fdee\",\n
        \   \"observedAt\" : \"2026-06-14T01:44:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 103,\n
        \   \"instanceId\" : \"instanceid:c5cdc2cc-8884-4ee3-a88d-53efe5f4f427\",\n
        \   \"observedAt\" : \"2026-06-14T01:43:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 102,\n
        \   \"instanceId\" : \"instanceid:29d26510-39d3-4ba0-b1cb-e14716c8e560\",\n
        \   \"observedAt\" : \"2026-06-14T01:42:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 101,\n
        \   \"instanceId\" : \"instanceid:19bcd5c2-4113-422e-9ee5-8bb7a5f5ec1d\",\n
        \   \"observedAt\" : \"2026-06-14T01:41:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 100,\n
        \   \"instanceId\" : \"instanceid:38108d34-b510-4a4f-ab99-5735618accb5\",\n
        \   \"observedAt\" : \"2026-06-14T01:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 55,\n    \"instanceId\" : \"instanceid:b7ffb3e9-229a-4a73-bede-357bc36efd65\",\n
        \   \"observedAt\" : \"2026-06-14T00:55:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 50,\n    \"instanceId\" : \"instanceid:64b47a3c-d0d4-42ff-9a8d-56d7c8757267\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 45,\n    \"instanceId\" : \"instanceid:e0046a96-e816-41f3-899d-2227bfc46580\",\n
        \   \"observedAt\" : \"2026-06-14T00:45:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 40,\n    \"instanceId\" : \"instanceid:fc0dc181-53ff-4211-9f1d-5688fc787e0a\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 35,\n    \"instanceId\" : \"instanceid:bdd7ca3a-35a2-4d44-ab73-892270358bfd\",\n
        \   \"observedAt\" : \"2026-06-14T00:35:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 30,\n    \"instanceId\" : \"instanceid:0084edee-27b6-46e8-b94a-4b6eb036d2a1\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 25,\n    \"instanceId\" : \"instanceid:acad26a1-2141-4f91-8b46-1778b71ac52f\",\n
        \   \"observedAt\" : \"2026-06-14T00:25:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20,\n    \"instanceId\" : \"instanceid:b5dd20f7-3e13-4df2-8e60-d7a025c6c0ad\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 15,\n    \"instanceId\" : \"instanceid:a3329240-bc39-41c9-b0cf-97f015c58f0d\",\n
        \   \"observedAt\" : \"2026-06-14T00:15:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 10,\n    \"instanceId\" : \"instanceid:c03603cb-78f6-4aa4-87d3-7cdab5f61844\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:0aa1e0f0-26e9-48aa-8f65-f9d81692dbed\",\n
        \   \"observedAt\" : \"2026-06-14T00:05:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 0,\n    \"instanceId\" : \"instanceid:0581641f-6d43-4dd5-b3ae-58eabbcf9fdc\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '4610'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=4&options=sysAttrs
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n  \"site\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n    \"value\"
        : \"a\",\n    \"modifiedAt\" : \"2026-12-30T01:25:08.762000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.762000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.818000Z\",\n    \"value\" : \"b\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.818000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.844000Z\",\n    \"value\" : \"c\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.844000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.862000Z\",\n    \"value\" : \"d\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.862000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.902000Z\",\n    \"value\" : \"e\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.902000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1992'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:411de63a-07bb-4b25-aa59-faff7b713c42
      ngsild-results-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&offset=0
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&options=sysAttrs&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-30T01:25:08.491000Z\",\n  \"site\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n    \"value\"
        : \"a\",\n    \"instanceId\" : \"instanceid:bb877d1d-224a-4b1d-9c68-ca701b47f376\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.762000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.762000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.559000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.818000Z\",\n    \"value\" : \"b\",\n
        \   \"instanceId\" : \"instanceid:6467b6c7-e307-4811-bdcb-1147b95f67e3\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.818000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.614000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.844000Z\",\n    \"value\" : \"c\",\n
        \   \"instanceId\" : \"instanceid:c307e195-b658-4852-a775-dae0fc4cef3d\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.844000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.642000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.862000Z\",\n    \"value\" : \"d\",\n
        \   \"instanceId\" : \"instanceid:79d4bd85-d481-4609-8701-b43506f815e5\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.862000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.902000Z\",\n    \"value\" : \"e\",\n
        \   \"instanceId\" : \"instanceid:0c9391f3-b471-4718-bbcb-c2a3f4f676cb\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.902000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2362'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-30T01:25:08.491000Z\",\n  \"site\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-30T01:25:08.762000Z\",\n    \"value\"
        : \"a\",\n    \"instanceId\" : \"instanceid:bb877d1d-224a-4b1d-9c68-ca701b47f376\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.762000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.762000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.559000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.818000Z\",\n    \"value\" : \"b\",\n
        \   \"instanceId\" : \"instanceid:6467b6c7-e307-4811-bdcb-1147b95f67e3\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.818000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.818000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.614000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.844000Z\",\n    \"value\" : \"c\",\n
        \   \"instanceId\" : \"instanceid:c307e195-b658-4852-a775-dae0fc4cef3d\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.844000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.642000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.862000Z\",\n    \"value\" : \"d\",\n
        \   \"instanceId\" : \"instanceid:79d4bd85-d481-4609-8701-b43506f815e5\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.862000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.862000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T01:25:08.902000Z\",\n    \"value\" : \"e\",\n
        \   \"instanceId\" : \"instanceid:0c9391f3-b471-4718-bbcb-c2a3f4f676cb\",\n
        \   \"modifiedAt\" : \"2026-12-30T01:25:08.902000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-30T01:25:08.902000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2362'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs&offset=5&limit=5>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
