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
      - urn:ngsi-ld:entitymap:d2580b87-b344-46af-a054-75ffe51d1aec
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&pick=id,type,scope,createdAt,modifiedAt,mass&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"createdAt\"
        : \"2026-12-29T04:51:38.876000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.876000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.876000Z\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"modifiedAt\" : \"2026-12-29T04:51:38.876000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"createdAt\"
        : \"2026-12-29T04:51:38.884000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.884000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.884000Z\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:51:38.884000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"createdAt\"
        : \"2026-12-29T04:51:38.896000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:38.896000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1130'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7998a685-f31b-4150-b412-00bab5d065f4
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A1?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:72bdcbbf-7288-4b12-ad3b-2b8362fc7247\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '309'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A2?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:cb8e6d5e-8df4-4a6d-ad87-c1d1934cf2b8\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '333'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Tub:3 was not found","instanceId":"urn:ngsi-ld:Tub:3","status":404}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Tub:3 was not found","instanceId":"urn:ngsi-ld:Tub:3","status":404}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FTub&pick=id,type,scope,createdAt,modifiedAt,mass&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"createdAt\"
        : \"2026-12-29T04:51:38.876000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.876000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.876000Z\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"modifiedAt\" : \"2026-12-29T04:51:38.876000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"createdAt\"
        : \"2026-12-29T04:51:38.884000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.884000Z\",\n    \"value\" : 3,\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.884000Z\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:51:38.884000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Tub:3\",\n  \"type\" : \"Tub\",\n  \"createdAt\"
        : \"2026-12-29T04:51:38.896000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:38.896000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1130'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:10e63941-167d-4c11-a1fe-6e16edc9addb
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A1?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:72bdcbbf-7288-4b12-ad3b-2b8362fc7247\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '309'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A2?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"mass\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"instanceId\"
        : \"instanceid:cb8e6d5e-8df4-4a6d-ad87-c1d1934cf2b8\",\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '333'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Tub:3 was not found","instanceId":"urn:ngsi-ld:Tub:3","status":404}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ATub%3A3?attrs=mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Tub:3 was not found","instanceId":"urn:ngsi-ld:Tub:3","status":404}'
    headers:
      content-length:
      - '182'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Tub:1,urn:ngsi-ld:Tub:2&pick=id,type,scope,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Tub:1\",\n  \"type\" : \"Tub\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Tub:2\",\n  \"type\" : \"Tub\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '280'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7a9640d6-4129-42c4-916e-bbd60d6b1386
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
