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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,location&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1, 50.7089 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '911'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9f9af89f-db8d-425c-a3f5-e79a048707c0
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,location&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1, 50.7089 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '911'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e975d6f0-5cef-47ea-9e43-aba639d5c4eb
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,location&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1, 50.7089 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '911'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:47b998c7-35dd-4a91-a774-da9f481b4466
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,location&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1, 50.7089 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '911'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d088afa1-b12e-4766-b639-93b1d1004994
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,location&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1, 50.7089 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '911'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:eccd718e-19a1-4d5e-a58d-30ff1239c10b
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
