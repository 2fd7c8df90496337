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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1&type=Tub&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '424'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:043ecd3e-5ae2-4e2b-a257-af39b87b3932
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '429'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8635c5e0-b2a5-4f04-ace4-f0efed3167c6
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:2&type=Tub&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '429'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b3b7c779-8a42-4733-b598-ef856b61a1f2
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,beside&q=%28beside%3D%3D%22urn:ngsi-ld:Tub:2%22%7Cbeside%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '263'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:15a300b7-0a12-4469-b4c9-a28fd1f2e233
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '424'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:83430a5f-6d9d-4717-9ad7-b631567e9821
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\" :
        \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"kg\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\" :
        [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1087'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2ef7cfe5-2581-48d3-a6c7-7aa3454c4175
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
