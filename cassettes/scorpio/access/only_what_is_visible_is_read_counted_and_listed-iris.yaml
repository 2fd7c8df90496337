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
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"https://depot.example/ns#mass\",\n    \"attributeTypes\"
        : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"https://depot.example/ns#owner\",\n    \"attributeTypes\"
        : [ \"Relationship\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\"
        : \"https://depot.example/ns#position\",\n    \"attributeName\" : \"https://depot.example/ns#position\",\n
        \   \"attributeTypes\" : [ \"GeoProperty\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n    \"attributeName\"
        : \"label\",\n    \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ } ],\n  \"entityCount\" : 3,\n  \"typeName\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '931'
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"c\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1135'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bc1022b6-4e9c-4f84-9afe-385981ff8b62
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '431'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Box&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:025a56ac-297c-445d-aea9-29693509af8e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 73519\n  },\n  \"https://depot.example/ns#position\" : {\n    \"type\" :
        \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"a\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '472'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0aa42c1d-0660-44fa-a63c-0c650d4452c5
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '427'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f8626700-53ca-43ef-9124-de1c86dc9c4b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 73519\n  },\n  \"https://depot.example/ns#position\" : {\n    \"type\" :
        \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"a\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '472'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:83b4e154-e1e4-428a-abe4-20256fd00567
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '236'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3484ee0c-3e9d-41de-98f9-3cacaa2384fb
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23position
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '304'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8111de7e-e2f4-434a-add8-d88de0cccc35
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A1?attrs=label
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '237'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ddd86c27-8219-4f6a-a021-6ed6fb4109ac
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '463'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:25babf00-6ce2-47c1-8f42-5f8405057392
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Payslip:1\"\n  },\n  \"label\" : {\n    \"type\"
        : \"Property\",\n    \"https://depot.example/ns#mass\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '503'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:08dc22a8-13a5-4000-a2aa-d52335316703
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2?attrs=holder
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '263'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a4697d1d-e9e0-4685-99b1-67fb54e58cfe
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ABox%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Payslip:1\"\n  },\n  \"label\" : {\n    \"type\"
        : \"Property\",\n    \"https://depot.example/ns#mass\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '503'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1137598e-18b9-477e-ae0f-a6da16843a39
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"kg\",\n    \"attributeTypes\" : [ \"Property\" ],\n
        \   \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"holder\",\n    \"attributeTypes\" : [ \"Relationship\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#position\",\n
        \   \"attributeName\" : \"spot\",\n    \"attributeTypes\" : [ \"GeoProperty\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n
        \   \"attributeName\" : \"label\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  } ],\n  \"entityCount\" : 3,\n  \"typeName\"
        : \"Box\",\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '862'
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"kg\",\n    \"attributeTypes\" : [ \"Property\" ],\n
        \   \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"holder\",\n    \"attributeTypes\" : [ \"Relationship\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#position\",\n
        \   \"attributeName\" : \"spot\",\n    \"attributeTypes\" : [ \"GeoProperty\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n
        \   \"attributeName\" : \"label\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  } ],\n  \"entityCount\" : 3,\n  \"typeName\"
        : \"Box\",\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '862'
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '179'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d5a468de-f337-4c5f-8543-6adbf0f65231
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Payslip:1\",\n  \"type\" : \"Payslip\",\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"secret\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '250'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8d24adbb-c529-4607-a57d-95c0afdc0e7c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3APayslip%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Payslip:1\",\n  \"type\" : \"Payslip\",\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"secret\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '212'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:155ad399-b3f7-42bd-b632-bd22600dc8b4
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/https%3A%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "{\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"https://depot.example/ns#mass\",\n
        \   \"attributeName\" : \"https://depot.example/ns#mass\",\n    \"attributeTypes\"
        : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"https://depot.example/ns#owner\",\n
        \   \"attributeName\" : \"https://depot.example/ns#owner\",\n    \"attributeTypes\"
        : [ \"Relationship\" ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\"
        : \"https://depot.example/ns#position\",\n    \"attributeName\" : \"https://depot.example/ns#position\",\n
        \   \"attributeTypes\" : [ \"GeoProperty\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"ngsi-ld:default-context/label\",\n    \"attributeName\"
        : \"label\",\n    \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ } ],\n  \"entityCount\" : 3,\n  \"typeName\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '931'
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
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '533'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:efd508a0-48bc-4232-8aef-b648888fd125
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Payslip:1&limit=20&count=true&type=https:%2F%2Fdepot.example%2Fns%23Crate
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 73519\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 13.4, 52.5 ]\n    }\n  },\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '431'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2e3fd277-de3e-49d0-9685-44b1feeefff6
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
