interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:61780214\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\" ],\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:61780214\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Station\" ],\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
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
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:abfdca2c-b3e3-4ec8-a7ef-232d2c15b3c3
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:gone\",\n  \"type\" : \"Station\",\n
        \ \"burst\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 0,\n    \"instanceId\"
        : \"instanceid:10402c8e-f92f-431e-9cc1-e4e14bfb13e7\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"instanceId\" : \"instanceid:85755c65-d8bb-4148-8bf4-ea28258d18d6\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2,\n    \"instanceId\" : \"instanceid:e4e6f22b-c0b7-4cce-a286-9c0d5d151129\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:4e3454fc-c595-4815-8eb0-ef8c359e0337\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:ecff74e1-37e1-4c12-bf1e-dc7e1c2e2e94\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:87507a2e-8f1c-4720-b057-fd2d995249bd\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 6,\n    \"instanceId\" : \"instanceid:5ff6971f-7d25-4423-8871-c4d469a13bfe\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 7,\n    \"instanceId\" : \"instanceid:c52c7ec5-770f-495b-80e2-fbe5cff903d2\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 8,\n    \"instanceId\" : \"instanceid:33c38196-9915-4cf2-a25b-145b59e1ad28\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9,\n    \"instanceId\" : \"instanceid:9c36858f-0bfa-44be-967f-1c51ff97f9c8\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 10,\n    \"instanceId\" : \"instanceid:9afd1322-fc8a-418d-a887-880e74c752fd\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 11,\n    \"instanceId\" : \"instanceid:be05fb06-dd6d-42e2-ac72-319a128fbcc9\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"heat\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 71.5,\n    \"instanceId\" :
        \"instanceid:11a6fa1e-75d3-439b-b141-8c400e23709e\",\n    \"observedAt\" :
        \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"FAH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 21,\n    \"instanceId\" : \"instanceid:1ae9a874-2cda-4952-8349-90144c7367bf\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CEL\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:f7ebed19-f8ea-46cc-91d2-5f5a1403a61b\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"CEL\"\n  } ],\n  \"state\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : \"off\",\n    \"instanceId\"
        : \"instanceid:3b3c2766-e139-4c0c-ad2f-191574fce30c\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : \"on\",\n    \"instanceId\" : \"instanceid:b19f7cff-bb6b-406d-acce-117f5e556729\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"wind\" : [ {\n
        \   \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 15,\n    \"instanceId\" : \"instanceid:0002c77e-3e64-4fa4-9396-efeda330f11a\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:fbab12a2-30a5-404c-b5df-e96243edeffa\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:6f977447-69cb-4027-936f-da5ddfb0caa0\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 14,\n    \"instanceId\"
        : \"instanceid:5bcf5115-0bf8-486f-9057-7a92ebdaba86\",\n    \"observedAt\"
        : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 13,\n    \"instanceId\" :
        \"instanceid:ef4c24ff-ab52-4849-978c-49d1c6bc0a06\",\n    \"observedAt\" :
        \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"instanceId\" : \"instanceid:3c3c99bb-3a31-4ba7-8977-fca7efa09426\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 12,\n    \"instanceId\"
        : \"instanceid:69836aeb-856a-4595-9954-e3aaa20a05bf\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 2,\n    \"instanceId\" : \"instanceid:1006c498-188e-4d8d-85aa-db468897de9e\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:cf0f6d12-27fc-409b-b888-e81b8daa3950\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:6b12b467-b908-4a6b-87b1-174435c76292\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 10,\n    \"instanceId\" :
        \"instanceid:78ac7851-d27b-4c50-be38-9312724beaaf\",\n    \"observedAt\" :
        \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 0,\n    \"instanceId\" : \"instanceid:ba18c24c-e611-4762-8014-81a79090aaba\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '5247'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
