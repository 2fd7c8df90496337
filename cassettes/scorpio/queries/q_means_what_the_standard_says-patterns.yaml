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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"name\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : \"Alpha\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"beta\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Gamma\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '703'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:76106b8f-d99d-47fd-8c9b-023043a35e31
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"name\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : \"Alpha\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"beta\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Gamma\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '703'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:343a8f62-e336-498b-9f55-c5bf519990b0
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,name&q=name%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"name\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : \"Alpha\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"beta\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Gamma\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '703'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d75f0f9a-5d31-420e-aa39-ac27c35e55fb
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,cleaned&q=cleaned%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"cleaned\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"2021-08-01T10:00:00.000Z\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"cleaned\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : \"2022-03-01T01:00:00+02:00\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '515'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5eb6c4cb-ef59-41a7-aad3-1a61639ec7b0
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
