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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,inBuilding&q=inBuilding%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:q:hall\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:q:annex\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '503'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:463ee8a1-d08c-473b-bfeb-c47a6d97ab6f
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:q:hall,urn:q:annex&pick=id,type,scope,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:hall\",\n  \"type\" : \"Building\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Main hall\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:annex\",\n  \"type\" : \"Building\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Annex\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '489'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f1475796-8aa8-4c7e-ba9c-7cc82afb2df0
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,inBuilding&q=inBuilding%21%3D-:b..-:a&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:q:hall\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:q:annex\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '503'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:540a73e7-302a-4aa8-acd2-4f91e030f0b7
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:q:hall,urn:q:annex&pick=id,type,scope,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:hall\",\n  \"type\" : \"Building\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Main hall\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:annex\",\n  \"type\" : \"Building\",\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Annex\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '489'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:825ea220-d2b1-4713-b8cc-08d4112321f4
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
version: 1
