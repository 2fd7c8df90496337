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
      - urn:ngsi-ld:entitymap:8ebd6368-c62e-4af6-b3ba-c723b7f3136d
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:a\",\n  \"type\" : \"Station\",\n
        \ \"no2\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 77,\n    \"instanceId\"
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
      content-length:
      - '2375'
      content-type:
      - application/ld+json
    status:
      code: 200
      message: OK
version: 1
