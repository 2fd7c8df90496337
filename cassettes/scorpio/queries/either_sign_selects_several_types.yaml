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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Building,Sensor&pick=id,type,scope&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:hall\",\n  \"type\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:annex\",\n  \"type\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:bare\",\n  \"type\" : \"Sensor\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '529'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1e126451-204b-47bb-9e5b-6dd3ea93c02a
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Building,Sensor&pick=id,type,scope&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:hall\",\n  \"type\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:annex\",\n  \"type\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:bare\",\n  \"type\" : \"Sensor\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '529'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:db37f8a7-b068-4c5a-bced-44e35983c69b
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,Sensor&pick=id,type,scope&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:hall\",\n  \"type\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:annex\",\n  \"type\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:bare\",\n  \"type\" : \"Sensor\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '529'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5b0a1322-7317-45a6-b84f-f64ea558e9d7
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
