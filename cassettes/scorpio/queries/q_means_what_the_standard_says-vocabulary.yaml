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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%3D%3D%22lab%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%7Ccategory~%3D%5B%2F%23:%5Dlab.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '243'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:418a4709-5de8-47ac-8b1d-74cd2d10d96e
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%3D%3D%22office%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%7Ccategory~%3D%5B%2F%23:%5Doffice.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"office\"\n  },\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '246'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e09c18ba-fdd9-4bae-8719-9d5d560cbfa2
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%21%3D%22lab%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%7Ccategory~%3D%5B%2F%23:%5Dlab.%24%7Ccategory.datasetId~%3D.%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"category\" :
        {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"office\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '487'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a6c93e8d-99d4-490b-a3ff-ee32930173a4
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%3D%3D%22https:%2F%2Fcampus.example%2Fns%23lab%22%7Ccategory%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '243'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0b2af1fb-5e40-4d3d-949f-f98a3bae4b46
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category&q=%28category%21%3D7..7%7Ccategory%21%3D-:..1.7976931348623157e308%7Ccategory~%3D.:%7Ccategory.datasetId~%3D.%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:2\",\n  \"type\" : \"Room\",\n  \"category\" :
        {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"office\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '487'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ecdaff7f-9b23-4786-96bd-af639f549895
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
