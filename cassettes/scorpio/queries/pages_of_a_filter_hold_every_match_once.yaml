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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:1cd105ff-e196-4d42-8f28-c7090008c68a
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:194388f9-ffad-4891-8ec6-8540bfb30e58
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Note&q=name%21%3D-:b..-:a&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:1f572c02-4c1d-4d12-b7f2-30316b9d6f95
      ngsild-results-count:
      - '12'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
