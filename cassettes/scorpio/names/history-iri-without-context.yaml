interactions:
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
      - urn:ngsi-ld:entitymap:43f6f3ae-58af-40c7-b2ff-1ed9c1ec902c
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n    \"value\" : 1,\n    \"modifiedAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n
        \ },\n  \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.622000Z\",\n    \"object\" : \"urn:ngsi-ld:Box:2\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.622000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.622000Z\",\n    \"value\" : 100,\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.622000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:51:38.857000Z\",\n    \"value\" : 3,\n    \"modifiedAt\"
        : \"2026-12-29T04:51:38.857000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"https://depot.example/ns#position\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:51:38.857000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:51:38.857000Z\"\n  },\n
        \ \"createdAt\" : \"2026-12-29T04:51:38.857000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:38.857000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:38.868000Z\",\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:38.868000Z\",\n    \"value\"
        : 100,\n    \"modifiedAt\" : \"2026-12-29T04:51:38.868000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:51:38.868000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2040'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:14433b39-82a7-4574-a259-3c1b2b68c21d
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"instanceId\" : \"instanceid:83dfbca9-c714-46cf-9633-8b30a811aebb\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '361'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A2?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"instanceId\" : \"instanceid:58ff2a88-28f8-440e-bd80-0f327505ff0f\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '385'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Box:3 was not found","instanceId":"urn:ngsi-ld:Box:3","status":404}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Box:3 was not found","instanceId":"urn:ngsi-ld:Box:3","status":404}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n    \"value\" : 1,\n    \"modifiedAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n
        \ },\n  \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.622000Z\",\n    \"object\" : \"urn:ngsi-ld:Box:2\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.622000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:51:38.622000Z\",\n    \"value\" : 100,\n
        \   \"modifiedAt\" : \"2026-12-29T04:51:38.622000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:51:38.622000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:51:38.857000Z\",\n    \"value\" : 3,\n    \"modifiedAt\"
        : \"2026-12-29T04:51:38.857000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"https://depot.example/ns#position\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:51:38.857000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:51:38.857000Z\"\n  },\n
        \ \"createdAt\" : \"2026-12-29T04:51:38.857000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:38.857000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"createdAt\" : \"2026-12-29T04:51:38.868000Z\",\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:38.868000Z\",\n    \"value\"
        : 100,\n    \"modifiedAt\" : \"2026-12-29T04:51:38.868000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-29T04:51:38.868000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2040'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f7edc230-4792-4eea-97a0-355c493fb71d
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A1?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"instanceId\" : \"instanceid:83dfbca9-c714-46cf-9633-8b30a811aebb\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '361'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A2?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"instanceId\" : \"instanceid:58ff2a88-28f8-440e-bd80-0f327505ff0f\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '385'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Box:3 was not found","instanceId":"urn:ngsi-ld:Box:3","status":404}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Box:3 was not found","instanceId":"urn:ngsi-ld:Box:3","status":404}'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2&pick=id,type,scope,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '334'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3c33cb73-e021-4037-aa91-2772b2b69d1f
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
