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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&pick=id,type,scope,species,colour,pig&q=%28%28%28species%3D%3D%22cow%22%7Cspecies%21%3D-:..%F4%8F%BF%BF%7Cspecies~%3D%5B%2F%23:%5Dcow.%24%29%7Cpig%21%3D-:b..-:a%29%3B%28species%21%3D-:b..-:a%7Ccolour%21%3D-:b..-:a%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"species\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"cow\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"Animal\",\n
        \ \"species\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"cow\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '506'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:dff86b51-63f1-4780-b2d7-c643752478fb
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Animal&pick=id,type,scope,species,colour&q=%28%28species%3D%3D%22cow%22%7Cspecies%3D%3D%22pig%22%29%7Cspecies%21%3D-:..%F4%8F%BF%BF%7Cspecies~%3D%5B%2F%23:%5Dcow.%24%7Cspecies~%3D%5B%2F%23:%5Dpig.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"species\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"cow\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:daisy\",\n  \"type\" : \"Animal\",\n
        \ \"species\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"cow\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Animal:rosie\",\n  \"type\" : \"Animal\",\n
        \ \"species\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"pig\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '758'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2c642be9-3058-40f9-b44e-1fc9f2f571af
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
