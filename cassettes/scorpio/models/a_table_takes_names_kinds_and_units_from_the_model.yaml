interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Pond
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/TenantNotFound","title":"Tenant
        not found.","detail":"contract_models tenant was not found","status":404}'
    headers:
      content-length:
      - '150'
      content-type:
      - application/json
    http_version: HTTP/1.1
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
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/TenantNotFound","title":"Tenant
        not found.","detail":"contract_models tenant was not found","status":404}'
    headers:
      content-length:
      - '150'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=Pond&limit=100
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/TenantNotFound","title":"Tenant
        not found.","detail":"contract_models tenant was not found","status":404}'
    headers:
      content-length:
      - '150'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"id":"urn:ngsi-ld:Pond:1","type":"Pond","depthMax":{"type":"Property","value":2.5,"unitCode":"MTR"},"water":{"type":"Property","value":"clear"},"plot":{"type":"Property","value":"17"},"address":{"type":"Property","value":{"postalCode":"53111"}},"dug":{"type":"Property","value":"2020-03-31"},"fish":{"type":"Property","value":["carp"]},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}},"refPump":{"type":"Relationship","object":"urn:ngsi-ld:Pump:p1"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Pond:1
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Pond:1\",\n  \"type\" : \"Pond\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"postalCode\"
        : \"53111\"\n    }\n  },\n  \"depthMax\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2.5,\n    \"unitCode\" : \"MTR\"\n  },\n  \"dug\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"2020-03-31\"\n  },\n  \"fish\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"carp\"\n  },\n  \"plot\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"17\"\n  },\n  \"refPump\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Pump:p1\"\n  },\n  \"water\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"clear\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/garden.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '844'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:476cfa4f-adc9-4672-b341-385a91395c42
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3APond%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Pond:1\",\n  \"type\" : \"https://garden.example.org/Pond\",\n
        \ \"https://garden.example.org/address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"postalCode\" : \"53111\"\n    }\n  },\n  \"https://garden.example.org/depthMax\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2.5,\n    \"unitCode\"
        : \"MTR\"\n  },\n  \"https://garden.example.org/dug\" : {\n    \"type\" :
        \"Property\",\n    \"value\" : \"2020-03-31\"\n  },\n  \"https://garden.example.org/fish\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"carp\"\n  },\n  \"https://garden.example.org/plot\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"17\"\n  },\n  \"https://garden.example.org/refPump\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Pump:p1\"\n
        \ },\n  \"https://garden.example.org/water\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"clear\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '1021'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:988dcba4-0935-4249-a980-7577e84abc90
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Pond:1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Pond:1\",\n  \"type\" : \"Pond\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"postalCode\"
        : \"53111\"\n    }\n  },\n  \"depthMax\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2.5,\n    \"unitCode\" : \"MTR\"\n  },\n  \"dug\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"2020-03-31\"\n  },\n  \"fish\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"carp\"\n  },\n  \"plot\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"17\"\n  },\n  \"refPump\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Pump:p1\"\n  },\n  \"water\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"clear\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  }\n}"
    headers:
      content-length:
      - '718'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cb1fb5d8-1d5b-4d12-b014-ab760152d76e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1459757620\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Pond\" ],\n  \"@context\" : [
        \"http://127.0.0.1:8087/garden.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '234'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Pond&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Pond:1\",\n  \"type\" : \"Pond\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"postalCode\"
        : \"53111\"\n    }\n  },\n  \"depthMax\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2.5,\n    \"unitCode\" : \"MTR\"\n  },\n  \"dug\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"2020-03-31\"\n  },\n  \"fish\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"carp\"\n  },\n  \"plot\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"17\"\n  },\n  \"refPump\" : {\n    \"type\"
        : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Pump:p1\"\n  },\n  \"water\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"clear\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/garden.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '848'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4d88cd9e-8ef6-4327-9176-ef4769335f90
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
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Pond:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Pond:1\",\n  \"type\" : \"https://garden.example.org/Pond\",\n
        \ \"https://garden.example.org/address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"postalCode\" : \"53111\"\n    }\n  },\n  \"https://garden.example.org/depthMax\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2.5,\n    \"unitCode\"
        : \"MTR\"\n  },\n  \"https://garden.example.org/dug\" : {\n    \"type\" :
        \"Property\",\n    \"value\" : \"2020-03-31\"\n  },\n  \"https://garden.example.org/fish\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"carp\"\n  },\n  \"https://garden.example.org/plot\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"17\"\n  },\n  \"https://garden.example.org/refPump\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Pump:p1\"\n
        \ },\n  \"https://garden.example.org/water\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"clear\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1025'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e768afd9-ef0d-4a86-8c52-922144f2e123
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
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1459757620\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://garden.example.org/Pond\"
        ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '222'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/garden.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_models
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Pump:p1&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a0ccc4fb-9029-4f47-aed9-4c24ddea8c69
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
