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
      - urn:ngsi-ld:entitymap:4d0d5965-f276-469b-93dd-089ca12d0274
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 55,\n    \"instanceId\"
        : \"instanceid:2d8510a1-ce60-48ef-afec-f479cd32f54c\",\n    \"observedAt\"
        : \"2026-06-14T09:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 18,\n    \"instanceId\" : \"instanceid:47685fb0-951c-4af2-8afd-a22bcc4bb3ec\",\n
        \   \"observedAt\" : \"2026-06-14T09:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 91,\n    \"instanceId\"
        : \"instanceid:492dd3e2-2108-4970-a607-6b74c90b3205\",\n    \"observedAt\"
        : \"2026-06-14T08:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 54,\n    \"instanceId\" : \"instanceid:d5ab76cd-4ed0-4620-90e6-3d0fa367ff4f\",\n
        \   \"observedAt\" : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 17,\n    \"instanceId\"
        : \"instanceid:a066bc03-6ca1-4416-bc2d-7b5180c105ab\",\n    \"observedAt\"
        : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 90,\n    \"instanceId\" : \"instanceid:7edf3a82-4201-4b0d-aa69-7b769cf907a9\",\n
        \   \"observedAt\" : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 53,\n    \"instanceId\"
        : \"instanceid:9aa20dec-604c-4ebd-954f-6c9c06a999d4\",\n    \"observedAt\"
        : \"2026-06-14T08:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 16,\n    \"instanceId\" : \"instanceid:7de8e4b1-a9a8-462b-bc99-fc14d0352634\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 89,\n    \"instanceId\"
        : \"instanceid:d62491ec-2abe-4661-b83f-fc89890d61d7\",\n    \"observedAt\"
        : \"2026-06-14T07:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 52,\n    \"instanceId\" : \"instanceid:d3531f51-533b-40c7-98a2-c5eddc6dbbf2\",\n
        \   \"observedAt\" : \"2026-06-14T07:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 15,\n    \"instanceId\"
        : \"instanceid:905cca1c-f279-41c6-bb52-d04492473f0f\",\n    \"observedAt\"
        : \"2026-06-14T07:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 88,\n    \"instanceId\" : \"instanceid:88e0ee5e-1d19-4c32-b1de-94364e232291\",\n
        \   \"observedAt\" : \"2026-06-14T07:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 51,\n    \"instanceId\"
        : \"instanceid:4e3115ad-c9a4-4acd-8d95-8c03e5415b35\",\n    \"observedAt\"
        : \"2026-06-14T07:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 14,\n    \"instanceId\" : \"instanceid:0e0aa35e-45ba-4289-a372-913626b200f0\",\n
        \   \"observedAt\" : \"2026-06-14T07:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 87,\n    \"instanceId\"
        : \"instanceid:d56f4963-91f5-4a38-9338-46fad8e232b3\",\n    \"observedAt\"
        : \"2026-06-14T06:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 50,\n    \"instanceId\" : \"instanceid:f380e851-126d-461c-a9d1-aa4a70a9f2a2\",\n
        \   \"observedAt\" : \"2026-06-14T06:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 13,\n    \"instanceId\"
        : \"instanceid:320cad44-81e1-4337-8b49-279420f7142d\",\n    \"observedAt\"
        : \"2026-06-14T06:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 86,\n    \"instanceId\" : \"instanceid:a78fcbe5-ecdf-4392-b5e6-da5fddf75368\",\n
        \   \"observedAt\" : \"2026-06-14T06:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 49,\n    \"instanceId\"
        : \"instanceid:53edc6e3-fb1f-4360-ac00-a90c1d943df1\",\n    \"observedAt\"
        : \"2026-06-14T06:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 12,\n    \"instanceId\" : \"instanceid:96f30801-07e8-4b8b-9ebb-9c52a6612620\",\n
        \   \"observedAt\" : \"2026-06-14T06:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 85,\n    \"instanceId\"
        : \"instanceid:2a1657d0-0a67-469c-8533-c1fabbbedefa\",\n    \"observedAt\"
        : \"2026-06-14T05:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 48,\n    \"instanceId\" : \"instanceid:ef8ae480-baca-4c98-9cea-c427e1759f78\",\n
        \   \"observedAt\" : \"2026-06-14T05:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:71c6e671-78b1-480e-b31d-14b7dc663738\",\n    \"observedAt\"
        : \"2026-06-14T05:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 84,\n    \"instanceId\" : \"instanceid:d9905c4e-1536-45d3-ba00-6b766d3d120e\",\n
        \   \"observedAt\" : \"2026-06-14T05:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 47,\n    \"instanceId\"
        : \"instanceid:cc210527-6285-4dac-9513-3855bc20be79\",\n    \"observedAt\"
        : \"2026-06-14T05:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:f9cfc93d-12de-40c2-9be9-ceb0f7490e3e\",\n
        \   \"observedAt\" : \"2026-06-14T05:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 83,\n    \"instanceId\"
        : \"instanceid:1618d836-4fb3-451b-8b90-331f0d1da57c\",\n    \"observedAt\"
        : \"2026-06-14T04:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 46,\n    \"instanceId\" : \"instanceid:fcffd327-7eec-4be5-989b-85f02c8bc368\",\n
        \   \"observedAt\" : \"2026-06-14T04:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:43a720d9-9579-4481-bbd0-1aca1fc6e08f\",\n    \"observedAt\"
        : \"2026-06-14T04:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 82,\n    \"instanceId\" : \"instanceid:070ffc94-b061-4a1e-bcc1-55d31f021b95\",\n
        \   \"observedAt\" : \"2026-06-14T04:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 45,\n    \"instanceId\"
        : \"instanceid:4ffc8703-19ff-4de1-aab7-6889ad559acf\",\n    \"observedAt\"
        : \"2026-06-14T04:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 8,\n    \"instanceId\" : \"instanceid:a364772b-ffec-45e4-9cdb-932d2e69df4a\",\n
        \   \"observedAt\" : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 81,\n    \"instanceId\"
        : \"instanceid:ba11d5b0-4a07-46de-a969-aea67df0b06b\",\n    \"observedAt\"
        : \"2026-06-14T03:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 44,\n    \"instanceId\" : \"instanceid:52453f5c-89d5-4de7-ae5b-0d1d6b6bf1ba\",\n
        \   \"observedAt\" : \"2026-06-14T03:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:490d76c5-90da-4692-ae2e-ccc697bf3488\",\n    \"observedAt\"
        : \"2026-06-14T03:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 80,\n    \"instanceId\" : \"instanceid:9b51229c-6523-47ac-be43-9ea6c3d45ff2\",\n
        \   \"observedAt\" : \"2026-06-14T03:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 43,\n    \"instanceId\"
        : \"instanceid:26addb2c-d162-4810-b74e-8d5ae5338e36\",\n    \"observedAt\"
        : \"2026-06-14T03:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 6,\n    \"instanceId\" : \"instanceid:4207a720-0f66-469a-b789-5638118df7e2\",\n
        \   \"observedAt\" : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 79,\n    \"instanceId\"
        : \"instanceid:208d0c8c-8efd-42d9-b9bc-ccede8768fda\",\n    \"observedAt\"
        : \"2026-06-14T02:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 42,\n    \"instanceId\" : \"instanceid:09240ca2-5637-462c-bc52-0ce7fdfef8fb\",\n
        \   \"observedAt\" : \"2026-06-14T02:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 5,\n    \"instanceId\"
        : \"instanceid:0f07ff35-1ceb-46be-932c-a0c422f3f289\",\n    \"observedAt\"
        : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 78,\n    \"instanceId\" : \"instanceid:f09af903-3fa8-4fdc-86e2-a0cfa66f0814\",\n
        \   \"observedAt\" : \"2026-06-14T02:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 41,\n    \"instanceId\"
        : \"instanceid:1955cfb8-df18-4200-a24d-c6327cdc65f7\",\n    \"observedAt\"
        : \"2026-06-14T02:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 4,\n    \"instanceId\" : \"instanceid:bd667fdb-3e86-4d84-b6a6-3132402d6498\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 77,\n    \"instanceId\"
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
      content-type:
      - application/ld+json
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
