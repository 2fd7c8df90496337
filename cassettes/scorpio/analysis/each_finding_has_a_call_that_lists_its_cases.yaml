interactions:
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
      string: "{\n  \"git\" : {\n    \"branch\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \   \"commit\" : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n
        \     \"time\" : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\"
        : \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"7.3.0-fc-v793\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n    \"group\"
        : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-29T23:29:46.075206792Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '566'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : 1,\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:40.538000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : 20.5,\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.326000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : 22,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.341000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"value\" : 70,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"unitCode\" : \"FAH\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"value\" : \"ground\",\n    \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.378000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"value\" : 18,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:03:45.396000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\",\n    \"modifiedAt\" : \"2026-12-30T00:03:45.396000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:45.396000Z\",\n  \"modifiedAt\"
        : \"2026-12-30T00:03:45.396000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.408000Z\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    },\n    \"modifiedAt\" :
        \"2026-12-30T00:03:45.408000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:03:45.408000Z\",\n    \"value\" : \"Hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.408000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-30T00:03:45.408000Z\",\n  \"modifiedAt\" : \"2026-12-30T00:03:45.408000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.426000Z\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    },\n    \"modifiedAt\"
        : \"2026-12-30T00:03:45.426000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:03:45.426000Z\",\n    \"value\" : \"annex\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.426000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-30T00:03:45.426000Z\",\n  \"modifiedAt\" : \"2026-12-30T00:03:45.426000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:03:45.448000Z\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ],\n    \"modifiedAt\"
        : \"2026-12-30T00:03:45.448000Z\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.448000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.448000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '6080'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f52a4501-4aec-4acc-ad9a-309ec4379de4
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:137bfdd7-f032-49e3-9c73-81efcedd7f2c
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ca9c1ab9-eb45-4344-8af4-5cc69e35d158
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : 1,\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:40.538000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : 20.5,\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.326000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : 22,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.341000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"value\" : 70,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"unitCode\" : \"FAH\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"value\" : \"ground\",\n    \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.378000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"value\" : 18,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:03:45.396000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\",\n    \"modifiedAt\" : \"2026-12-30T00:03:45.396000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:45.396000Z\",\n  \"modifiedAt\"
        : \"2026-12-30T00:03:45.396000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.408000Z\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    },\n    \"modifiedAt\" :
        \"2026-12-30T00:03:45.408000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:03:45.408000Z\",\n    \"value\" : \"Hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.408000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-30T00:03:45.408000Z\",\n  \"modifiedAt\" : \"2026-12-30T00:03:45.408000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.426000Z\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    },\n    \"modifiedAt\"
        : \"2026-12-30T00:03:45.426000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:03:45.426000Z\",\n    \"value\" : \"annex\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.426000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-30T00:03:45.426000Z\",\n  \"modifiedAt\" : \"2026-12-30T00:03:45.426000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:03:45.448000Z\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ],\n    \"modifiedAt\"
        : \"2026-12-30T00:03:45.448000Z\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.448000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.448000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '6080'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ea6247a8-e702-4fbe-96e9-f2a139883cc1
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:14db978f-b256-4e7b-a24a-4a4db3f5393d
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cac9ed69-1264-406b-84bb-0dbdbbb29456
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:21327ee0-c229-4c01-9596-1f23384bbe42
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:c37f8b23-6d32-489c-8685-669432970558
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Building,https:%2F%2Fcampus.example%2Fns%23Room,https:%2F%2Fcampus.example%2Fns%23Sensor&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : 1,\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:40.538000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : 20.5,\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"observedAt\" : \"2020-01-01T00:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:03:40.538000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.02, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:03:40.538000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.326000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : 22,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"observedAt\" : \"2099-01-01T00:00:00.500Z\",\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n  \"location\" :
        {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-30T00:03:45.326000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.01, 50 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:03:45.326000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"value\" : 2,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.341000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"value\" : 70,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \   \"unitCode\" : \"FAH\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.341000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.341000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"value\" : \"ground\",\n    \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:03:45.378000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"value\" : 18,\n    \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.378000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.378000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:03:45.396000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:gone\",\n    \"modifiedAt\" : \"2026-12-30T00:03:45.396000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-30T00:03:45.396000Z\",\n  \"modifiedAt\"
        : \"2026-12-30T00:03:45.396000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.408000Z\",\n
        \   \"value\" : {\n      \"city\" : \"Bonn\"\n    },\n    \"modifiedAt\" :
        \"2026-12-30T00:03:45.408000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:03:45.408000Z\",\n    \"value\" : \"Hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.408000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-30T00:03:45.408000Z\",\n  \"modifiedAt\" : \"2026-12-30T00:03:45.408000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:03:45.426000Z\",\n
        \   \"value\" : {\n      \"city\" : \"K\xF6ln\"\n    },\n    \"modifiedAt\"
        : \"2026-12-30T00:03:45.426000Z\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:03:45.426000Z\",\n    \"value\" : \"annex\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:03:45.426000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-30T00:03:45.426000Z\",\n  \"modifiedAt\" : \"2026-12-30T00:03:45.426000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-30T00:03:45.448000Z\",\n
        \   \"object\" : [ \"urn:ngsi-ld:Room:1\", \"urn:ngsi-ld:Room:2\" ],\n    \"modifiedAt\"
        : \"2026-12-30T00:03:45.448000Z\"\n  },\n  \"createdAt\" : \"2026-12-30T00:03:45.448000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:03:45.448000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '6080'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4b811abd-dd73-41ee-ae22-8f73e51c9163
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
