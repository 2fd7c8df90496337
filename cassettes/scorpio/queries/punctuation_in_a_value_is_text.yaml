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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22a%252Bb%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5Da.%2Ab.%24%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:1fa51b8d-e129-4a7d-a2e1-ee79118a5f61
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22R%2526D%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5DR.%2AD.%24%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:a36a4305-0c71-4ce5-baa9-e568d5eb31d5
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22100%2525%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5D100.%2A.%24%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:f8d572a3-d459-4a07-aad1-11f1292a92c8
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:bac54549-0680-42aa-a1e0-0b1b71e93f89
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:9db3e5b3-083e-46a9-808c-2c06b5c5defe
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:910a79c6-511f-443b-9d73-c8c9c29920da
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:8c5f8e08-9f23-4527-bc1c-57bb09487917
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:e2f33515-c22c-4b80-92e2-a0bc57d16c21
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:cae4dab0-41ce-48b8-aea5-ad2792f77570
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:1f736eca-3a84-4ad6-b970-03bcfff075cb
      ngsild-results-count:
      - '12'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22a%20b%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5Da.%2Ab.%24%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:3dfd7f5d-56a0-4b36-a043-5cbdf018e46a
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&pick=id,type,scope,name&q=%28name%3D%3D%22a%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5Da.%24%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:f8f70aa6-a0c4-4ef4-840c-00dbb0fab230
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
