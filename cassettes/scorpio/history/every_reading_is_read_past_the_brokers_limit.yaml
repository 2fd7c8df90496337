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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-31T06:42:56.929000Z\",\n  \"modifiedAt\" : \"2026-12-31T06:42:56.929000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '244'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fcae0a00-235e-473f-a045-3aa4c6c23688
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 55,\n    \"instanceId\"
        : \"instanceid:496d3847-e316-4dc9-92a2-90c151e0d8ab\",\n    \"observedAt\"
        : \"2026-06-14T09:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 18,\n    \"instanceId\" : \"instanceid:8f357bd8-69b1-4ff9-9eb7-0b0f26aa1301\",\n
        \   \"observedAt\" : \"2026-06-14T09:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 91,\n    \"instanceId\"
        : \"instanceid:7384c9e7-4bc1-4e49-a6c1-f2728443d14a\",\n    \"observedAt\"
        : \"2026-06-14T08:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 54,\n    \"instanceId\" : \"instanceid:89c8d0ba-19ae-45e4-a33e-1dd811d07b72\",\n
        \   \"observedAt\" : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 17,\n    \"instanceId\"
        : \"instanceid:93e697f6-0968-4303-b93c-de57121e5f28\",\n    \"observedAt\"
        : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 90,\n    \"instanceId\" : \"instanceid:9daf86da-1250-4692-b2c6-192e4ecf9086\",\n
        \   \"observedAt\" : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 53,\n    \"instanceId\"
        : \"instanceid:978113be-30f8-45ac-97b9-fc638986e995\",\n    \"observedAt\"
        : \"2026-06-14T08:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 16,\n    \"instanceId\" : \"instanceid:73fb1c5a-1d06-4f19-93e9-6e7d4c24936a\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 89,\n    \"instanceId\"
        : \"instanceid:e424d53d-1125-4c55-95f0-831e01cc5080\",\n    \"observedAt\"
        : \"2026-06-14T07:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 52,\n    \"instanceId\" : \"instanceid:209a3454-14f0-4472-958a-d39280ad832a\",\n
        \   \"observedAt\" : \"2026-06-14T07:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 15,\n    \"instanceId\"
        : \"instanceid:5fb6a5c2-9022-4a2a-ae3c-e6a6eb101313\",\n    \"observedAt\"
        : \"2026-06-14T07:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 88,\n    \"instanceId\" : \"instanceid:14456635-f309-4984-ba9f-7ae4cbfdcfb1\",\n
        \   \"observedAt\" : \"2026-06-14T07:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 51,\n    \"instanceId\"
        : \"instanceid:95c74893-1838-4865-a4c7-ffcfc7aa0716\",\n    \"observedAt\"
        : \"2026-06-14T07:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 14,\n    \"instanceId\" : \"instanceid:c1369ff9-5505-4516-9d9f-71671715308e\",\n
        \   \"observedAt\" : \"2026-06-14T07:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 87,\n    \"instanceId\"
        : \"instanceid:7cedbf77-2c35-43c8-a232-f6829fb430fc\",\n    \"observedAt\"
        : \"2026-06-14T06:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 50,\n    \"instanceId\" : \"instanceid:0104456d-c43e-4fcf-9383-4df0ef1bcd9f\",\n
        \   \"observedAt\" : \"2026-06-14T06:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 13,\n    \"instanceId\"
        : \"instanceid:df7cc9ca-f1e9-4964-9ad2-35493133c19b\",\n    \"observedAt\"
        : \"2026-06-14T06:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 86,\n    \"instanceId\" : \"instanceid:d8ae8af0-7309-4fde-b8db-84c0a73436ed\",\n
        \   \"observedAt\" : \"2026-06-14T06:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 49,\n    \"instanceId\"
        : \"instanceid:03c19079-2316-460a-b76a-8ab185bdedc8\",\n    \"observedAt\"
        : \"2026-06-14T06:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 12,\n    \"instanceId\" : \"instanceid:599934ed-1e2f-4623-bf3c-be900fe08020\",\n
        \   \"observedAt\" : \"2026-06-14T06:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 85,\n    \"instanceId\"
        : \"instanceid:296b74db-3a8f-426f-bebb-29559b12b4ab\",\n    \"observedAt\"
        : \"2026-06-14T05:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 48,\n    \"instanceId\" : \"instanceid:c1c9c9df-1fa3-4d44-b72c-ba0c155abb68\",\n
        \   \"observedAt\" : \"2026-06-14T05:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:f1d54b8e-4b4c-464d-b49e-b2d043549b54\",\n    \"observedAt\"
        : \"2026-06-14T05:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 84,\n    \"instanceId\" : \"instanceid:798de133-0956-4ddb-95b7-466a9f9e260b\",\n
        \   \"observedAt\" : \"2026-06-14T05:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 47,\n    \"instanceId\"
        : \"instanceid:5f244016-a899-4306-a77e-8bcc65e0b5a4\",\n    \"observedAt\"
        : \"2026-06-14T05:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:ec48d6de-aa1a-441b-a498-4c1e4503f2e0\",\n
        \   \"observedAt\" : \"2026-06-14T05:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 83,\n    \"instanceId\"
        : \"instanceid:f5a15e87-f25a-49eb-a5a1-62d99a7d0cd8\",\n    \"observedAt\"
        : \"2026-06-14T04:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 46,\n    \"instanceId\" : \"instanceid:c780bbb3-907a-45f2-8376-b3170909d248\",\n
        \   \"observedAt\" : \"2026-06-14T04:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:f86211ed-a155-4944-b05f-944518d10ca6\",\n    \"observedAt\"
        : \"2026-06-14T04:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 82,\n    \"instanceId\" : \"instanceid:9ceea873-fa49-4ef6-9e41-454a3b244498\",\n
        \   \"observedAt\" : \"2026-06-14T04:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 45,\n    \"instanceId\"
        : \"instanceid:586c9b84-392d-4e37-a977-96a2ec569d6d\",\n    \"observedAt\"
        : \"2026-06-14T04:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 8,\n    \"instanceId\" : \"instanceid:193fd918-b90d-4820-9064-0fe6be2e64ec\",\n
        \   \"observedAt\" : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 81,\n    \"instanceId\"
        : \"instanceid:76da52cb-87de-4181-97ac-ab3588e6d29b\",\n    \"observedAt\"
        : \"2026-06-14T03:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 44,\n    \"instanceId\" : \"instanceid:90c6724c-9264-4940-bc43-56bcb3e8a9b0\",\n
        \   \"observedAt\" : \"2026-06-14T03:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:f02d6130-4fd6-4f98-98d3-f975c5b73d18\",\n    \"observedAt\"
        : \"2026-06-14T03:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 80,\n    \"instanceId\" : \"instanceid:153cdfde-990d-4dba-a55e-c90db0f763b6\",\n
        \   \"observedAt\" : \"2026-06-14T03:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 43,\n    \"instanceId\"
        : \"instanceid:c03ec8f6-9707-45c3-bc5b-e6f2fb60d580\",\n    \"observedAt\"
        : \"2026-06-14T03:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 6,\n    \"instanceId\" : \"instanceid:fb71eef7-9673-41a0-820d-938b4784c137\",\n
        \   \"observedAt\" : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 79,\n    \"instanceId\"
        : \"instanceid:89f68bcd-887b-4948-ac9c-c88cbd1cb850\",\n    \"observedAt\"
        : \"2026-06-14T02:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 42,\n    \"instanceId\" : \"instanceid:2468e0bc-0107-4e82-960c-3ae90970c26d\",\n
        \   \"observedAt\" : \"2026-06-14T02:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 5,\n    \"instanceId\"
        : \"instanceid:6d733dd9-99fd-4421-96d1-f7abf23db5a4\",\n    \"observedAt\"
        : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 78,\n    \"instanceId\" : \"instanceid:9597c633-2095-42ba-8616-ff53f096beee\",\n
        \   \"observedAt\" : \"2026-06-14T02:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 41,\n    \"instanceId\"
        : \"instanceid:8f1cbbf0-e5a2-4ab0-bdf9-13844ef99c36\",\n    \"observedAt\"
        : \"2026-06-14T02:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 4,\n    \"instanceId\" : \"instanceid:a2d4f729-546d-4b5d-9f51-d973ee7c49a1\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 77,\n    \"instanceId\"
        : \"instanceid:fc4a83f1-01c2-4463-b8b3-ee7d88a842e7\",\n    \"observedAt\"
        : \"2026-06-14T01:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 40,\n    \"instanceId\" : \"instanceid:a661846a-d119-4c04-84e2-a5cbf947910e\",\n
        \   \"observedAt\" : \"2026-06-14T01:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:8bc22105-a969-4b59-aeb2-adff6b85154f\",\n    \"observedAt\"
        : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 76,\n    \"instanceId\" : \"instanceid:338d28ed-e2c3-47e4-aca4-359d1f9ffc4e\",\n
        \   \"observedAt\" : \"2026-06-14T01:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 39,\n    \"instanceId\"
        : \"instanceid:a5ea1b90-06c9-4428-9795-bcaed409f0d9\",\n    \"observedAt\"
        : \"2026-06-14T01:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 2,\n    \"instanceId\" : \"instanceid:fdc7ee80-1bbb-483c-8583-670a56d81395\",\n
        \   \"observedAt\" : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 75,\n    \"instanceId\"
        : \"instanceid:1138115b-642f-44b5-bcd8-41d31a1f8811\",\n    \"observedAt\"
        : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 38,\n    \"instanceId\" : \"instanceid:820939dc-d261-465d-abd6-823e5a8decf7\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:acd1169a-fe02-4c8a-bbdc-e5dc86cd91c4\",\n    \"observedAt\"
        : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 74,\n    \"instanceId\" : \"instanceid:b2cbd9df-ca5c-4861-b6ef-5aedbbffdb2e\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 37,\n    \"instanceId\"
        : \"instanceid:b9a4c2e2-986c-4ccb-879c-470a22f2fa51\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:71f37710-1dc8-4bbb-b0c0-8d7394b04e40\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"district\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"north\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '218'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f579cb14-1c86-485c-a8d8-789317a6cbad
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
