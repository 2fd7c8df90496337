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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"floor\", \"category\" ],\n  \"typeName\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"campus:Sensor\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : \"temperature\",\n  \"typeName\" : \"Sensor\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '492'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"Room\", \"Sensor\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '253'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"https://campus.example/ns#Room\",
        \"https://campus.example/ns#Sensor\" ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '266'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bench&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bench:1\",\n  \"type\" : \"Bench\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ea48e146-a1f0-4b97-a29e-44e7dae2d6ed
      ngsild-results-count:
      - '1'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:36ee3318-15a6-4d3a-8dc3-ccb4837bb500
      ngsild-results-count:
      - '3'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"floor\", \"category\" ],\n  \"typeName\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"campus:Sensor\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : \"temperature\",\n  \"typeName\" : \"Sensor\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '492'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"Room\", \"Sensor\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '253'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"https://campus.example/ns#Room\",
        \"https://campus.example/ns#Sensor\" ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '266'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Sensor&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '186'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4994a21b-900f-44f1-88c1-f14aacf6623a
      ngsild-results-count:
      - '1'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"floor\", \"category\" ],\n  \"typeName\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"campus:Sensor\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : \"temperature\",\n  \"typeName\" : \"Sensor\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '492'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"Room\", \"Sensor\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '253'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"floor\", \"category\" ],\n  \"typeName\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"campus:Sensor\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : \"temperature\",\n  \"typeName\" : \"Sensor\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '492'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"Room\", \"Sensor\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '253'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-573142549\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Bench\", \"https://campus.example/ns#Room\",
        \"https://campus.example/ns#Sensor\" ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '266'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bench&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bench:1\",\n  \"type\" : \"Bench\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '184'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:98bcd2f7-2a43-4d98-9310-aae71d2b2ad3
      ngsild-results-count:
      - '1'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:32994820-8d59-45d2-838c-91758a980f82
      ngsild-results-count:
      - '3'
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
      - contract_discovery
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Sensor&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '186'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f0255669-303a-4653-b124-013d79d3e6c5
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
