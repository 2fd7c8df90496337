interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-31T02:14:40.845343478Z\",\n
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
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
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:709c741b-5a39-4b73-8082-f2ebea85f5d8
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=modifiedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=2&options=sysAttrs
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:gone\",\n  \"type\" : \"Station\",\n
        \ \"createdAt\" : \"2026-12-31T02:48:50.828000Z\",\n  \"burst\" : [ {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-31T02:48:50.828000Z\",\n    \"value\"
        : 0,\n    \"instanceId\" : \"instanceid:45717956-ddf3-4076-81aa-9b1487f4b7bc\",\n
        \   \"modifiedAt\" : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"value\" : 1,\n    \"instanceId\"
        : \"instanceid:e6290e74-b69a-4094-b509-f8dd1d6c0fb3\",\n    \"modifiedAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\" : \"2026-06-14T00:00:00Z\"\n
        \ } ],\n  \"heat\" : [ {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:0375a44c-9ba3-4f8e-a708-c0ee974d4e9c\",\n    \"modifiedAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\" : \"2026-06-14T00:00:00Z\",\n
        \   \"unitCode\" : \"CEL\"\n  }, {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"value\" : 21,\n    \"instanceId\"
        : \"instanceid:8476d43b-1ce6-4a0a-934a-a7abcd6ac1a6\",\n    \"modifiedAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\" : \"2026-06-14T00:10:00Z\",\n
        \   \"unitCode\" : \"CEL\"\n  } ],\n  \"state\" : [ {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-31T02:48:50.828000Z\",\n    \"value\" : \"on\",\n
        \   \"instanceId\" : \"instanceid:9e08fd0a-49ca-4c57-9b35-e980d8e983e8\",\n
        \   \"modifiedAt\" : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"value\" : \"off\",\n    \"instanceId\"
        : \"instanceid:8322d6f7-6e8f-43a8-9e13-4a12932cbbc4\",\n    \"modifiedAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\" : \"2026-06-14T00:10:00Z\"\n
        \ } ],\n  \"wind\" : [ {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"value\" : 0,\n    \"instanceId\"
        : \"instanceid:6cd9a52c-fd53-4b54-9b5e-0939db1df6ca\",\n    \"modifiedAt\"
        : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\" : \"2026-06-14T00:00:00Z\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-31T02:48:50.828000Z\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:1098c2d9-3285-4acb-8bb9-14164863fa0f\",\n
        \   \"modifiedAt\" : \"2026-12-31T02:48:50.828000Z\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  } ],\n  \"modifiedAt\" : \"2026-12-31T02:48:50.828000Z\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '2442'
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
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Agone?timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Station:gone\",\n  \"type\" : \"Station\",\n
        \ \"burst\" : [ {\n    \"type\" : \"Property\",\n    \"value\" : 0,\n    \"instanceId\"
        : \"instanceid:45717956-ddf3-4076-81aa-9b1487f4b7bc\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"instanceId\" : \"instanceid:e6290e74-b69a-4094-b509-f8dd1d6c0fb3\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2,\n    \"instanceId\" : \"instanceid:c92bdb3b-eacc-4538-a472-faf54c7b2e34\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:2abb048a-2cef-49db-9d90-4b6583289cf7\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:f69a0143-e14e-4a86-93cd-fdb77aa66afb\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:7b00c078-4461-4161-92d3-0f52a0650a5f\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 6,\n    \"instanceId\" : \"instanceid:9c9c36c4-c143-4baa-be1e-ad06450ac085\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 7,\n    \"instanceId\" : \"instanceid:9c7088a4-6a12-4e38-ad18-bbae21f9e433\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 8,\n    \"instanceId\" : \"instanceid:f76d7cbc-98ea-4fbf-8616-94ff7b581f84\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9,\n    \"instanceId\" : \"instanceid:625832ed-09f7-4310-a5a1-3ee61d5acda1\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 10,\n    \"instanceId\" : \"instanceid:57631e22-7c97-4d07-ae7c-6c755d312522\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 11,\n    \"instanceId\" : \"instanceid:4c00cb99-adb4-4d25-a2e6-6de04f510386\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"heat\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 71.5,\n    \"instanceId\" :
        \"instanceid:2714dc97-4c59-4998-bd43-bbd189f486f8\",\n    \"observedAt\" :
        \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"FAH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 21,\n    \"instanceId\" : \"instanceid:8476d43b-1ce6-4a0a-934a-a7abcd6ac1a6\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CEL\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:0375a44c-9ba3-4f8e-a708-c0ee974d4e9c\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"CEL\"\n  } ],\n  \"state\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : \"off\",\n    \"instanceId\"
        : \"instanceid:8322d6f7-6e8f-43a8-9e13-4a12932cbbc4\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : \"on\",\n    \"instanceId\" : \"instanceid:9e08fd0a-49ca-4c57-9b35-e980d8e983e8\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"wind\" : [ {\n
        \   \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 15,\n    \"instanceId\" : \"instanceid:fb8ba21a-e103-4b61-b4f2-0d33d51729b7\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:28ae1e12-2a53-45d8-9806-e4fec4563d8c\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:3ff2e90f-8585-4dda-902e-61f5338beb6f\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 14,\n    \"instanceId\"
        : \"instanceid:13d3e891-9af0-4028-b2e5-1ae7cbaa6cf3\",\n    \"observedAt\"
        : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 13,\n    \"instanceId\" :
        \"instanceid:1c0796de-0207-4810-9893-10fb783cf4c3\",\n    \"observedAt\" :
        \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"instanceId\" : \"instanceid:b801e9ed-7497-4425-acb9-8952728cd41c\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 12,\n    \"instanceId\"
        : \"instanceid:a004593f-bcd3-4510-b5d6-3aa5edfe7bd1\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 2,\n    \"instanceId\" : \"instanceid:40654627-a1ac-43fc-80ca-413c5f8adbbb\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:1098c2d9-3285-4acb-8bb9-14164863fa0f\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:2ad08453-2148-4383-b9c6-325e5cd9a3fb\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 10,\n    \"instanceId\" :
        \"instanceid:1e0b29bd-7875-4eb5-98b6-e5608872e5b0\",\n    \"observedAt\" :
        \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 0,\n    \"instanceId\" : \"instanceid:6cd9a52c-fd53-4b54-9b5e-0939db1df6ca\",\n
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
