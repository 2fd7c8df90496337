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
      string: '{"id":"urn:ngsi-ld:EntityTypeList:051539cb-8b52-4efc-8cc2-343c74247d3f","type":"EntityTypeList","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","typeList":["Station"]}'
    headers:
      content-length:
      - '197'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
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
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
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
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":2882472,"residentBytes":7806976},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '492'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?idPattern=.%2A&limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_history
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Station:a&pick=id,type,scope,createdAt,modifiedAt,no2&limit=1000&count=true&options=sysAttrs&local=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","createdAt":"2026-12-31T02:50:01.987Z","modifiedAt":"2026-12-31T02:50:01.987Z"}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_history
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2200-01-01T00:00:00Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:35b4a949-ca6b-47ae-a0fd-dcccf5bbd851","observedAt":"2026-06-14T09:10:00Z","unitCode":"GQ","value":55},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e01a50ce-3614-4afd-80c4-92f312645c55","observedAt":"2026-06-14T09:00:00Z","unitCode":"GQ","value":18},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:00011709-7a57-43b5-a5b0-2fe76758967a","observedAt":"2026-06-14T08:50:00Z","unitCode":"GQ","value":91},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:bafde8ec-63bc-435e-87da-a17bea710d1d","observedAt":"2026-06-14T08:40:00Z","unitCode":"GQ","value":54},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a15ccd7e-ff12-47da-a055-115568f1ee4b","observedAt":"2026-06-14T08:30:00Z","unitCode":"GQ","value":17},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9cbefb0b-0760-4c13-8879-7f9e5c4f846d","observedAt":"2026-06-14T08:20:00Z","unitCode":"GQ","value":90},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4fe04091-7009-4be0-b9e9-9470ef32674f","observedAt":"2026-06-14T08:10:00Z","unitCode":"GQ","value":53},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:08b480d4-e7d6-4aa6-befc-e4220f6b3f47","observedAt":"2026-06-14T08:00:00Z","unitCode":"GQ","value":16},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b925301a-f31d-4ff4-896d-2359086029c4","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2200-01-01T00:00:00Z-2026-06-14T07:50:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T07:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b925301a-f31d-4ff4-896d-2359086029c4","observedAt":"2026-06-14T07:50:00Z","unitCode":"GQ","value":89},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:607897bd-c0d9-4342-9d6b-780333b4d7ac","observedAt":"2026-06-14T07:40:00Z","unitCode":"GQ","value":52},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cd7184e5-c5df-4d81-9118-be00e3f3f944","observedAt":"2026-06-14T07:30:00Z","unitCode":"GQ","value":15},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f9db78ba-5a23-42e2-a883-586d6439e6d0","observedAt":"2026-06-14T07:20:00Z","unitCode":"GQ","value":88},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d6949f36-ace1-45b0-98a8-3eed07396bc9","observedAt":"2026-06-14T07:10:00Z","unitCode":"GQ","value":51},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:f1e204df-bb6c-427c-9fa8-94535f4a931c","observedAt":"2026-06-14T07:00:00Z","unitCode":"GQ","value":14},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a0fc02f0-cbfd-4d61-86e1-896fdb33c288","observedAt":"2026-06-14T06:50:00Z","unitCode":"GQ","value":87},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:430429e0-1f27-42c3-a2e7-c391497af0c2","observedAt":"2026-06-14T06:40:00Z","unitCode":"GQ","value":50},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9dd7d0a5-a06e-4eb5-b8a4-1f8f29d56b89","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2026-06-14T07:50:00.001Z-2026-06-14T06:30:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T06:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:9dd7d0a5-a06e-4eb5-b8a4-1f8f29d56b89","observedAt":"2026-06-14T06:30:00Z","unitCode":"GQ","value":13},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7635913a-9baa-464e-b60f-595f69b7c5f5","observedAt":"2026-06-14T06:20:00Z","unitCode":"GQ","value":86},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:8130c1b9-9020-4a53-8899-2ec2bd9c9800","observedAt":"2026-06-14T06:10:00Z","unitCode":"GQ","value":49},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c8a8a4db-357e-4c13-b482-bbaf2066ab12","observedAt":"2026-06-14T06:00:00Z","unitCode":"GQ","value":12},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:3455b954-91a0-4520-aadf-7c68399bbcde","observedAt":"2026-06-14T05:50:00Z","unitCode":"GQ","value":85},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:91f81166-68ac-456d-9ee9-6d9ca300cd41","observedAt":"2026-06-14T05:40:00Z","unitCode":"GQ","value":48},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:585226e0-01b5-4c31-9a30-e8358123db79","observedAt":"2026-06-14T05:30:00Z","unitCode":"GQ","value":11},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:56eb2a72-658e-4217-9676-ee89ce664857","observedAt":"2026-06-14T05:20:00Z","unitCode":"GQ","value":84},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7d45bbc0-7d6e-439d-bdde-7c2f8e0b4d15","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47}]}'
    headers:
      content-length:
      - '1537'
      content-range:
      - date-time 2026-06-14T06:30:00.001Z-2026-06-14T05:10:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T05:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7d45bbc0-7d6e-439d-bdde-7c2f8e0b4d15","observedAt":"2026-06-14T05:10:00Z","unitCode":"GQ","value":47},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4ec67ce5-b1af-4f3b-8330-8b52dff5dc4b","observedAt":"2026-06-14T05:00:00Z","unitCode":"GQ","value":10},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7c3e1185-2f41-455c-b6b0-f907240a3544","observedAt":"2026-06-14T04:50:00Z","unitCode":"GQ","value":83},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:0155949c-db37-4d30-9c65-abb28a5304bc","observedAt":"2026-06-14T04:40:00Z","unitCode":"GQ","value":46},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:830b329e-93f0-40e4-95bb-2d67cb8852a6","observedAt":"2026-06-14T04:30:00Z","unitCode":"GQ","value":9},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:568dd930-d119-45cd-87b7-8c18878f5c45","observedAt":"2026-06-14T04:20:00Z","unitCode":"GQ","value":82},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:45d3e448-bb0d-4173-a9b3-99059c9b340a","observedAt":"2026-06-14T04:10:00Z","unitCode":"GQ","value":45},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:642c9d48-f9e8-4f8e-965e-fefd1f8a2e35","observedAt":"2026-06-14T04:00:00Z","unitCode":"GQ","value":8},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b5cece64-7a2e-4bcf-895a-de88e37d3848","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81}]}'
    headers:
      content-length:
      - '1535'
      content-range:
      - date-time 2026-06-14T05:10:00.001Z-2026-06-14T03:50:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T03:50:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b5cece64-7a2e-4bcf-895a-de88e37d3848","observedAt":"2026-06-14T03:50:00Z","unitCode":"GQ","value":81},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:699a4aa6-ac15-4320-a2b1-2a430933f88e","observedAt":"2026-06-14T03:40:00Z","unitCode":"GQ","value":44},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:7f80b0e2-68ac-4b7f-9521-d117d7d2e99b","observedAt":"2026-06-14T03:30:00Z","unitCode":"GQ","value":7},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:1b544af8-c694-4b76-bb80-6b595c0b2697","observedAt":"2026-06-14T03:20:00Z","unitCode":"GQ","value":80},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b7de3b3-4a7d-4c7e-bc64-65574cc04482","observedAt":"2026-06-14T03:10:00Z","unitCode":"GQ","value":43},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6b6f407f-6d1b-4530-a942-9a0637c37a25","observedAt":"2026-06-14T03:00:00Z","unitCode":"GQ","value":6},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:c3d306f2-6e15-45f0-b609-e6e3e4f51c82","observedAt":"2026-06-14T02:50:00Z","unitCode":"GQ","value":79},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:a0853345-5d1f-425d-908e-c4c121dd61a1","observedAt":"2026-06-14T02:40:00Z","unitCode":"GQ","value":42},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6c46f4aa-3da5-4252-8b81-14a705c0d6e7","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T03:50:00.001Z-2026-06-14T02:30:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T02:30:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6c46f4aa-3da5-4252-8b81-14a705c0d6e7","observedAt":"2026-06-14T02:30:00Z","unitCode":"GQ","value":5},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:e4e04239-7849-46d5-b5b6-64b8e7fcaa98","observedAt":"2026-06-14T02:20:00Z","unitCode":"GQ","value":78},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:336fdb34-fc66-47a1-8239-03ee23a88708","observedAt":"2026-06-14T02:10:00Z","unitCode":"GQ","value":41},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:497c749a-2656-4bb2-90ea-6303729cb41b","observedAt":"2026-06-14T02:00:00Z","unitCode":"GQ","value":4},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:b88abfad-a331-4e0e-ad3f-98445f315b6a","observedAt":"2026-06-14T01:50:00Z","unitCode":"GQ","value":77},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4f85bf98-e29c-45b5-9fef-8ba8c631cb90","observedAt":"2026-06-14T01:40:00Z","unitCode":"GQ","value":40},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:12fd6856-2b64-4d45-88c1-fe3b01d6d0e0","observedAt":"2026-06-14T01:30:00Z","unitCode":"GQ","value":3},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:53440a45-fcea-4f1a-9bc8-bc69083a2db7","observedAt":"2026-06-14T01:20:00Z","unitCode":"GQ","value":76},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b8d2d5b-1876-4ae3-b91d-1a96e88942d3","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39}]}'
    headers:
      content-length:
      - '1534'
      content-range:
      - date-time 2026-06-14T02:30:00.001Z-2026-06-14T01:10:00Z/1000
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 206
      message: Partial Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_history
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/temporal/entities/urn%3Angsi-ld%3AStation%3Aa?attrs=no2&timeproperty=observedAt&timerel=before&timeAt=2026-06-14T01:10:00.001Z&lastN=1000
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Station:a","type":"Station","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","no2":[{"type":"Property","instanceId":"urn:ngsi-ld:Instance:4b8d2d5b-1876-4ae3-b91d-1a96e88942d3","observedAt":"2026-06-14T01:10:00Z","unitCode":"GQ","value":39},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d5893a47-e097-4d2a-b481-abd00135a9bf","observedAt":"2026-06-14T01:00:00Z","unitCode":"GQ","value":2},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:911bd30e-0cb5-4932-8478-15248411c4e9","observedAt":"2026-06-14T00:50:00Z","unitCode":"GQ","value":75},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:d2b90055-ac8c-4668-8024-593b25c6e991","observedAt":"2026-06-14T00:40:00Z","unitCode":"GQ","value":38},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ff240239-4c19-4298-bab8-bc510357aa3c","observedAt":"2026-06-14T00:30:00Z","unitCode":"GQ","value":1},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:6de6ceb5-7199-4114-9411-a34cb1f2af56","observedAt":"2026-06-14T00:20:00Z","unitCode":"GQ","value":74},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:ef6627e8-8981-4563-bbf7-c7cb02e9296b","observedAt":"2026-06-14T00:10:00Z","unitCode":"GQ","value":37},{"type":"Property","instanceId":"urn:ngsi-ld:Instance:cb873489-23ca-4d7c-b36a-e22c6513fede","observedAt":"2026-06-14T00:00:00Z","unitCode":"GQ","value":0}]}'
    headers:
      content-length:
      - '1378'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_history
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
