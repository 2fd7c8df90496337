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
      - urn:ngsi-ld:entitymap:961d440d-0ea9-4acc-bd10-07f3c3594a0d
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
      - urn:ngsi-ld:entitymap:1ef02d67-d84a-4016-81fb-91ecbc1284de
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
      - urn:ngsi-ld:entitymap:1c7a0b82-5170-4590-9fdf-94d9fa6b2a92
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
      - urn:ngsi-ld:entitymap:5c3de4e1-a625-463f-aa87-97ecd617fae7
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
      - urn:ngsi-ld:entitymap:63810be8-b29b-44eb-ae67-841694b716b8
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
      - urn:ngsi-ld:entitymap:65d670e0-04e1-4fe9-b8fd-400770301a6c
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
      - urn:ngsi-ld:entitymap:42382684-e3c8-4e30-9563-e8fd3e646d02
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
      - urn:ngsi-ld:entitymap:ad6c551c-ec82-495a-964f-684a92381323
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
      - urn:ngsi-ld:entitymap:ea74ab64-c1eb-403e-b77b-29b3248f1783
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
      - urn:ngsi-ld:entitymap:cfb5a06e-ed78-4b2a-a7f5-ffe1e27673af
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
      - urn:ngsi-ld:entitymap:cac42fb3-176f-4927-920c-60bce4d97c8c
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
      - urn:ngsi-ld:entitymap:81e67167-02dc-4a38-a8ff-7565b61108e2
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
version: 1
