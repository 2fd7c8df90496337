interactions:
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n  \"site\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n    \"value\"
        : \"a\",\n    \"modifiedAt\" : \"2026-12-29T04:52:12.229000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.229000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.231000Z\",\n    \"value\" : \"b\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.231000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.233000Z\",\n    \"value\" : \"c\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.233000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.235000Z\",\n    \"value\" : \"d\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.235000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.236000Z\",\n    \"value\" : \"e\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.236000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1992'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:68ff31cb-6689-42e8-82b2-ff4024b8c2ba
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=observedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=5
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"depth\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 520,\n    \"instanceId\"
        : \"instanceid:d8a4da7a-0049-44b5-8d19-88410577a82b\",\n    \"observedAt\"
        : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 510,\n    \"instanceId\" : \"instanceid:c77cc218-6b02-4dd1-aa21-2424c43b9e84\",\n
        \   \"observedAt\" : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 500,\n    \"instanceId\"
        : \"instanceid:f461007d-8f58-465c-a759-d2a9f9384b01\",\n    \"observedAt\"
        : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 490,\n    \"instanceId\" : \"instanceid:7de98f0a-226c-4c21-bbc6-eef6e7366b58\",\n
        \   \"observedAt\" : \"2026-06-14T08:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 480,\n    \"instanceId\"
        : \"instanceid:5cbe5afa-306e-4c00-a079-eaf873d4da48\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 470,\n    \"instanceId\" : \"instanceid:084592ad-d465-4860-b79f-95474d728952\",\n
        \   \"observedAt\" : \"2026-06-14T07:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 460,\n    \"instanceId\"
        : \"instanceid:051de1e9-765b-42da-a96d-87b50c346a96\",\n    \"observedAt\"
        : \"2026-06-14T07:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 450,\n    \"instanceId\" : \"instanceid:d489c3aa-c046-42af-8f22-f350eae94249\",\n
        \   \"observedAt\" : \"2026-06-14T07:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 440,\n    \"instanceId\"
        : \"instanceid:5dafa0c4-b2b8-4f21-be45-5cc44413b300\",\n    \"observedAt\"
        : \"2026-06-14T07:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 430,\n    \"instanceId\" : \"instanceid:a32e2c14-ea79-462f-8016-950b117f32ad\",\n
        \   \"observedAt\" : \"2026-06-14T07:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 420,\n    \"instanceId\"
        : \"instanceid:1ee2339f-aadd-4cbf-8ce3-e5e2ebadbcde\",\n    \"observedAt\"
        : \"2026-06-14T07:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 410,\n    \"instanceId\" : \"instanceid:015bef56-4201-42f6-9fdb-bd9efe2d2744\",\n
        \   \"observedAt\" : \"2026-06-14T06:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 400,\n    \"instanceId\"
        : \"instanceid:944c6621-0d72-4ba8-9691-298585cbc51a\",\n    \"observedAt\"
        : \"2026-06-14T06:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 390,\n    \"instanceId\" : \"instanceid:d1e29070-bc45-41e3-b29b-7b8b1206094e\",\n
        \   \"observedAt\" : \"2026-06-14T06:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 380,\n    \"instanceId\"
        : \"instanceid:f9b0375f-cb3d-4b04-9fd0-2617a63ba9ab\",\n    \"observedAt\"
        : \"2026-06-14T06:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 370,\n    \"instanceId\" : \"instanceid:b807d449-e58f-4a0d-8067-e27f0efb9017\",\n
        \   \"observedAt\" : \"2026-06-14T06:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 360,\n    \"instanceId\"
        : \"instanceid:48b05740-e619-46d5-8471-0af4aa27c736\",\n    \"observedAt\"
        : \"2026-06-14T06:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 350,\n    \"instanceId\" : \"instanceid:21c80695-07ee-4eff-8b19-2f19acd806bc\",\n
        \   \"observedAt\" : \"2026-06-14T05:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 340,\n    \"instanceId\"
        : \"instanceid:e1decdf3-3f4c-4258-95f7-e0f0b251d099\",\n    \"observedAt\"
        : \"2026-06-14T05:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 330,\n    \"instanceId\" : \"instanceid:17925fa3-396c-4fca-8ea5-f678317f1015\",\n
        \   \"observedAt\" : \"2026-06-14T05:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 320,\n    \"instanceId\"
        : \"instanceid:58674443-658d-4904-bfd7-b86200a12dbc\",\n    \"observedAt\"
        : \"2026-06-14T05:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 310,\n    \"instanceId\" : \"instanceid:e00a311a-9f9e-4b8d-b549-c42d2a0bced8\",\n
        \   \"observedAt\" : \"2026-06-14T05:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 300,\n    \"instanceId\"
        : \"instanceid:2af5504e-1117-48e7-be04-183c297cc937\",\n    \"observedAt\"
        : \"2026-06-14T05:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 290,\n    \"instanceId\" : \"instanceid:bf73f85b-c521-4ddf-bfca-5fbdb268634e\",\n
        \   \"observedAt\" : \"2026-06-14T04:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 280,\n    \"instanceId\"
        : \"instanceid:5c6ee506-77a2-4409-a3f8-14d8f7bb938c\",\n    \"observedAt\"
        : \"2026-06-14T04:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 270,\n    \"instanceId\" : \"instanceid:2956a92e-4b7a-47c6-9322-c2312a28d936\",\n
        \   \"observedAt\" : \"2026-06-14T04:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 260,\n    \"instanceId\"
        : \"instanceid:b7b48a9f-d385-4aca-a6c9-fb40d0e83842\",\n    \"observedAt\"
        : \"2026-06-14T04:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 250,\n    \"instanceId\" : \"instanceid:f44f0e40-7786-4ef8-ab2b-1043b5e7a405\",\n
        \   \"observedAt\" : \"2026-06-14T04:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 240,\n    \"instanceId\"
        : \"instanceid:17d284ec-1ab8-401c-ac5d-0586280f4331\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 230,\n    \"instanceId\" : \"instanceid:9e31d94e-6af4-4074-89a3-b0df9665b1b4\",\n
        \   \"observedAt\" : \"2026-06-14T03:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 220,\n    \"instanceId\"
        : \"instanceid:bbc488d7-bbeb-4f0b-85b4-0009357e4ce9\",\n    \"observedAt\"
        : \"2026-06-14T03:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 210,\n    \"instanceId\" : \"instanceid:8ecf6140-7090-45d7-9b31-5619e3b1771d\",\n
        \   \"observedAt\" : \"2026-06-14T03:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 200,\n    \"instanceId\"
        : \"instanceid:b15c7f10-7e36-4159-a959-bea7f90a2b2d\",\n    \"observedAt\"
        : \"2026-06-14T03:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 190,\n    \"instanceId\" : \"instanceid:9f82eff8-4c0e-440f-b027-cc754953a224\",\n
        \   \"observedAt\" : \"2026-06-14T03:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 180,\n    \"instanceId\"
        : \"instanceid:dd194764-42e4-45fa-b406-a3e617e98cd4\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 170,\n    \"instanceId\" : \"instanceid:d397e06a-8363-4206-b554-adb96409a6d4\",\n
        \   \"observedAt\" : \"2026-06-14T02:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 160,\n    \"instanceId\"
        : \"instanceid:8b9bc3c4-d68a-4db6-8cd4-17a73fbc46b7\",\n    \"observedAt\"
        : \"2026-06-14T02:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 150,\n    \"instanceId\" : \"instanceid:70541f80-0e73-4aa2-8bf0-5e0e168d7ed1\",\n
        \   \"observedAt\" : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 140,\n    \"instanceId\"
        : \"instanceid:af5edf88-6477-4c37-912c-20cd08763879\",\n    \"observedAt\"
        : \"2026-06-14T02:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 130,\n    \"instanceId\" : \"instanceid:c50b8b6a-8fe4-4f1f-8711-3a83dab97ac9\",\n
        \   \"observedAt\" : \"2026-06-14T02:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 120,\n    \"instanceId\"
        : \"instanceid:757fa26a-d1ac-4722-828e-ed583bd2cba0\",\n    \"observedAt\"
        : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 110,\n    \"instanceId\" : \"instanceid:520f9c68-dd7f-4a12-832e-c00884498d9e\",\n
        \   \"observedAt\" : \"2026-06-14T01:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 100,\n    \"instanceId\"
        : \"instanceid:2c6e1e41-326d-42f2-af00-e791bddc538d\",\n    \"observedAt\"
        : \"2026-06-14T01:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 90,\n    \"instanceId\" : \"instanceid:ee8b5ada-5d5f-4500-8621-5ebbac222da2\",\n
        \   \"observedAt\" : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 80,\n    \"instanceId\"
        : \"instanceid:302d85a5-e722-485f-975d-ae4eacea074c\",\n    \"observedAt\"
        : \"2026-06-14T01:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 70,\n    \"instanceId\" : \"instanceid:29047747-574c-4bee-803d-2482279398e9\",\n
        \   \"observedAt\" : \"2026-06-14T01:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 60,\n    \"instanceId\"
        : \"instanceid:fb173aad-1921-492c-aa8a-b376e67ab798\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 50,\n    \"instanceId\" : \"instanceid:43ee2bc8-c49c-4612-af9f-c1b4702a69c0\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 40,\n    \"instanceId\"
        : \"instanceid:25ab43af-4fea-4ae6-9942-51bc6be7dc73\",\n    \"observedAt\"
        : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 30,\n    \"instanceId\" : \"instanceid:f1c558d5-ef91-4192-9183-966555af0804\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:d3e73ec3-5762-4e63-81bc-af3d4420f55f\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:ab4ecc04-b3f9-4ea6-bdf3-d8e11606641b\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 29,\n    \"instanceId\"
        : \"instanceid:07728ae7-123c-4b30-8398-311bc964c3e1\",\n    \"observedAt\"
        : \"2026-06-14T00:29:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 28,\n    \"instanceId\" : \"instanceid:c7ab5b1c-6fc1-4df8-99df-fd9b03c7c686\",\n
        \   \"observedAt\" : \"2026-06-14T00:28:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 27,\n    \"instanceId\"
        : \"instanceid:5ca42fbc-7889-4615-aef5-ba2aa968cb36\",\n    \"observedAt\"
        : \"2026-06-14T00:27:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 26,\n    \"instanceId\" : \"instanceid:d3a5dfa4-e89f-4d14-8ab8-d6e9c56ee411\",\n
        \   \"observedAt\" : \"2026-06-14T00:26:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 25,\n    \"instanceId\"
        : \"instanceid:75dfd051-819d-4735-8c20-d14a88dda535\",\n    \"observedAt\"
        : \"2026-06-14T00:25:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 24,\n    \"instanceId\" : \"instanceid:793402b7-3945-4c63-abc5-bb9ea525cbaf\",\n
        \   \"observedAt\" : \"2026-06-14T00:24:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 23,\n    \"instanceId\"
        : \"instanceid:41d30aa6-7479-4935-950c-3412538274ac\",\n    \"observedAt\"
        : \"2026-06-14T00:23:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 22,\n    \"instanceId\" : \"instanceid:60f903c4-4260-4e0a-a30f-5d4d6bd17e7e\",\n
        \   \"observedAt\" : \"2026-06-14T00:22:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 21,\n    \"instanceId\"
        : \"instanceid:9f886e4e-b874-49ac-afd4-80d9a4021953\",\n    \"observedAt\"
        : \"2026-06-14T00:21:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 20,\n    \"instanceId\" : \"instanceid:28c306e4-6ffa-4356-bd14-555380aba78c\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 19,\n    \"instanceId\"
        : \"instanceid:0659fe3b-7c91-43ef-837f-da183e26cb3b\",\n    \"observedAt\"
        : \"2026-06-14T00:19:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 18,\n    \"instanceId\" : \"instanceid:a6a53f95-b55d-48a6-b993-a212217b1d33\",\n
        \   \"observedAt\" : \"2026-06-14T00:18:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 17,\n    \"instanceId\"
        : \"instanceid:3f5dac8c-eaa3-4f8a-b9c2-6cf96a453049\",\n    \"observedAt\"
        : \"2026-06-14T00:17:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 16,\n    \"instanceId\" : \"instanceid:ca7aafd9-e25d-4210-b66c-1f8e1a907c66\",\n
        \   \"observedAt\" : \"2026-06-14T00:16:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 15,\n    \"instanceId\"
        : \"instanceid:92ad5661-9f02-45f6-a902-d014b4822d26\",\n    \"observedAt\"
        : \"2026-06-14T00:15:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 14,\n    \"instanceId\" : \"instanceid:a43a2a69-2d0b-4a3f-8bdd-da59eff59324\",\n
        \   \"observedAt\" : \"2026-06-14T00:14:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 13,\n    \"instanceId\"
        : \"instanceid:2fe09357-7282-4261-ba6e-a856530a1b92\",\n    \"observedAt\"
        : \"2026-06-14T00:13:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 12,\n    \"instanceId\" : \"instanceid:13ce4b7c-677b-4680-9c85-1f0ba3fbe103\",\n
        \   \"observedAt\" : \"2026-06-14T00:12:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:b334aa4a-026d-4e0c-9cd8-0a7f468263f9\",\n    \"observedAt\"
        : \"2026-06-14T00:11:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:ec314306-f9be-43b0-8a77-2ea43976e877\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:7fd56db5-f61a-4016-a6b8-ca4e75264d5c\",\n    \"observedAt\"
        : \"2026-06-14T00:09:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 8,\n    \"instanceId\" : \"instanceid:18a06498-93d1-42bf-b98a-1c99e39d9159\",\n
        \   \"observedAt\" : \"2026-06-14T00:08:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:31611938-5ea3-4aa7-880b-19c438a1714a\",\n    \"observedAt\"
        : \"2026-06-14T00:07:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 520,\n    \"instanceId\"
        : \"instanceid:09e17a32-edd6-48fc-bb10-6438cf37b81a\",\n    \"observedAt\"
        : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 518,\n    \"instanceId\" : \"instanceid:1fbaee34-4990-40f9-b5e0-74c636a3877c\",\n
        \   \"observedAt\" : \"2026-06-14T08:38:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 516,\n    \"instanceId\"
        : \"instanceid:8c4e7d92-c277-4109-bd13-12d23debbe1d\",\n    \"observedAt\"
        : \"2026-06-14T08:36:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 514,\n    \"instanceId\" : \"instanceid:56d53a4d-9eab-49a1-bce8-3ed72372497c\",\n
        \   \"observedAt\" : \"2026-06-14T08:34:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 512,\n    \"instanceId\"
        : \"instanceid:4b450003-1b89-4e8b-ade7-b16b87a9abd4\",\n    \"observedAt\"
        : \"2026-06-14T08:32:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 510,\n    \"instanceId\" : \"instanceid:de66d7af-47b4-4ea4-8204-310331646db7\",\n
        \   \"observedAt\" : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 508,\n    \"instanceId\"
        : \"instanceid:c03df6d1-08ef-444d-830d-47fce49f6fd2\",\n    \"observedAt\"
        : \"2026-06-14T08:28:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 506,\n    \"instanceId\" : \"instanceid:334b8a56-7882-44b2-9206-8ea31d28a1ae\",\n
        \   \"observedAt\" : \"2026-06-14T08:26:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 504,\n    \"instanceId\"
        : \"instanceid:adb1741e-84ca-425e-a31a-5884ca929341\",\n    \"observedAt\"
        : \"2026-06-14T08:24:00Z\",\n    \"unitCode\" : \"CMT\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 502,\n    \"instanceId\" : \"instanceid:1017473f-6961-46f9-82f0-da42031d3f2a\",\n
        \   \"observedAt\" : \"2026-06-14T08:22:00Z\",\n    \"unitCode\" : \"CMT\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 500,\n    \"instanceId\"
        : \"instanceid:ad5e64a8-349a-474b-8ba6-4fb305014a76\",\n    \"observedAt\"
        : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"CMT\"\n  } ],\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"depth\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:63625954-43e1-49fa-808a-17c8db7ca5f6\",\n    \"observedAt\"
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:e&type=Gauge&attrs=depth&timeproperty=modifiedAt&timerel=between&timeAt=2026-06-14T00:06:59.999Z&endTimeAt=2026-06-14T08:40:00Z&lastN=1000&limit=1&options=sysAttrs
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Gauge,Lamp,Park&limit=1000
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '145'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Gauge&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e69c97c9-6e4a-4a3e-a965-3d282f991da0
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&q=modifiedAt%3E2026-12-29T04:52:14Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6619ee3e-8a2a-4a60-9285-0e67103803e6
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&q=modifiedAt%3E2026-12-29T04:52:01Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n  \"site\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n    \"value\"
        : \"a\",\n    \"modifiedAt\" : \"2026-12-29T04:52:12.229000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.229000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.231000Z\",\n    \"value\" : \"b\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.231000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.233000Z\",\n    \"value\" : \"c\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.233000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.235000Z\",\n    \"value\" : \"d\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.235000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.236000Z\",\n    \"value\" : \"e\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.236000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1992'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5a2b5213-7b30-47a3-8ee2-63fcfda42323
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"wind\" : [ {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 111,\n    \"instanceId\" : \"instanceid:d3f07d53-4f4b-4266-8af0-dd3e4ed846b4\",\n
        \   \"observedAt\" : \"2026-06-14T01:51:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 110,\n
        \   \"instanceId\" : \"instanceid:987b304e-d1c2-4eb3-b314-e8ef4886d120\",\n
        \   \"observedAt\" : \"2026-06-14T01:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 109,\n
        \   \"instanceId\" : \"instanceid:3b0c0ccb-2068-4738-a348-60f2de6a138d\",\n
        \   \"observedAt\" : \"2026-06-14T01:49:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 108,\n
        \   \"instanceId\" : \"instanceid:c306d45c-456a-4241-91a5-50504e52b137\",\n
        \   \"observedAt\" : \"2026-06-14T01:48:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 107,\n
        \   \"instanceId\" : \"instanceid:bf975761-3338-4a63-8e9b-d66a6407dc16\",\n
        \   \"observedAt\" : \"2026-06-14T01:47:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 106,\n
        \   \"instanceId\" : \"instanceid:a7832e81-27e9-415c-8ed0-f47465c1b521\",\n
        \   \"observedAt\" : \"2026-06-14T01:46:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 105,\n
        \   \"instanceId\" : \"instanceid:97dd9895-b84c-46cd-a3af-e9c7d6611083\",\n
        \   \"observedAt\" : \"2026-06-14T01:45:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 104,\n
        \   \"instanceId\" : \"instanceid:f45efe78-ff65-4dc8-a3ea-b1a51783099e\",\n
        \   \"observedAt\" : \"2026-06-14T01:44:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 103,\n
        \   \"instanceId\" : \"instanceid:3e3bcc79-eca2-4cba-8814-ef8fe2f914a2\",\n
        \   \"observedAt\" : \"2026-06-14T01:43:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 102,\n
        \   \"instanceId\" : \"instanceid:71515822-2b11-47a0-aa99-8c489c93d63f\",\n
        \   \"observedAt\" : \"2026-06-14T01:42:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 101,\n
        \   \"instanceId\" : \"instanceid:82891718-7900-47a2-91eb-e1e147ca214b\",\n
        \   \"observedAt\" : \"2026-06-14T01:41:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 100,\n
        \   \"instanceId\" : \"instanceid:6aa09b8f-2159-4f1f-a133-3fa228e9ad6d\",\n
        \   \"observedAt\" : \"2026-06-14T01:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 55,\n    \"instanceId\" : \"instanceid:3f301c1b-9226-4f57-b60c-8163d904c7c9\",\n
        \   \"observedAt\" : \"2026-06-14T00:55:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 50,\n    \"instanceId\" : \"instanceid:0591efeb-24d5-40c0-b489-5dbcf1c876c1\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 45,\n    \"instanceId\" : \"instanceid:b627b3f8-a930-45b8-9aaa-7c66b5b030f5\",\n
        \   \"observedAt\" : \"2026-06-14T00:45:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 40,\n    \"instanceId\" : \"instanceid:1e15e5ae-92fd-499d-a216-34412510a08e\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 35,\n    \"instanceId\" : \"instanceid:363b12ff-5f9a-4cc9-aba0-cebffb4fecf8\",\n
        \   \"observedAt\" : \"2026-06-14T00:35:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 30,\n    \"instanceId\" : \"instanceid:461beb56-6fd3-4dd4-9493-75feb4fd13f6\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 25,\n    \"instanceId\" : \"instanceid:f1addd45-48d7-4b7d-8fba-ac645f58b17a\",\n
        \   \"observedAt\" : \"2026-06-14T00:25:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20,\n    \"instanceId\" : \"instanceid:d0189537-9c29-4d58-bb78-cff8cf2989b6\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 15,\n    \"instanceId\" : \"instanceid:6d46c77e-3311-495f-b49e-f13c48155fda\",\n
        \   \"observedAt\" : \"2026-06-14T00:15:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 10,\n    \"instanceId\" : \"instanceid:d585eaa9-cf54-4c2d-be77-15f106c281f1\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:60bea793-a2ea-4610-8e5f-21962fbe8dde\",\n
        \   \"observedAt\" : \"2026-06-14T00:05:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 0,\n    \"instanceId\" : \"instanceid:63491d84-7845-4ff5-af8b-e43110d35a7c\",\n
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=wind&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=4&options=sysAttrs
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '145'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Gauge&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:43a28013-e8b9-4c09-ad5a-751b2ec31c13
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&q=modifiedAt%3E2026-12-29T04:52:14Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0b0abdea-7e36-4dc1-a161-3ec0d1c337a1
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Gauge&q=modifiedAt%3E2026-12-29T04:52:01Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n  \"site\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n    \"value\"
        : \"a\",\n    \"modifiedAt\" : \"2026-12-29T04:52:12.229000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.229000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.231000Z\",\n    \"value\" : \"b\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.231000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.233000Z\",\n    \"value\" : \"c\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.233000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.235000Z\",\n    \"value\" : \"d\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.235000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"site\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.236000Z\",\n    \"value\" : \"e\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.236000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1992'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6d121262-0be1-435f-b65f-996ad0e07eba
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&limit=5&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Gauge:a\",\n  \"type\" : \"Gauge\",\n
        \ \"createdAt\" : \"2026-12-29T04:52:12.189000Z\",\n  \"site\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:12.229000Z\",\n    \"value\"
        : \"a\",\n    \"instanceId\" : \"instanceid:ae6d6798-1b18-4a5b-9339-a7752e801ab4\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.229000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.229000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:b\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.209000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.231000Z\",\n    \"value\" : \"b\",\n
        \   \"instanceId\" : \"instanceid:66679806-7b90-442a-a45d-742ffbab6978\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.231000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.231000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:c\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.214000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.233000Z\",\n    \"value\" : \"c\",\n
        \   \"instanceId\" : \"instanceid:8c340c34-f073-4575-9140-0ed95a083db4\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.233000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.233000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:d\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.218000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.235000Z\",\n    \"value\" : \"d\",\n
        \   \"instanceId\" : \"instanceid:812937ce-b10f-4db6-9f28-97b0a3557a7d\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.235000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.235000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Gauge:e\",\n  \"type\" : \"Gauge\",\n  \"createdAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"site\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:12.236000Z\",\n    \"value\" : \"e\",\n
        \   \"instanceId\" : \"instanceid:55aef3fc-88b3-4581-af42-d9d655bf0dd5\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:12.236000Z\"\n  } ],\n  \"modifiedAt\"
        : \"2026-12-29T04:52:12.236000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2362'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Gauge:a,urn:ngsi-ld:Gauge:b,urn:ngsi-ld:Gauge:c,urn:ngsi-ld:Gauge:d,urn:ngsi-ld:Gauge:e&type=Gauge&attrs=site&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000&options=sysAttrs&offset=5&limit=5>;rel="next"
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
