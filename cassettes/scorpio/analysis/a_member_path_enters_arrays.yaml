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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&q=%28visits%5Bbird%5D%3D%3D%22wren%22%7Cvisits%5Bbird%5D%21%3D-:..%F4%8F%BF%BF%7Cvisits%5Bbird%5D~%3D%5B%2F%23:%5Dwren.%24%29&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Feeder:0\",\n  \"type\" : \"Feeder\",\n
        \ \"visits\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"bird\"
        : \"wren\",\n      \"n\" : 2\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Feeder:1\",\n  \"type\" : \"Feeder\",\n  \"visits\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : [ {\n      \"bird\" : \"wren\",\n
        \     \"n\" : 3\n    }, {\n      \"bird\" : \"tit\",\n      \"n\" : 1\n    }
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '627'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f855a14a-069c-4fa4-b0fc-22e62d2ff2e7
      ngsild-results-count:
      - '2'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&pick=id,type,scope,visits&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Feeder:0\",\n  \"type\" : \"Feeder\",\n
        \ \"visits\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"bird\"
        : \"wren\",\n      \"n\" : 2\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Feeder:1\",\n  \"type\" : \"Feeder\",\n  \"visits\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : [ {\n      \"bird\" : \"wren\",\n
        \     \"n\" : 3\n    }, {\n      \"bird\" : \"tit\",\n      \"n\" : 1\n    }
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '627'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:12cd8153-4699-4918-b5a4-e1a936927052
      ngsild-results-count:
      - '2'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Feeder
  response:
    body:
      string: "{\n  \"id\" : \"ngsi-ld:default-context/Feeder\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : {\n    \"id\" : \"ngsi-ld:default-context/visits\",\n
        \   \"attributeName\" : \"visits\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  },\n  \"entityCount\" : 2,\n  \"typeName\"
        : \"Feeder\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '417'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&limit=5&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Feeder:0\",\n  \"type\" : \"Feeder\",\n
        \ \"visits\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"bird\"
        : \"wren\",\n      \"n\" : 2\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Feeder:1\",\n  \"type\" : \"Feeder\",\n  \"visits\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : [ {\n      \"bird\" : \"wren\",\n
        \     \"n\" : 3\n    }, {\n      \"bird\" : \"tit\",\n      \"n\" : 1\n    }
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '627'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4bc049b0-1285-4931-9006-d25d056d005c
      ngsild-results-count:
      - '2'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Feeder&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Feeder:0\",\n  \"type\" : \"Feeder\",\n
        \ \"visits\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"bird\"
        : \"wren\",\n      \"n\" : 2\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Feeder:1\",\n  \"type\" : \"Feeder\",\n  \"visits\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : [ {\n      \"bird\" : \"wren\",\n
        \     \"n\" : 3\n    }, {\n      \"bird\" : \"tit\",\n      \"n\" : 1\n    }
        ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '627'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c199c5e0-510b-4181-a0f4-9359e34490cb
      ngsild-results-count:
      - '2'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Feeder&limit=100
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
version: 1
