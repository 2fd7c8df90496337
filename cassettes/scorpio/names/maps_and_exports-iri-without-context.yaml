interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23position&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#position\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '321'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:95f0008d-3bf1-416d-a678-52da5d1d9569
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '295'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f691cbfe-4de8-454a-aed4-00de0c9c3528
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
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass,https:%2F%2Fdepot.example%2Fns%23position,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"https://depot.example/ns#position\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '765'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7e15c677-59fc-4327-8e69-57ebacbc1f3b
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '612'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:482867e5-1c15-4998-b67f-b6cbdc842894
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
