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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8f113de5-5b3a-4823-aebc-105aab9eccfb
      ngsild-results-count:
      - '0'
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
      - contract_changes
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:c2","urn:ngsi-ld:Room:c1"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:7358731e-8e44-46d1-8727-eda7d2f66a58
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:29eaba57-2945-467c-ac82-3193c579efab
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:9e2a018e-272e-4827-b0b9-93357bca7b16
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:ff17ef80-3e09-4dac-9faa-22bfa7366e2f
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
    body: '["urn:ngsi-ld:Room:c1","urn:ngsi-ld:Room:c2"]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/delete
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
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8786ccd7-a15d-4b39-bbd4-7f351ac44762
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:73827091-a57a-4dec-b114-44b9446ea524
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
    body: '[{"id":"urn:ngsi-ld:Room:c1","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":1},"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]},{"id":"urn:ngsi-ld:Room:c2","type":"https://campus.example/ns#Room","https://campus.example/ns#floor":{"type":"Property","value":2},"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}]'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:c2","urn:ngsi-ld:Room:c1"]'
    headers:
      content-length:
      - '45'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:3dd811e5-7642-4c3c-9770-afdf1ef430ef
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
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
      - urn:ngsi-ld:entitymap:d5f5cb3d-924c-46ad-87b1-aecf2bedede8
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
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
      - urn:ngsi-ld:entitymap:0a15fe35-067b-40e2-bb72-ea30e4d2414d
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:cf45a674-2bfa-40d8-9393-644c0e3ff709
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:cec823a9-8e37-4028-b5d9-24de6f35ff7b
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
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
      - urn:ngsi-ld:entitymap:c965e4ba-1bdf-4556-8964-29d09757f762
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
      - contract_changes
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/temperature
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs/temperature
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:63e1cca6-9aa7-47b2-b609-27080477e881
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:eea13bb5-ecce-4ce2-b8f4-839cc4f25b4c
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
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
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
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
      - urn:ngsi-ld:entitymap:96ee2ad2-0db2-49cf-ac74-80fa41f3f37a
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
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
      - urn:ngsi-ld:entitymap:ac626c67-4a4f-494e-a675-834d60fdf13f
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:5ae12430-2791-4c7a-96e3-4b609fec7d49
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
    body: '{"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:c2b6cba0-1b76-4e21-b297-f2369d0b2776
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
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
      - urn:ngsi-ld:entitymap:86a407a9-d742-476d-989c-a9e0b529116b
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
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
      - urn:ngsi-ld:entitymap:06425d26-68fe-4cec-8ecc-229d2b5f7348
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&pick=id,type,scope&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:8176a750-cd0e-4deb-b391-896c55575b7e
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:b70fd353-ea2f-496f-93cb-2aaa3e7254bd
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:e6c4f509-616d-4a14-b498-7c9fc5636547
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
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
      - urn:ngsi-ld:entitymap:644371ae-5814-4864-86f1-35f4e26bd8b5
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
      - contract_changes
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:b58ac905-9eac-4052-8aa4-4497e32bfdf9
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:3686085e-0fe5-41dc-9c03-82be24841da7
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:53f1a8cc-feee-4b2e-a44b-0e8bfb948c91
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:f6e0fabd-2e70-48c1-91aa-3db32ab1dea1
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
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
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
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
      - urn:ngsi-ld:entitymap:e261fe78-167e-4f6b-8de5-9188e4999876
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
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
      - urn:ngsi-ld:entitymap:b4542702-2965-47ea-9c7f-1d1c86ae78b7
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:7baec146-4b24-43b6-b4a1-874a47a19c45
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
    body: '{"https://campus.example/ns#temperature":[{"type":"Property","value":1},{"type":"Property","datasetId":"urn:probe:a","value":2,"unitCode":"CEL"},{"type":"Property","datasetId":"urn:probe:b","value":3}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac2/attrs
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
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:c1,urn:ngsi-ld:Room:c2&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:818a6d9b-4569-43c4-a4fe-e4d67e36acd3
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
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
      - urn:ngsi-ld:entitymap:2a8135d0-995e-4836-b98e-f889ac026957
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c2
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
      - urn:ngsi-ld:entitymap:d7b76208-54a4-450d-9ddf-de46a724f859
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
