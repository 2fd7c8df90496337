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
    status:
      code: 404
      message: Not Found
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
      string: "{\n  \"git\" : {\n    \"branch\" : \"development-quarkus\",\n    \"commit\"
        : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n      \"time\"
        : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\" :
        \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"6.18.44-fc-v5701\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n
        \   \"group\" : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-25T12:08:44.330493013Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '548'
      content-type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,no2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '149'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7796c7a4-6e83-440b-8f18-346050c73a97
      ngsild-results-count:
      - '1'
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
        : \"instanceid:36a4bff2-2164-4411-98a9-cd865b1fff53\",\n    \"observedAt\"
        : \"2026-06-14T09:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 18,\n    \"instanceId\" : \"instanceid:aa85dae3-7e83-46ef-a805-22a1ac2e2141\",\n
        \   \"observedAt\" : \"2026-06-14T09:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 91,\n    \"instanceId\"
        : \"instanceid:f839af62-b36f-4ce7-a42b-e879c1bf90dd\",\n    \"observedAt\"
        : \"2026-06-14T08:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 54,\n    \"instanceId\" : \"instanceid:0db76582-c902-4b38-b39f-45b64e988ca3\",\n
        \   \"observedAt\" : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 17,\n    \"instanceId\"
        : \"instanceid:51d18a24-c1a7-4d63-977c-ebb03c86c8f5\",\n    \"observedAt\"
        : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 90,\n    \"instanceId\" : \"instanceid:fe9f5caa-4103-4a15-bab4-051bddfef2a6\",\n
        \   \"observedAt\" : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 53,\n    \"instanceId\"
        : \"instanceid:fef20853-959b-499f-a4c5-4f560180ac83\",\n    \"observedAt\"
        : \"2026-06-14T08:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 16,\n    \"instanceId\" : \"instanceid:b9cf29a6-7dd4-40d4-950c-9c155b6d1e4f\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 89,\n    \"instanceId\"
        : \"instanceid:78f61856-8588-4053-8234-42ae0dfb085a\",\n    \"observedAt\"
        : \"2026-06-14T07:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 52,\n    \"instanceId\" : \"instanceid:06e49533-3dda-4769-9a8d-bc60cd4c59ec\",\n
        \   \"observedAt\" : \"2026-06-14T07:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 15,\n    \"instanceId\"
        : \"instanceid:d46b6a95-7252-442b-b37c-f05fb2beb6dd\",\n    \"observedAt\"
        : \"2026-06-14T07:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 88,\n    \"instanceId\" : \"instanceid:a7eceb6d-871b-4b4d-9a25-33dcc0be4b73\",\n
        \   \"observedAt\" : \"2026-06-14T07:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 51,\n    \"instanceId\"
        : \"instanceid:1d9c41ff-0d0c-40d4-ba6e-aadcde0bc3f3\",\n    \"observedAt\"
        : \"2026-06-14T07:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 14,\n    \"instanceId\" : \"instanceid:4eb05e68-9ab7-4583-853b-227acb0c89c8\",\n
        \   \"observedAt\" : \"2026-06-14T07:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 87,\n    \"instanceId\"
        : \"instanceid:9ba1c1a7-addb-405e-94ee-faff7a7d3c3d\",\n    \"observedAt\"
        : \"2026-06-14T06:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 50,\n    \"instanceId\" : \"instanceid:7030d7c7-9751-43ab-a356-ed2f51a0bbee\",\n
        \   \"observedAt\" : \"2026-06-14T06:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 13,\n    \"instanceId\"
        : \"instanceid:c7bdcc7a-7f30-436a-842e-75e7da251c44\",\n    \"observedAt\"
        : \"2026-06-14T06:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 86,\n    \"instanceId\" : \"instanceid:653e5bd9-b0e6-4613-8c29-61182576b3dc\",\n
        \   \"observedAt\" : \"2026-06-14T06:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 49,\n    \"instanceId\"
        : \"instanceid:27b6bdb5-adf1-4ae3-8caf-b5bcd3f85884\",\n    \"observedAt\"
        : \"2026-06-14T06:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 12,\n    \"instanceId\" : \"instanceid:9afbed3f-47e4-4bd5-a244-3ad2f83825fe\",\n
        \   \"observedAt\" : \"2026-06-14T06:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 85,\n    \"instanceId\"
        : \"instanceid:63e2939b-e96e-4ef9-bee4-ad268309ccee\",\n    \"observedAt\"
        : \"2026-06-14T05:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 48,\n    \"instanceId\" : \"instanceid:0f73032a-d8a9-4035-b70c-29db5f5b1b94\",\n
        \   \"observedAt\" : \"2026-06-14T05:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:085c1d69-fbf2-46bf-85ac-e960a7550af2\",\n    \"observedAt\"
        : \"2026-06-14T05:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 84,\n    \"instanceId\" : \"instanceid:ed621bcd-b049-422f-9f25-ee91962f1c00\",\n
        \   \"observedAt\" : \"2026-06-14T05:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 47,\n    \"instanceId\"
        : \"instanceid:b3195fc6-edf8-4ab4-b83a-ab899d036170\",\n    \"observedAt\"
        : \"2026-06-14T05:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:ad23a88c-b2cc-4d9f-80e0-47a22baa10bb\",\n
        \   \"observedAt\" : \"2026-06-14T05:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 83,\n    \"instanceId\"
        : \"instanceid:56ce6925-cf22-42ed-b2d5-100a6b885a41\",\n    \"observedAt\"
        : \"2026-06-14T04:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 46,\n    \"instanceId\" : \"instanceid:cb5813da-9cee-4af0-beb6-6de7340f94a8\",\n
        \   \"observedAt\" : \"2026-06-14T04:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:50fe63ad-54f6-4a3b-9e6d-5f1951f92894\",\n    \"observedAt\"
        : \"2026-06-14T04:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 82,\n    \"instanceId\" : \"instanceid:dcfa646d-bc82-4225-aff6-54439d7e3c87\",\n
        \   \"observedAt\" : \"2026-06-14T04:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 45,\n    \"instanceId\"
        : \"instanceid:0ddb4549-1a6e-4d0d-8c49-2087c669e7ec\",\n    \"observedAt\"
        : \"2026-06-14T04:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 8,\n    \"instanceId\" : \"instanceid:be9b7394-6bb7-4a35-bf9e-5c31640f6d15\",\n
        \   \"observedAt\" : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 81,\n    \"instanceId\"
        : \"instanceid:e539301e-ec99-419a-821f-572a43037012\",\n    \"observedAt\"
        : \"2026-06-14T03:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 44,\n    \"instanceId\" : \"instanceid:dad2e0d0-264b-429d-81c4-c239ecf74b44\",\n
        \   \"observedAt\" : \"2026-06-14T03:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:f7869499-0883-4ae8-aa7a-f70eea54bec0\",\n    \"observedAt\"
        : \"2026-06-14T03:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 80,\n    \"instanceId\" : \"instanceid:2f9c6b9e-90c7-4f23-b9cc-815aae6972f1\",\n
        \   \"observedAt\" : \"2026-06-14T03:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 43,\n    \"instanceId\"
        : \"instanceid:ae7e8b22-e3d9-474a-9fbc-53a70f4d3117\",\n    \"observedAt\"
        : \"2026-06-14T03:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 6,\n    \"instanceId\" : \"instanceid:83dd54fd-eeaa-46d2-859e-31c5877a1403\",\n
        \   \"observedAt\" : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 79,\n    \"instanceId\"
        : \"instanceid:e45d3c10-0b94-464b-a530-19b6a59e146d\",\n    \"observedAt\"
        : \"2026-06-14T02:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 42,\n    \"instanceId\" : \"instanceid:9b95f68b-66b8-4f59-906d-32dc3560e041\",\n
        \   \"observedAt\" : \"2026-06-14T02:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 5,\n    \"instanceId\"
        : \"instanceid:cc243838-e6ab-4a62-b0bc-ce3197de8b09\",\n    \"observedAt\"
        : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 78,\n    \"instanceId\" : \"instanceid:64c01bfe-c026-4ac3-8947-e744e27490a5\",\n
        \   \"observedAt\" : \"2026-06-14T02:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 41,\n    \"instanceId\"
        : \"instanceid:1c4cf19d-f01d-44b6-b9a0-53f40b72d165\",\n    \"observedAt\"
        : \"2026-06-14T02:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 4,\n    \"instanceId\" : \"instanceid:5576ab1b-a94b-4547-ba10-01627b6c0d8f\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 77,\n    \"instanceId\"
        : \"instanceid:70f87360-4437-4697-bdca-128518c0d20f\",\n    \"observedAt\"
        : \"2026-06-14T01:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 40,\n    \"instanceId\" : \"instanceid:d11b6c68-877d-481a-a758-865a239ba291\",\n
        \   \"observedAt\" : \"2026-06-14T01:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:14178192-6873-4311-b06a-7163c710f531\",\n    \"observedAt\"
        : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 76,\n    \"instanceId\" : \"instanceid:2c95670f-607a-44d6-98b3-ff06c5060ddd\",\n
        \   \"observedAt\" : \"2026-06-14T01:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 39,\n    \"instanceId\"
        : \"instanceid:8d34b532-2f5e-4297-a192-dabbde4e8042\",\n    \"observedAt\"
        : \"2026-06-14T01:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 2,\n    \"instanceId\" : \"instanceid:fd0d03c5-7070-490b-a0aa-35158d17a6d3\",\n
        \   \"observedAt\" : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 75,\n    \"instanceId\"
        : \"instanceid:b5a63e18-410b-40fa-bc1e-84b657cb64ab\",\n    \"observedAt\"
        : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 38,\n    \"instanceId\" : \"instanceid:a618b725-2b7a-4f0b-bb04-af93c6f8ff30\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:0e320eca-2f47-4eb6-b189-89b504985de4\",\n    \"observedAt\"
        : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 74,\n    \"instanceId\" : \"instanceid:f788fdda-d39a-4696-9b57-57041f6d967e\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 37,\n    \"instanceId\"
        : \"instanceid:e2ecd5bb-0d0a-464d-b2f9-0bddf9b27c15\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:870f6768-e1da-460b-8dd2-11bf6b2adaf1\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-type:
      - application/ld+json
      transfer-encoding:
      - chunked
    status:
      code: 200
      message: OK
version: 1
