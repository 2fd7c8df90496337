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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche,
        east\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 51.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1238'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1732c78f-cb13-422c-a0ed-b38088875e13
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Room
  response:
    body:
      string: "{\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"campus:inBuilding\",\n    \"attributeName\"
        : \"inBuilding\",\n    \"attributeTypes\" : [ \"Relationship\" ],\n    \"type\"
        : \"Attribute\"\n  }, {\n    \"id\" : \"campus:name\",\n    \"attributeName\"
        : \"name\",\n    \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"campus:temperature\",\n    \"attributeName\" : \"temperature\",\n
        \   \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"ngsi-ld:location\",\n    \"attributeName\" : \"location\",\n
        \   \"attributeTypes\" : [ \"GeoProperty\" ],\n    \"type\" : \"Attribute\"\n
        \ } ],\n  \"entityCount\" : 2,\n  \"typeName\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '802'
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:473860782\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Room\"
        ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '220'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0,urn:ngsi-ld:Room:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche,
        east\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 51.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1238'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a82598eb-bc22-423c-b5ff-52dd5607f7cb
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0,urn:ngsi-ld:Room:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 18.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche, east\"\n  },\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.125, 51.5 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1368'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e5f82a5f-9920-4cf5-9de5-000dac46868c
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Room
  response:
    body:
      string: "{\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"campus:inBuilding\",\n    \"attributeName\"
        : \"inBuilding\",\n    \"attributeTypes\" : [ \"Relationship\" ],\n    \"type\"
        : \"Attribute\"\n  }, {\n    \"id\" : \"campus:name\",\n    \"attributeName\"
        : \"name\",\n    \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"campus:temperature\",\n    \"attributeName\" : \"temperature\",\n
        \   \"attributeTypes\" : [ \"Property\" ],\n    \"type\" : \"Attribute\"\n
        \ }, {\n    \"id\" : \"ngsi-ld:location\",\n    \"attributeName\" : \"location\",\n
        \   \"attributeTypes\" : [ \"GeoProperty\" ],\n    \"type\" : \"Attribute\"\n
        \ } ],\n  \"entityCount\" : 2,\n  \"typeName\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '802'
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:473860782\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Room\"
        ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '220'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:676fc7d3-6d95-42d2-9519-5b71271856a8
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: "[{\"id\":\"urn:ngsi-ld:Room:copy0\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"007\"},\"temperature\":{\"type\":\"Property\",\"value\":18.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,50.5]}},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"}},{\"id\":\"urn:ngsi-ld:Room:copy1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"=K\xFCche,
      east\"},\"temperature\":{\"type\":\"Property\",\"value\":19.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.125,51.5]}},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:ngsi-ld:Building:hall\"}}]"
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entityOperations/create
  response:
    body:
      string: '["urn:ngsi-ld:Room:copy0","urn:ngsi-ld:Room:copy1"]'
    headers:
      content-length:
      - '51'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:copy0\",\n  \"type\" : \"Room\",\n
        \ \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:copy1\",\n  \"type\" : \"Room\",\n
        \ \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche,
        east\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 51.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1246'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:87816ca2-000f-4ddb-b90d-ecf0dfd79788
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:copy0,urn:ngsi-ld:Room:copy1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:copy0\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 18.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:copy1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche, east\"\n  },\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.125, 51.5 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1376'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b9bef6c9-ea86-4a67-9a3e-d72decd224a6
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:copy1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche, east\"\n  },\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.125, 51.5 ]\n    }\n  }\n}"
    headers:
      content-length:
      - '603'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e3757789-4b2a-4a0f-ab24-2b2d29dd7ef6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"=K\xFCche, east\"\n  },\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.125, 51.5 ]\n    }\n  }\n}"
    headers:
      content-length:
      - '599'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:da43461b-434c-43e8-affb-8ac263d932bb
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy0
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:copy0\",\n  \"type\" : \"Room\",\n
        \ \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n
        \   }\n  }\n}"
    headers:
      content-length:
      - '489'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2f5f44c7-0043-4348-8c53-4c1b0a2026e6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
