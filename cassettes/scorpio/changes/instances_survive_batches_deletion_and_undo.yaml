interactions:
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8e87cd4b-ce18-48ab-b10c-77e7ec9cc39e
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"Room","temperature":[{"type":"Property","value":1},{"type":"Property","value":2,"datasetId":"urn:probe:a","unitCode":"CEL"},{"type":"Property","value":3,"datasetId":"urn:probe:b"}],"floor":{"type":"Property","value":1}},{"id":"urn:ngsi-ld:Room:c2","type":"Room","temperature":[{"type":"Property","value":1},{"type":"Property","value":2,"datasetId":"urn:probe:a","unitCode":"CEL"},{"type":"Property","value":3,"datasetId":"urn:probe:b"}],"floor":{"type":"Property","value":2}}]'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:c2","urn:ngsi-ld:Room:c1"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '996'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:582cabb1-e2f1-4e8a-828b-b7751516d942
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f13788a7-1dfd-45ac-b17d-7e205a2eb149
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '996'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:51d43bd2-c15f-4e84-b2f2-b650d36dc5f0
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b4feaad0-b612-4610-8b33-6e46e0b1b957
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: '["urn:ngsi-ld:Room:c1","urn:ngsi-ld:Room:c2"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entityOperations/delete
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d3988b28-f1d8-4fb1-87cf-8079e141e323
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1993fbcd-9b42-4030-bf81-de7f9f2561d5
      ngsild-results-count:
      - '0'
    status:
      code: 200
      message: OK
- request:
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:c2","urn:ngsi-ld:Room:c1"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e6ae793c-5d3d-4c0a-8a9d-8cc960083e42
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ]\n}"
    headers:
      content-length:
      - '369'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fb3879c2-16ca-4c4b-9257-e364a0ce9f6b
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ]\n}"
    headers:
      content-length:
      - '369'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:031be1f4-b9d3-491d-83ff-625423a51731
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '996'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:695756c9-feb6-4f61-818d-86cdd90842d3
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2269f492-00b9-4d0f-a8bb-3b59e9f01c0c
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '435'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b83cdef9-d32f-44be-92e7-4b82ab0d0e29
    status:
      code: 200
      message: OK
- request:
    body: '{"temperature":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/temperature
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: '{"temperature":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs/temperature
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '484'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fdf87524-0288-45f6-a117-91e8aa30aef6
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f1a4e948-7ee0-4c64-bca2-d2bfc9aeeee8
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1656063130\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Building\", \"Room\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '246'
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
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }\n}"
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c78a512f-fdfc-477a-99bf-83a613887f3d
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  }\n}"
    headers:
      content-length:
      - '113'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e1fb066b-33f9-4478-9052-17d63b1013d0
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '510'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f7ca716c-1965-420b-9c4c-a95fc85b6132
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: '{"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7ca733e1-192e-49c2-954e-eb0b9ac3f5d1
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ]\n}"
    headers:
      content-length:
      - '369'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:70bc4d1d-fe2a-41f1-baa8-0798eb585538
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ]\n}"
    headers:
      content-length:
      - '369'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ad309950-58ff-4a6a-bcd7-592b990a3691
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '364'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6d4e0dc6-18be-409c-9a5b-0294cfbc8fdb
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '996'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:680df6e9-6ef3-40cf-b3fd-bd206fb493a8
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:117f9866-7b77-43a2-9762-9503a937eb0b
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '435'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c0d8178a-fa87-47a1-899a-f9ef59bc60a5
    status:
      code: 200
      message: OK
- request:
    body: '{"temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3},{"type":"Property","value":4,"datasetId":"urn:probe:c"}]}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: '{"temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3},{"type":"Property","value":4,"datasetId":"urn:probe:c"}]}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n
        \ \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:c\",\n    \"value\" : 4\n  } ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:c\",\n    \"value\" : 4\n  } ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1158'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:89725d25-980f-4639-b92c-ab14c7c59c1f
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:c\",\n    \"value\" : 4\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:c\",\n    \"value\" : 4\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1236'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4f089bdc-693c-4823-b091-b841abc3f92f
      ngsild-results-count:
      - '2'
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1656063130\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Building\", \"Room\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '246'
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
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:c\",\n    \"value\" : 4\n  } ]\n}"
    headers:
      content-length:
      - '450'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3a9cf53a-f831-4175-a249-43060bfdf6b7
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:c\",\n    \"value\" : 4\n  } ]\n}"
    headers:
      content-length:
      - '450'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:480ec5cc-91d3-42db-98ee-9ea3fa3eacb0
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:c\",\n    \"value\" : 4\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:c\",\n    \"value\" : 4\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1236'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:06abef7e-a17b-4235-9e9b-1825be0fe690
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: '{"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: '{"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#temperature\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n    \"unitCode\"
        : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:probe:b\",\n
        \   \"value\" : 3\n  } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1074'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fd68586a-900c-4b9e-8994-0ca47c409348
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ]\n}"
    headers:
      content-length:
      - '369'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6742ea46-2a63-4ff9-a69f-adbf36c911e8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" : 2,\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:probe:b\",\n    \"value\" : 3\n  } ]\n}"
    headers:
      content-length:
      - '369'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f108bdae-a42e-408c-bf70-50b7d3cad9a8
    status:
      code: 200
      message: OK
version: 1
