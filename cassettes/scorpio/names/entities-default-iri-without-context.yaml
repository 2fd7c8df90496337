interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2Fmass&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '229'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?attrs=https://uri.etsi.org/ngsi-ld/default-context/mass&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:35c7bdb3-37e5-40ff-ac4c-f4afd99cb79f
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ATub%3A1?attrs=mass
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '239'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:80fc003a-edbf-4ed4-b60f-0184fa9fe5d0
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&attrs=mass&limit=20&count=true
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
      - urn:ngsi-ld:entitymap:e8934e35-fc13-4c7c-a65d-c886e0c45ece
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1027'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:df516fc1-0ab8-40c7-8196-4c956415a815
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2,urn:ngsi-ld:Tub:3&type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&attrs=mass&limit=20&count=true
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
      - urn:ngsi-ld:entitymap:7533e435-110a-4a58-86ef-8e4413d537b3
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&attrs=mass&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:7ba37308-7041-4d58-a6ac-218954ea084c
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2&pick=id,type,scope,mass&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:362bb715-ea07-46e7-9303-65a0aded7621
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1027'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:40ba93db-0ece-4c20-8b67-7e648897c729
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"beside\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Tub:2\"\n
        \ },\n  \"mass\" : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"site\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"https://depot.example/ns#mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1027'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:07d8cbfa-4d36-4660-a7b8-d61bc80a12e8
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-798175589\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://depot.example/ns#Crate\",
        \"Tub\" ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '228'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
