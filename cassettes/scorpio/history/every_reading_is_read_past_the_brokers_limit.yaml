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
      - urn:ngsi-ld:entitymap:2812d22d-e7cc-4d58-aabe-222107268c12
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
        : \"instanceid:d98adc7a-823d-4e45-bb75-1fb9a0e74324\",\n    \"observedAt\"
        : \"2026-06-14T09:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 18,\n    \"instanceId\" : \"instanceid:c4a0c1f2-53a2-447b-9273-3cd1d345514e\",\n
        \   \"observedAt\" : \"2026-06-14T09:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 91,\n    \"instanceId\"
        : \"instanceid:7af36202-e71f-49de-b0c0-dbc213722bdd\",\n    \"observedAt\"
        : \"2026-06-14T08:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 54,\n    \"instanceId\" : \"instanceid:59621275-3709-44bd-a34a-24449f8cc6cc\",\n
        \   \"observedAt\" : \"2026-06-14T08:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 17,\n    \"instanceId\"
        : \"instanceid:f2e732e8-fe41-4eda-b136-78fb83e85378\",\n    \"observedAt\"
        : \"2026-06-14T08:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 90,\n    \"instanceId\" : \"instanceid:fb4f2f09-1a95-4403-a779-8da90c71e6cd\",\n
        \   \"observedAt\" : \"2026-06-14T08:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 53,\n    \"instanceId\"
        : \"instanceid:a344a3ff-fba1-45da-b9e0-e4a23b9f7f8f\",\n    \"observedAt\"
        : \"2026-06-14T08:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 16,\n    \"instanceId\" : \"instanceid:ebc025fe-d0b4-44dc-b595-2273b8a0b3e0\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 89,\n    \"instanceId\"
        : \"instanceid:09ae2d41-6c09-49db-a629-495f94548664\",\n    \"observedAt\"
        : \"2026-06-14T07:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 52,\n    \"instanceId\" : \"instanceid:9463e856-7622-4191-8296-29817afb832c\",\n
        \   \"observedAt\" : \"2026-06-14T07:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 15,\n    \"instanceId\"
        : \"instanceid:c4bf643b-8da5-473d-b016-2fa1c88e9744\",\n    \"observedAt\"
        : \"2026-06-14T07:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 88,\n    \"instanceId\" : \"instanceid:d9372130-0599-4281-8adf-9578beff7f68\",\n
        \   \"observedAt\" : \"2026-06-14T07:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 51,\n    \"instanceId\"
        : \"instanceid:9a6cd981-4ca7-4f85-9941-aeb9daea7ac3\",\n    \"observedAt\"
        : \"2026-06-14T07:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 14,\n    \"instanceId\" : \"instanceid:d939316d-f5ef-4c58-98f1-44ec91912954\",\n
        \   \"observedAt\" : \"2026-06-14T07:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 87,\n    \"instanceId\"
        : \"instanceid:7bde9618-1a35-47b1-a209-05eb15790ef9\",\n    \"observedAt\"
        : \"2026-06-14T06:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 50,\n    \"instanceId\" : \"instanceid:7ea188c0-df95-4a1e-ab50-ae144d14e7c7\",\n
        \   \"observedAt\" : \"2026-06-14T06:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 13,\n    \"instanceId\"
        : \"instanceid:681a1beb-60b2-42a4-b401-20f2232416e0\",\n    \"observedAt\"
        : \"2026-06-14T06:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 86,\n    \"instanceId\" : \"instanceid:ca02171c-866e-468d-b6e4-b66d3518c92e\",\n
        \   \"observedAt\" : \"2026-06-14T06:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 49,\n    \"instanceId\"
        : \"instanceid:33c01b4a-1ab6-4c58-8966-c4bea070ab2b\",\n    \"observedAt\"
        : \"2026-06-14T06:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 12,\n    \"instanceId\" : \"instanceid:1855d59d-cf6b-4666-9a2c-9e01b917b693\",\n
        \   \"observedAt\" : \"2026-06-14T06:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 85,\n    \"instanceId\"
        : \"instanceid:47f44bd8-8832-45ce-ac31-26ac00cca8fd\",\n    \"observedAt\"
        : \"2026-06-14T05:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 48,\n    \"instanceId\" : \"instanceid:602464a9-d093-43c4-8282-dd6a9f562632\",\n
        \   \"observedAt\" : \"2026-06-14T05:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:f0c00284-454d-4247-99e2-60136fada378\",\n    \"observedAt\"
        : \"2026-06-14T05:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 84,\n    \"instanceId\" : \"instanceid:c5fec101-3b2a-4b97-a766-0e93df496065\",\n
        \   \"observedAt\" : \"2026-06-14T05:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 47,\n    \"instanceId\"
        : \"instanceid:065db01f-2ede-449b-b758-7db959b44c35\",\n    \"observedAt\"
        : \"2026-06-14T05:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 10,\n    \"instanceId\" : \"instanceid:cd727e3a-8be3-4908-8568-ed956862f587\",\n
        \   \"observedAt\" : \"2026-06-14T05:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 83,\n    \"instanceId\"
        : \"instanceid:341c2a29-0a3a-4f0a-ac6f-c9c9e3007324\",\n    \"observedAt\"
        : \"2026-06-14T04:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 46,\n    \"instanceId\" : \"instanceid:4bb12c4d-2f7a-4019-afee-8a4fcf6d0176\",\n
        \   \"observedAt\" : \"2026-06-14T04:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 9,\n    \"instanceId\"
        : \"instanceid:6f849115-b0ec-48c2-a023-de1278d03ac0\",\n    \"observedAt\"
        : \"2026-06-14T04:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 82,\n    \"instanceId\" : \"instanceid:768fedb9-c7b2-4fc4-8b6a-d32de4ed9988\",\n
        \   \"observedAt\" : \"2026-06-14T04:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 45,\n    \"instanceId\"
        : \"instanceid:93eee8d9-9118-4225-80c4-0473b3b6eb6e\",\n    \"observedAt\"
        : \"2026-06-14T04:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 8,\n    \"instanceId\" : \"instanceid:ac03a09b-6c91-4894-80ee-5f20d503313c\",\n
        \   \"observedAt\" : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 81,\n    \"instanceId\"
        : \"instanceid:80dc1ec7-2536-44fe-97ce-38d5e88659f8\",\n    \"observedAt\"
        : \"2026-06-14T03:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 44,\n    \"instanceId\" : \"instanceid:dc3233e5-b325-42c4-bb92-aad58b2ba262\",\n
        \   \"observedAt\" : \"2026-06-14T03:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 7,\n    \"instanceId\"
        : \"instanceid:319befe3-4b8e-4a9b-a602-8d815ae43276\",\n    \"observedAt\"
        : \"2026-06-14T03:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 80,\n    \"instanceId\" : \"instanceid:81d842d2-790e-45eb-8690-070449b867ba\",\n
        \   \"observedAt\" : \"2026-06-14T03:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 43,\n    \"instanceId\"
        : \"instanceid:4faeed32-7b38-41cb-88cc-405551c0e4d3\",\n    \"observedAt\"
        : \"2026-06-14T03:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 6,\n    \"instanceId\" : \"instanceid:46c3944a-bd83-475b-b471-df25da6ce97a\",\n
        \   \"observedAt\" : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 79,\n    \"instanceId\"
        : \"instanceid:22dab8a3-3b3b-4a1b-bba7-513a53686982\",\n    \"observedAt\"
        : \"2026-06-14T02:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 42,\n    \"instanceId\" : \"instanceid:0049505c-be22-45ff-b88c-138958813caf\",\n
        \   \"observedAt\" : \"2026-06-14T02:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 5,\n    \"instanceId\"
        : \"instanceid:4b0165bc-3c62-4f23-a10a-17b6c8fe81ce\",\n    \"observedAt\"
        : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 78,\n    \"instanceId\" : \"instanceid:2f0887f8-366e-49a0-89bf-8601158c35b1\",\n
        \   \"observedAt\" : \"2026-06-14T02:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 41,\n    \"instanceId\"
        : \"instanceid:27476b9d-09e1-4c55-928d-d117169b9d77\",\n    \"observedAt\"
        : \"2026-06-14T02:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 4,\n    \"instanceId\" : \"instanceid:49854697-e21e-43dc-814c-79833604d573\",\n
        \   \"observedAt\" : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 77,\n    \"instanceId\"
        : \"instanceid:ce5f17b5-2e9f-43be-a8f3-c8ba8457a622\",\n    \"observedAt\"
        : \"2026-06-14T01:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 40,\n    \"instanceId\" : \"instanceid:c2784dc6-4318-4c7f-b3b9-87c4de1bf013\",\n
        \   \"observedAt\" : \"2026-06-14T01:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:4b2009e2-3821-4c2b-b61b-f1040ad98ac0\",\n    \"observedAt\"
        : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 76,\n    \"instanceId\" : \"instanceid:d51404bb-9ba2-4062-8dad-1605b1c07a30\",\n
        \   \"observedAt\" : \"2026-06-14T01:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 39,\n    \"instanceId\"
        : \"instanceid:66d83c97-b28b-4ea5-9f79-771cf8365760\",\n    \"observedAt\"
        : \"2026-06-14T01:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 2,\n    \"instanceId\" : \"instanceid:d5c60156-9afd-4423-ac26-8afb20664260\",\n
        \   \"observedAt\" : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 75,\n    \"instanceId\"
        : \"instanceid:48411a12-4477-49e9-9dcc-85cd1e8bc84b\",\n    \"observedAt\"
        : \"2026-06-14T00:50:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 38,\n    \"instanceId\" : \"instanceid:a85e9f15-09f3-42df-99c9-780243ee3fa9\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:1dc43e27-2e98-4ef3-9ace-9c17347d2877\",\n    \"observedAt\"
        : \"2026-06-14T00:30:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 74,\n    \"instanceId\" : \"instanceid:b4a8072c-d645-4992-8d7c-4a170cff26b9\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"GQ\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 37,\n    \"instanceId\"
        : \"instanceid:2b830c38-db66-4e89-bfc2-dfa53a6890d3\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"GQ\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 0,\n    \"instanceId\" : \"instanceid:f91e3268-fb2b-4005-9efc-3ef5c6752e27\",\n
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
