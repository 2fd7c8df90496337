interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?attrs=https:%2F%2Fdepot.example%2Fns%23mass&limit=1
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
      - <http://localhost:9090/ngsi-ld/v1/entities?attrs=https://depot.example/ns#mass&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2e8b42ab-83bb-4862-8442-27162f592aa2
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9090/version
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
    uri: http://127.0.0.1:9090/q/info
  response:
    body:
      string: "{\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\" : \"7.3.0-fc-v793\",\n
        \   \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\" : \"eu.neclab.ngsildbroker\",\n
        \   \"artifact\" : \"all-in-one-runner\",\n    \"version\" : \"5.0.3-SNAPSHOT\",\n
        \   \"time\" : \"2026-12-31T05:40:55.839476386Z\",\n    \"quarkusVersion\"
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n    \"value\" : 1,\n    \"modifiedAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n
        \ },\n  \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"createdAt\" : \"2026-12-31T06:43:10.445000Z\",\n    \"object\" : \"urn:ngsi-ld:Box:2\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:43:10.445000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T06:43:10.445000Z\",\n    \"value\" : 100,\n
        \   \"modifiedAt\" : \"2026-12-31T06:43:10.445000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T06:43:11.898000Z\",\n    \"value\" : 3,\n    \"modifiedAt\"
        : \"2026-12-31T06:43:11.898000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"https://depot.example/ns#position\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-31T06:43:11.898000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-31T06:43:11.898000Z\"\n  },\n
        \ \"createdAt\" : \"2026-12-31T06:43:11.898000Z\",\n  \"modifiedAt\" : \"2026-12-31T06:43:11.898000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"createdAt\" : \"2026-12-31T06:43:11.904000Z\",\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:43:11.904000Z\",\n    \"value\"
        : 100,\n    \"modifiedAt\" : \"2026-12-31T06:43:11.904000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:43:11.904000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2040'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d01f7229-bb59-4d6c-bfc0-bfa917e70a54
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:c837651a-a87a-463c-a702-f936e1a643d8\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:ac7f9776-30f8-43f2-b59d-6807272f1395\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '760'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:c837651a-a87a-463c-a702-f936e1a643d8\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:ac7f9776-30f8-43f2-b59d-6807272f1395\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '760'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"https://depot.example/ns#Crate\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"https://depot.example/ns#mass\", \"https://depot.example/ns#owner\",
        \"mass\", \"https://depot.example/ns#position\" ],\n  \"typeName\" : \"https://depot.example/ns#Crate\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"ngsi-ld:default-context/Tub\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"https://depot.example/ns#mass\", \"mass\", \"beside\",
        \"site\" ],\n  \"typeName\" : \"Tub\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '609'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=mass&limit=1&count=true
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
      - <http://localhost:9090/ngsi-ld/v1/entities?type=https://depot.example/ns#Crate&attrs=mass&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5c03164a-d8cf-4cde-ab9b-08989dab0432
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n    \"value\" : 1,\n    \"modifiedAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\"\n
        \ },\n  \"https://depot.example/ns#owner\" : {\n    \"type\" : \"Relationship\",\n
        \   \"createdAt\" : \"2026-12-31T06:43:10.445000Z\",\n    \"object\" : \"urn:ngsi-ld:Box:2\",\n
        \   \"modifiedAt\" : \"2026-12-31T06:43:10.445000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n  \"mass\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T06:43:10.445000Z\",\n    \"value\" : 100,\n
        \   \"modifiedAt\" : \"2026-12-31T06:43:10.445000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:43:10.445000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T06:43:11.898000Z\",\n    \"value\" : 3,\n    \"modifiedAt\"
        : \"2026-12-31T06:43:11.898000Z\",\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"https://depot.example/ns#position\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-31T06:43:11.898000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-31T06:43:11.898000Z\"\n  },\n
        \ \"createdAt\" : \"2026-12-31T06:43:11.898000Z\",\n  \"modifiedAt\" : \"2026-12-31T06:43:11.898000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"createdAt\" : \"2026-12-31T06:43:11.904000Z\",\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T06:43:11.904000Z\",\n    \"value\"
        : 100,\n    \"modifiedAt\" : \"2026-12-31T06:43:11.904000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-31T06:43:11.904000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2040'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:78237fc9-419f-40a2-b27e-956229eeebc2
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1&limit=100&count=false&offset=0
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:c837651a-a87a-463c-a702-f936e1a643d8\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:ac7f9776-30f8-43f2-b59d-6807272f1395\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '760'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=3&limit=3
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:c837651a-a87a-463c-a702-f936e1a643d8\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"https://depot.example/ns#Crate\",\n
        \ \"https://depot.example/ns#mass\" : [ {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:ac7f9776-30f8-43f2-b59d-6807272f1395\",\n
        \   \"observedAt\" : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n
        \ } ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '760'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3ABox%3A3?attrs=https:%2F%2Fdepot.example%2Fns%23mass&timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fdepot.example%2Fns%23Crate&attrs=mass&limit=1&count=true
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
      - <http://localhost:9090/ngsi-ld/v1/entities?type=https://depot.example/ns#Crate&attrs=mass&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:847d9529-df46-4e95-96b9-4772d9abd28d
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:2&pick=id,type,scope,name&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:35050de6-283d-4f32-8779-1a10315a24f3
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
