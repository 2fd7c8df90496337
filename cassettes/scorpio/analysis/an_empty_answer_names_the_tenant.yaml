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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Nothing&limit=20&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d9b67b9b-9f00-48f8-b25a-eb51487cc3e9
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Nothing&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6871e303-c63f-4e1d-9b0f-8d6790c7c7d9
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Building\", \"Room\", \"Sensor\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '255'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&q=%28floor%3D%3D99.00000000000001..1.7976931348623157e308%7Cfloor%21%3D-:..1.7976931348623157e308%7Cfloor~%3D.:%29&limit=100&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0e7345e7-a5f0-4dd9-8aaa-74e064fd1e69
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
      - contract_analysis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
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
        ]\n} ]"
    headers:
      content-length:
      - '2352'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7592607f-1732-4697-9c75-6d2bd39fe90d
      ngsild-results-count:
      - '5'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-73229362\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Building\", \"Room\", \"Sensor\"
        ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '255'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
