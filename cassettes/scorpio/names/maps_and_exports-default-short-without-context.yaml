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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&pick=id,type,scope,mass,site,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '771'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f1091b11-6012-4240-bb68-8e335a390765
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Tub&attrs=mass&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '508'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8a1a41d5-6cba-4cd3-86cf-b9242917ffe1
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
