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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : 1,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.454000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : 20.5,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.780000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : 22,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.788000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"value\" : 70,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"unitCode\" : \"FAH\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"value\" : \"ground\",\n    \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.798000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"value\" : 18,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:50:16.812000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\",\n    \"modifiedAt\" : \"2026-12-29T04:50:16.812000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.812000Z\",\n  \"modifiedAt\"
        : \"2026-12-29T04:50:16.812000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.820000Z\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    },\n    \"modifiedAt\" :
        \"2026-12-29T04:50:16.820000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:50:16.820000Z\",\n    \"value\" : \"Hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.820000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:50:16.820000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:50:16.820000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.832000Z\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    },\n    \"modifiedAt\"
        : \"2026-12-29T04:50:16.832000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:50:16.832000Z\",\n    \"value\" : \"annex\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.832000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:50:16.832000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:50:16.832000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:50:16.842000Z\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ],\n    \"modifiedAt\"
        : \"2026-12-29T04:50:16.842000Z\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.842000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.842000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '6080'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c9d5157b-6c18-42d1-9280-5abfd632f140
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20.5,\n    \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 22,\n    \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2\n  },\n  \"https://campus.example/ns#inBuilding\" : {\n
        \   \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 70,\n    \"unitCode\" : \"FAH\"\n  },\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"ground\"\n  },\n  \"https://campus.example/ns#inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\"\n
        \ },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 18,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\"\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"https://campus.example/ns#Building\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    }\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"Hall\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"https://campus.example/ns#Building\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    }\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"annex\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"https://campus.example/ns#Sensor\",\n
        \ \"https://campus.example/ns#inRoom\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ]\n  },\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '3704'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8900c6b1-b24b-4607-8fd3-2719e939709f
      ngsild-results-count:
      - '8'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a10031b0-7edd-408e-8b79-a77ac916e3fa
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : 1,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.454000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : 20.5,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.780000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : 22,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.788000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"value\" : 70,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"unitCode\" : \"FAH\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"value\" : \"ground\",\n    \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.798000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"value\" : 18,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:50:16.812000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\",\n    \"modifiedAt\" : \"2026-12-29T04:50:16.812000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.812000Z\",\n  \"modifiedAt\"
        : \"2026-12-29T04:50:16.812000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.820000Z\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    },\n    \"modifiedAt\" :
        \"2026-12-29T04:50:16.820000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:50:16.820000Z\",\n    \"value\" : \"Hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.820000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:50:16.820000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:50:16.820000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.832000Z\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    },\n    \"modifiedAt\"
        : \"2026-12-29T04:50:16.832000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:50:16.832000Z\",\n    \"value\" : \"annex\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.832000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:50:16.832000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:50:16.832000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:50:16.842000Z\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ],\n    \"modifiedAt\"
        : \"2026-12-29T04:50:16.842000Z\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.842000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.842000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '6080'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5c4e57b6-f8e4-4d6a-8e26-c16aac38f199
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        20.5,\n    \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.02, 50 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        22,\n    \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.01, 50 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        70,\n    \"unitCode\" : \"FAH\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"ground\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:gone\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"Bonn\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Hall\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"K\xF6ln\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"annex\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n  \"inRoom\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : [ \"urn:ngsi-ld:Room:1\",
        \"urn:ngsi-ld:Room:2\" ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '3340'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:206b8a99-7a56-42ee-acf8-6dca14c5b082
      ngsild-results-count:
      - '8'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3b77c302-e507-4f1d-ab48-e90803e79034
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        20.5,\n    \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.02, 50 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        22,\n    \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.01, 50 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        70,\n    \"unitCode\" : \"FAH\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"ground\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:gone\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"Bonn\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Hall\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"K\xF6ln\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"annex\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n  \"inRoom\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : [ \"urn:ngsi-ld:Room:1\",
        \"urn:ngsi-ld:Room:2\" ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '3340'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:50b7ed0b-94c3-4f3c-8429-5ca4d40a6101
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        20.5,\n    \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.02, 50 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        22,\n    \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.01, 50 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 2\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        70,\n    \"unitCode\" : \"FAH\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"ground\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:gone\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"Bonn\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Hall\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"K\xF6ln\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"annex\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n  \"inRoom\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : [ \"urn:ngsi-ld:Room:1\",
        \"urn:ngsi-ld:Room:2\" ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '3340'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a706aa8c-42a9-4c70-9b50-4cc2be3257c5
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Building\",
        \"https://campus.example/ns#Room\", \"https://campus.example/ns#Sensor\" ],\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '294'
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : 1,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.454000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : 20.5,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:50:16.454000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:50:16.454000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.780000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : 22,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:50:16.780000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:50:16.780000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.788000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"value\" : 70,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \   \"unitCode\" : \"FAH\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.788000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.788000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"value\" : \"ground\",\n    \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-29T04:50:16.798000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"value\" : 18,\n    \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.798000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.798000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:50:16.812000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\",\n    \"modifiedAt\" : \"2026-12-29T04:50:16.812000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:50:16.812000Z\",\n  \"modifiedAt\"
        : \"2026-12-29T04:50:16.812000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.820000Z\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    },\n    \"modifiedAt\" :
        \"2026-12-29T04:50:16.820000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:50:16.820000Z\",\n    \"value\" : \"Hall\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.820000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:50:16.820000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:50:16.820000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:50:16.832000Z\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    },\n    \"modifiedAt\"
        : \"2026-12-29T04:50:16.832000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:50:16.832000Z\",\n    \"value\" : \"annex\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:50:16.832000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:50:16.832000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:50:16.832000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:50:16.842000Z\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ],\n    \"modifiedAt\"
        : \"2026-12-29T04:50:16.842000Z\"\n  },\n  \"createdAt\" : \"2026-12-29T04:50:16.842000Z\",\n
        \ \"modifiedAt\" : \"2026-12-29T04:50:16.842000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '6080'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1ce4c205-c3cd-4486-ad9f-aa2472580425
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
