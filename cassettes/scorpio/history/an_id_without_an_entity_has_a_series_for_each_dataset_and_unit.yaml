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
    status:
      code: 404
      message: Not Found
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
      string: "{\n  \"git\" : {\n    \"branch\" : \"development-quarkus\",\n    \"commit\"
        : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n      \"time\"
        : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\" :
        \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"6.18.44-fc-v5701\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n
        \   \"group\" : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-25T12:08:44.330493013Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '548'
      content-type:
      - application/json; charset=UTF-8
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:gone&limit=1000&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:337085fc-bb49-47d0-af63-637029b52f84
      ngsild-results-count:
      - '0'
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
        : \"instanceid:01a38492-e439-43a5-92a6-b4575a09419e\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"instanceId\" : \"instanceid:0778b158-5cae-40e4-8e2b-526b776a8404\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2,\n    \"instanceId\" : \"instanceid:c7bcb505-c9fe-4174-8b2b-6962ac330cad\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:34cb7a3f-6d9e-4e6c-8ae8-2524f2133bd7\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:fe162ea7-ac5b-4ff0-861a-4774069c77ea\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:12f474fc-db40-4737-ac9e-bed2b089d6c3\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 6,\n    \"instanceId\" : \"instanceid:579ea45d-c6d2-4311-9855-dbdfac17c101\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 7,\n    \"instanceId\" : \"instanceid:416cb4c4-c674-4e14-91d2-09528d514c7b\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 8,\n    \"instanceId\" : \"instanceid:365d498c-51b7-49f7-918d-4fb0e6747f1e\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9,\n    \"instanceId\" : \"instanceid:d26b5d85-45ff-4f36-820e-c65f87ad33a2\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 10,\n    \"instanceId\" : \"instanceid:9215371d-7e36-4e7d-8109-47d119dd9a03\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 11,\n    \"instanceId\" : \"instanceid:a37ac3f3-272f-4411-b8a5-dca7dbe643db\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"heat\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 71.5,\n    \"instanceId\" :
        \"instanceid:db0911f8-c4f2-4694-a386-314f2ae26aeb\",\n    \"observedAt\" :
        \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"FAH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 21,\n    \"instanceId\" : \"instanceid:9d91cb50-e35e-46a7-987d-dc2ab38cd716\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CEL\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:78a462df-5237-4aaa-994a-3f957c7d9fb8\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"CEL\"\n  } ],\n  \"state\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : \"off\",\n    \"instanceId\"
        : \"instanceid:9b8c33de-9e89-4e92-9741-a635864bf7fa\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : \"on\",\n    \"instanceId\" : \"instanceid:69bf9014-dfdb-41eb-a2be-83d9d9f6c106\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"wind\" : [ {\n
        \   \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 15,\n    \"instanceId\" : \"instanceid:df6dba48-22d1-44da-a4d7-d01125612449\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:72bf8eac-848d-4872-a1fc-478858f1e90e\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:f4737ba3-1501-4646-ac7c-d655b4f9c56b\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 14,\n    \"instanceId\"
        : \"instanceid:241ef3c6-ce5a-4778-b5f3-7dcca13ff6eb\",\n    \"observedAt\"
        : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 13,\n    \"instanceId\" :
        \"instanceid:b0ced367-de57-428c-b05a-80c656970d5a\",\n    \"observedAt\" :
        \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"instanceId\" : \"instanceid:9e7098d8-18a3-4721-95ce-01ea2ff97a07\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 12,\n    \"instanceId\"
        : \"instanceid:1643afc9-768f-4d79-9a5c-217d28034cde\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 2,\n    \"instanceId\" : \"instanceid:bd68679f-93e0-4c4f-a909-3d5182922c59\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:b381f6ea-2696-4154-ae53-83ef3b9f5384\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:d7868d44-976d-4195-b8b3-83bfbd065ac8\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 10,\n    \"instanceId\" :
        \"instanceid:6392174e-04ec-4abc-ae98-eb1d4c8e8dcd\",\n    \"observedAt\" :
        \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 0,\n    \"instanceId\" : \"instanceid:18992cf2-7573-483e-89b7-0e552c49dd59\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '5247'
      content-type:
      - application/ld+json
    status:
      code: 200
      message: OK
version: 1
