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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22a%252Bb%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5Da.%2Ab.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '476'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d0715fdf-dbc2-45ec-92ec-6a51ae5a4831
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22R%2526D%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5DR.%2AD.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '476'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:43d53da3-5272-409a-a187-9b0d5f3740ac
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22100%2525%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5D100.%2A.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '477'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:550aff49-b9c7-4136-9bdb-92a66ed784bd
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b99008ae-5023-49a2-9c60-2fddfa69cfe0
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:93fe7feb-23ba-4804-bdc5-58d94a060498
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a7798f76-5de5-4cb1-bcff-0ceaf97dbb49
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1195f39a-e06f-4b47-a779-1d5f91b1a26f
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2ba75a9f-9498-47be-be80-16bef415512d
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e6cfc669-a947-45b2-816f-224381568d22
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:0\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a+b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:1\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"R&D\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:2\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"100%\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:3\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a;b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:4\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a|b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:6\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a..b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:7\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a,b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:8\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"O'Brien\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:9\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"say \\\"hi\\\"\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2859'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4afb4152-b9fc-4888-81c2-1ecbd93be36d
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22a%20b%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5Da.%2Ab.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:10\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a b\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '477'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5069559b-df2a-4f94-bf73-e880db9046c1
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22a%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5Da.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:note:5\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"(a)\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:note:11\",\n  \"type\" : \"Note\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"a\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '475'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a1d8778c-ac0d-43ba-a259-0a3cca0db5d9
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
version: 1
