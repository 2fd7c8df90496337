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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:two was not found","instanceId":"urn:ngsi-ld:Room:two","status":404}'
    headers:
      content-length:
      - '188'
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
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
    body: '{"id":"urn:ngsi-ld:Room:two","type":"Room","inBuilding":{"type":"Relationship","object":"urn:a:1"},"floor":{"type":"Property","value":1},"kg":{"type":"Property","value":2},"@context":["http://127.0.0.1:8087/campus.jsonld","http://127.0.0.1:8087/depot.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:two
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '452'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0273968c-15e7-4466-8740-9327b6ee504d
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c4343aff-b7e3-466d-9bf0-3ccf9533f3ff
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '452'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:021296b2-adf5-4bf4-bf85-619bf5f2e809
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0ba28310-80de-416b-8fdd-c167384a1dd5
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 2\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '402'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:826e1adc-49a0-42a6-9a16-6d90e5b2b6ff
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b1d0ff4f-2f82-4ae4-8a0f-13a1ae83289d
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4952ddf9-43c8-4aed-bad2-f340c4a1cac3
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '240'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:057535bc-9d76-4412-8fd3-ab2d0625226c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '452'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:aec85dc7-2700-4cb7-ae74-427133c1e6e3
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d5174857-af79-4908-ad71-4c6a56588c03
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 2\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '402'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:00e86a44-a575-4f61-b7db-4fb95fcdc547
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b903dc2f-eb38-4df2-8c22-2bbd9f8fed91
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2185a558-bbf4-498a-b0be-60fade61ef21
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '240'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:55c258a7-568e-4b9c-8c1b-057fdaa3f411
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"kg\" : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '262'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4a9d450d-e07e-4af9-9bcc-46e32cdc7b7d
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
    body: '{"kg":{"type":"Property","value":3},"@context":["http://127.0.0.1:8087/campus.jsonld","http://127.0.0.1:8087/depot.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '452'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5ddac030-78c7-48d0-96cd-33e7aaab91a6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f4cae66e-5131-44bb-b705-e6596a3b2c7b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '452'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8bfed69a-af7e-4465-afde-5a493afd6220
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:74c40cd2-5b38-4b0c-b51b-8a6e90c9a54c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '402'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:76fbc7a9-4d24-4d6c-84cf-0ef0d1642b04
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '441'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a03be037-f8ec-4fea-987e-7b4297fa3b98
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7a4b5cd9-4770-483c-ad17-c189bbe1c56f
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '240'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6428893a-38cb-494f-b08e-37a861f8e3bf
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"kg\" : {\n    \"type\" : \"Property\",\n    \"value\" : 3\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '262'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:da159a08-2b5e-47a6-a536-1372b92e9a1c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
    body: '{"https://campus.example/ns#floor":{"type":"Property","value":3},"kg":{"type":"Property","value":4},"name":{"type":"Property","value":"Lab"},"@context":["http://127.0.0.1:8087/campus.jsonld","http://127.0.0.1:8087/depot.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_imports
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 4\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '541'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fe69912e-b815-4c63-a0cf-a71976b867fe
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Atwo
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 4\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '530'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:df639c0c-b59e-41a7-b2dc-16f41d49655b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_imports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:two
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:two\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Lab\"\n  },\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 4\n  }\n}"
    headers:
      content-length:
      - '443'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e3dd15a3-5ae3-4a03-8219-e3441ee89e2a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
