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
      - urn:ngsi-ld:entitymap:8b72bd53-0dc2-41ad-a1b9-efec59e8018b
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
        : \"instanceid:845d5ced-0061-4b12-b9c5-7ea2101d691b\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 1,\n    \"instanceId\" : \"instanceid:65272277-43a7-4c3a-a57f-11a6ec0cce5c\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 2,\n    \"instanceId\" : \"instanceid:b7112b18-094f-4f16-a8de-0afccf04ce35\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 3,\n    \"instanceId\" : \"instanceid:4ccaee8e-618f-4e82-9169-a666fdffc1e7\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:e4834f78-7a64-45a9-989c-7419d303de40\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:54fa83b4-8288-4c2d-8c0a-ea9027f3e2ff\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 6,\n    \"instanceId\" : \"instanceid:88193452-b3c5-434a-b918-ca8af216a841\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 7,\n    \"instanceId\" : \"instanceid:df759470-2efe-4f38-a679-b7437946c3ea\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 8,\n    \"instanceId\" : \"instanceid:a787b36f-62f9-4784-b474-24a99b091abd\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 9,\n    \"instanceId\" : \"instanceid:588bea16-655a-4e1a-894e-862869ada3e4\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 10,\n    \"instanceId\" : \"instanceid:3391498b-9d6d-4f65-8483-f6364075552f\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 11,\n    \"instanceId\" : \"instanceid:1dbbb89f-b1f9-4f34-aca2-dd7ea10d9e5f\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"heat\" : [ {\n
        \   \"type\" : \"Property\",\n    \"value\" : 71.5,\n    \"instanceId\" :
        \"instanceid:250b53b2-702a-4883-af9a-e193489ab543\",\n    \"observedAt\" :
        \"2026-06-14T00:20:00Z\",\n    \"unitCode\" : \"FAH\"\n  }, {\n    \"type\"
        : \"Property\",\n    \"value\" : 21,\n    \"instanceId\" : \"instanceid:db997078-acef-411d-bf09-52b2384cadf9\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\",\n    \"unitCode\" : \"CEL\"\n
        \ }, {\n    \"type\" : \"Property\",\n    \"value\" : 20,\n    \"instanceId\"
        : \"instanceid:7e69d499-51bd-4631-a25e-046f13c7f3c5\",\n    \"observedAt\"
        : \"2026-06-14T00:00:00Z\",\n    \"unitCode\" : \"CEL\"\n  } ],\n  \"state\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : \"off\",\n    \"instanceId\"
        : \"instanceid:4b9126fa-6830-4b3d-9ddc-c6ff0cf3144e\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : \"on\",\n    \"instanceId\" : \"instanceid:d3b916de-1f97-4b18-b419-3ffc4a92bdfb\",\n
        \   \"observedAt\" : \"2026-06-14T00:00:00Z\"\n  } ],\n  \"wind\" : [ {\n
        \   \"type\" : \"Property\",\n    \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n
        \   \"value\" : 15,\n    \"instanceId\" : \"instanceid:47d062cb-b0da-4d5a-b6fd-54dff62369a5\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 5,\n    \"instanceId\" : \"instanceid:57c8f5b6-87fe-4660-87f7-7fe72c5e5480\",\n
        \   \"observedAt\" : \"2026-06-14T00:50:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 4,\n    \"instanceId\" : \"instanceid:30bb09bc-c21e-4df0-9ba6-358a82e31a67\",\n
        \   \"observedAt\" : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 14,\n    \"instanceId\"
        : \"instanceid:82e210a5-f1e5-4928-b3e5-e53556be198a\",\n    \"observedAt\"
        : \"2026-06-14T00:40:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 13,\n    \"instanceId\" :
        \"instanceid:53a8028d-0c80-463e-ad18-1f39f133579d\",\n    \"observedAt\" :
        \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 3,\n    \"instanceId\" : \"instanceid:407b5974-0d56-4aae-b6d4-aeb5f7dbf734\",\n
        \   \"observedAt\" : \"2026-06-14T00:30:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 12,\n    \"instanceId\"
        : \"instanceid:8c9acb4c-880c-4433-832c-e66e59adf26a\",\n    \"observedAt\"
        : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 2,\n    \"instanceId\" : \"instanceid:e3ac7e71-5a96-4dbf-b398-7d4a8e187053\",\n
        \   \"observedAt\" : \"2026-06-14T00:20:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1,\n    \"instanceId\" : \"instanceid:65220981-7cdc-4893-8071-b04e1f6bf51b\",\n
        \   \"observedAt\" : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n
        \   \"datasetId\" : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 11,\n    \"instanceId\"
        : \"instanceid:07e79af7-9745-4237-aad0-cd3bdc028ce7\",\n    \"observedAt\"
        : \"2026-06-14T00:10:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"datasetId\"
        : \"urn:ngsi-ld:Dataset:mast\",\n    \"value\" : 10,\n    \"instanceId\" :
        \"instanceid:c51911ab-0721-4cd2-bce1-5930c2e82f7b\",\n    \"observedAt\" :
        \"2026-06-14T00:00:00Z\"\n  }, {\n    \"type\" : \"Property\",\n    \"value\"
        : 0,\n    \"instanceId\" : \"instanceid:acc3babb-0659-49ef-9c9e-80c052fc8b6d\",\n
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
