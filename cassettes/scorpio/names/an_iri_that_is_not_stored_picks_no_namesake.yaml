interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:77843801-0c38-4e52-85b3-4e745ee89cb2
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4061d5c5-20e0-42a5-9668-4870cd26f8eb
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:387da4dc-e9fb-46fc-90fb-7eb581fc43b1
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1&attrs=https:%2F%2Fother.example%2Fns%23mass,kg&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '279'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c5ea8571-8460-45d5-a7d2-eaef9cfb1c53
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:09df9d74-aa46-443a-8069-cd21a11ab756
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5457f6d0-bcd7-4fe1-889f-069ca12e25b5
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:57e6a2bd-b315-4cf6-8a0c-dec9656e6cb2
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:3&attrs=https:%2F%2Fother.example%2Fns%23mass&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6bb17ec0-9441-4b13-812d-85ed0aa9139f
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:03e37685-7a99-4261-bf13-ee54b1dbec81
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:3&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '240'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5b7b2215-df1f-4e19-9e8a-5f1b5e047691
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:3&attrs=mass&limit=20&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '240'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3320126b-6c71-4a1e-ba4d-d15849a02db2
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d04dc5d0-4dc0-4ab5-a34d-0bdbd66440d5
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fother.example%2Fns%23mass&limit=1
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d57b94fd-c57e-48f9-b8f7-056d0115879a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"holder\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Box:2\"\n  },\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"kg\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"spot\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"mass\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1087'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6b9535bc-df8e-453c-aeee-79a12127aa88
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"holder\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Box:2\"\n  },\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"kg\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"spot\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"mass\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1087'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cf378ee3-cd2f-4211-8d44-ecfd192808ca
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
