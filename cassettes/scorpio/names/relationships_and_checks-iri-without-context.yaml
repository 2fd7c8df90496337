interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23owner&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Box:2\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '276'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f41b1762-9e83-44cf-ab91-cf37a40db497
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1&type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"https://depot.example/ns#owner\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Box:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '464'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f68f3e55-8a6d-48d4-a864-d57747d6d7da
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"https://depot.example/ns#position\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '472'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:09b6a168-2d50-4f01-a204-8bd7122474ea
      ngsild-results-count:
      - '1'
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
      - urn:ngsi-ld:entitymap:aac5d4b3-a246-4026-8c6a-ce46aa52bc6a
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"https://depot.example/ns#position\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '472'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9a923a38-6708-4854-a12d-d4e10c6ef48e
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23owner&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Box:2\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '276'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e99483b0-ce59-48a6-8161-a6f794c25219
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"https://depot.example/ns#owner\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Box:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '464'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9ae9d73c-de0e-4de6-b938-5a8d150864ef
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"https://depot.example/ns#owner\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Box:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"https://depot.example/ns#position\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1161'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:91a6e3f3-80bf-4715-b2dd-63f54b4a8050
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
