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
      - urn:ngsi-ld:entitymap:d6d7a1d8-8127-4928-af08-d6a5bdb8773c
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
      - urn:ngsi-ld:entitymap:31fb5e77-3028-4477-baf7-3da611402a75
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2,urn:ngsi-ld:Room:3&limit=1000&count=true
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
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1641'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5bc7baff-d316-405b-b35a-e8f3a1e5fc01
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
      - urn:ngsi-ld:entitymap:20ece282-b2b2-4f51-8b5e-44f7dae34a5c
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
      - urn:ngsi-ld:entitymap:48a7dea8-4f31-4d4e-82fc-ad6113ed7e10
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
      - urn:ngsi-ld:entitymap:df52b934-3f72-4d4b-8659-a243fdc10e55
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inBuilding,inRoom&q=%28%28inBuilding%3D%3D%22urn:ngsi-ld:Building:hall%22%7CinBuilding%21%3D-:..%F4%8F%BF%BF%29%7C%28inRoom%3D%3D%22urn:ngsi-ld:Building:hall%22%7CinRoom%21%3D-:..%F4%8F%BF%BF%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '830'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b7ad4339-6266-4893-9642-5a8704051e19
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2,urn:ngsi-ld:Room:3&limit=1000&count=true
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
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1641'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8da54ae8-11e5-4db6-a535-0180c6accbad
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inBuilding,inRoom&q=%28%28%28inBuilding%3D%3D%22urn:ngsi-ld:Room:1%22%7CinBuilding%3D%3D%22urn:ngsi-ld:Room:2%22%7CinBuilding%3D%3D%22urn:ngsi-ld:Room:3%22%29%7CinBuilding%21%3D-:..%F4%8F%BF%BF%29%7C%28%28inRoom%3D%3D%22urn:ngsi-ld:Room:1%22%7CinRoom%3D%3D%22urn:ngsi-ld:Room:2%22%7CinRoom%3D%3D%22urn:ngsi-ld:Room:3%22%29%7CinRoom%21%3D-:..%F4%8F%BF%BF%29%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:0f7b4d0b-d17a-4f75-a7e6-20c96fc5d6e3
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
      - urn:ngsi-ld:entitymap:e80f07f4-f73c-47e9-9498-741d52cac73a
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:gone&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:eb3ab6b2-dfa2-4dc9-9a1b-6d20bfeef808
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
      - urn:ngsi-ld:entitymap:b2a2d363-9ef0-439f-99d9-e697ca8877dc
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:5&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:gone\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '278'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:15e0b78f-2dd3-4192-8f52-638c55c5e2ce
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:annex&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"K\xF6ln\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"annex\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '350'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f3089585-c28e-474f-a831-6b42149b3bdb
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inBuildings&q=%28inBuildings%3D%3D%22urn:ngsi-ld:Building:annex%22%7CinBuildings%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:16cb6953-150c-47a8-b8c7-76731885eecb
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
      - urn:ngsi-ld:entitymap:8e6996a1-4694-4089-b952-2b61a1d73bef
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Building:annex&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Building:annex\",\n  \"type\" : \"Building\",\n
        \ \"address\" : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\"
        : \"K\xF6ln\"\n    }\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"annex\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '350'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:57bf1db8-ccff-4b69-b0ec-e44907d9071e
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?pick=id,type,scope,inBuilding&q=%28inBuilding%3D%3D%22urn:ngsi-ld:Building:annex%22%7CinBuilding%21%3D-:..%F4%8F%BF%BF%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '279'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:69b2f4ed-92bc-4525-a473-d3bdd3b4a17e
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:4&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"ground\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:annex\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '437'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7b238bad-987c-44ac-8fb7-a72b1c568f53
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
