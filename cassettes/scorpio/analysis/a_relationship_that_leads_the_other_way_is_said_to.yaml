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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : [ \"urn:ngsi-ld:Room:1\",
        \"urn:ngsi-ld:Room:2\" ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '297'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bd83936c-e3be-4f9a-8e65-252e6c187781
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inRoom&q=%28inRoom%3D%3D%22urn:ngsi-ld:Sensor:1%22%7CinRoom%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:211ecef0-6f01-4838-9f2e-013cf924655a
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
      - urn:ngsi-ld:entitymap:325347a8-cbd1-4d24-9019-64a91c90db5c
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Sensor:1&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Sensor:1\",\n  \"type\" : \"Sensor\",\n
        \ \"inRoom\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : [ \"urn:ngsi-ld:Room:1\",
        \"urn:ngsi-ld:Room:2\" ]\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '297'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bc8f5c0a-e7e3-49ff-a3f9-4ad912cecc33
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true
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
        ]\n} ]"
    headers:
      content-length:
      - '1214'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c3aba6e5-f622-4b29-a997-c387d8b60f79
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:hall&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Building:hall\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"Bonn\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Hall\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '347'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:79e225f7-16da-4eb5-9834-917bc886b363
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inRoom&q=%28inRoom%3D%3D%22urn:ngsi-ld:Building:hall%22%7CinRoom%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1ef96628-3658-42b2-8c50-39e988ffaae1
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
      - urn:ngsi-ld:entitymap:690bb5d3-0c95-4259-ad00-e8f85f07e350
      ngsild-results-count:
      - '8'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
