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
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Payslip:1,urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3,urn:ngsi-ld:Box:4,urn:ngsi-ld:Box:5,urn:ngsi-ld:Box:6,urn:ngsi-ld:Box:7,urn:ngsi-ld:Box:8,urn:ngsi-ld:Box:9,urn:ngsi-ld:Box:10,urn:ngsi-ld:Box:11,urn:ngsi-ld:Box:12,urn:ngsi-ld:Box:13,urn:ngsi-ld:Box:14,urn:ngsi-ld:Box:15,urn:ngsi-ld:Box:16,urn:ngsi-ld:Box:17,urn:ngsi-ld:Box:18,urn:ngsi-ld:Box:19,urn:ngsi-ld:Box:20&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"c\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '706'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:726fc1e7-7b52-42d0-8a4f-11e3610813c1
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:21,urn:ngsi-ld:Box:22,urn:ngsi-ld:Box:23,urn:ngsi-ld:Box:24,urn:ngsi-ld:Box:25,urn:ngsi-ld:Box:26,urn:ngsi-ld:Box:27,urn:ngsi-ld:Box:28,urn:ngsi-ld:Box:29,urn:ngsi-ld:Box:30,urn:ngsi-ld:Box:31,urn:ngsi-ld:Box:32,urn:ngsi-ld:Box:33,urn:ngsi-ld:Box:34,urn:ngsi-ld:Box:35,urn:ngsi-ld:Box:36,urn:ngsi-ld:Box:37,urn:ngsi-ld:Box:38,urn:ngsi-ld:Box:39,urn:ngsi-ld:Box:40&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b11e2834-5f91-4e1c-a4b8-f3cc0720a0ab
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:41,urn:ngsi-ld:Box:42,urn:ngsi-ld:Box:43,urn:ngsi-ld:Box:44,urn:ngsi-ld:Box:45,urn:ngsi-ld:Box:46,urn:ngsi-ld:Box:47,urn:ngsi-ld:Box:48,urn:ngsi-ld:Box:49,urn:ngsi-ld:Box:50,urn:ngsi-ld:Box:51,urn:ngsi-ld:Box:52,urn:ngsi-ld:Box:53,urn:ngsi-ld:Box:54,urn:ngsi-ld:Box:55,urn:ngsi-ld:Box:56,urn:ngsi-ld:Box:57,urn:ngsi-ld:Box:58,urn:ngsi-ld:Box:59,urn:ngsi-ld:Box:60&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:676a454d-f424-46fd-ac1a-a6a28ba6985f
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:61,urn:ngsi-ld:Box:62,urn:ngsi-ld:Box:63,urn:ngsi-ld:Box:64,urn:ngsi-ld:Box:65,urn:ngsi-ld:Box:66,urn:ngsi-ld:Box:67,urn:ngsi-ld:Box:68,urn:ngsi-ld:Box:69,urn:ngsi-ld:Box:70,urn:ngsi-ld:Box:71,urn:ngsi-ld:Box:72,urn:ngsi-ld:Box:73,urn:ngsi-ld:Box:74,urn:ngsi-ld:Box:75,urn:ngsi-ld:Box:76,urn:ngsi-ld:Box:77,urn:ngsi-ld:Box:78,urn:ngsi-ld:Box:79,urn:ngsi-ld:Box:80&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:97d9e9a4-8f7d-4e5d-97f8-714ff5e28a2a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:81,urn:ngsi-ld:Box:82,urn:ngsi-ld:Box:83,urn:ngsi-ld:Box:84,urn:ngsi-ld:Box:85,urn:ngsi-ld:Box:86,urn:ngsi-ld:Box:87,urn:ngsi-ld:Box:88,urn:ngsi-ld:Box:89,urn:ngsi-ld:Box:90,urn:ngsi-ld:Box:91,urn:ngsi-ld:Box:92,urn:ngsi-ld:Box:93,urn:ngsi-ld:Box:94,urn:ngsi-ld:Box:95,urn:ngsi-ld:Box:96,urn:ngsi-ld:Box:97,urn:ngsi-ld:Box:98,urn:ngsi-ld:Box:99,urn:ngsi-ld:Box:100&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fabad5af-db7a-4e9e-a3a6-4d9380eda77e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:101,urn:ngsi-ld:Box:102,urn:ngsi-ld:Box:103,urn:ngsi-ld:Box:104,urn:ngsi-ld:Box:105,urn:ngsi-ld:Box:106,urn:ngsi-ld:Box:107,urn:ngsi-ld:Box:108,urn:ngsi-ld:Box:109,urn:ngsi-ld:Box:110,urn:ngsi-ld:Box:111,urn:ngsi-ld:Box:112,urn:ngsi-ld:Box:113,urn:ngsi-ld:Box:114,urn:ngsi-ld:Box:115,urn:ngsi-ld:Box:116,urn:ngsi-ld:Box:117,urn:ngsi-ld:Box:118,urn:ngsi-ld:Box:119,urn:ngsi-ld:Box:120&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:544d46b2-9c50-4094-9528-f5100bc9cc08
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:121,urn:ngsi-ld:Box:122,urn:ngsi-ld:Box:123,urn:ngsi-ld:Box:124,urn:ngsi-ld:Box:125,urn:ngsi-ld:Box:126,urn:ngsi-ld:Box:127,urn:ngsi-ld:Box:128,urn:ngsi-ld:Box:129,urn:ngsi-ld:Box:130,urn:ngsi-ld:Box:131,urn:ngsi-ld:Box:132,urn:ngsi-ld:Box:133,urn:ngsi-ld:Box:134,urn:ngsi-ld:Box:135,urn:ngsi-ld:Box:136,urn:ngsi-ld:Box:137,urn:ngsi-ld:Box:138,urn:ngsi-ld:Box:139,urn:ngsi-ld:Box:140&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e7b74bb6-ae70-4a5f-8594-eb200d9331ac
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:141,urn:ngsi-ld:Box:142,urn:ngsi-ld:Box:143,urn:ngsi-ld:Box:144,urn:ngsi-ld:Box:145,urn:ngsi-ld:Box:146,urn:ngsi-ld:Box:147,urn:ngsi-ld:Box:148,urn:ngsi-ld:Box:149,urn:ngsi-ld:Box:150,urn:ngsi-ld:Box:151,urn:ngsi-ld:Box:152,urn:ngsi-ld:Box:153,urn:ngsi-ld:Box:154,urn:ngsi-ld:Box:155,urn:ngsi-ld:Box:156,urn:ngsi-ld:Box:157,urn:ngsi-ld:Box:158,urn:ngsi-ld:Box:159,urn:ngsi-ld:Box:160&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d48ffb6e-fcfc-4474-9180-f599088c8eba
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:161,urn:ngsi-ld:Box:162,urn:ngsi-ld:Box:163,urn:ngsi-ld:Box:164,urn:ngsi-ld:Box:165,urn:ngsi-ld:Box:166,urn:ngsi-ld:Box:167,urn:ngsi-ld:Box:168,urn:ngsi-ld:Box:169,urn:ngsi-ld:Box:170,urn:ngsi-ld:Box:171,urn:ngsi-ld:Box:172,urn:ngsi-ld:Box:173,urn:ngsi-ld:Box:174,urn:ngsi-ld:Box:175&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19&limit=20
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:28ff8ec0-ac4e-4a74-9e5b-ec18e4ee7b1a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:3&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"holder\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Payslip:1\"\n
        \ },\n  \"label\" : {\n    \"type\" : \"Property\",\n    \"kg\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : 48213\n    },\n    \"note\" : {\n      \"type\"
        : \"Property\",\n      \"value\" : \"n\"\n    },\n    \"value\" : \"b\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"label\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"c\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '706'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5702f250-0769-435d-9f77-3bc534e9180a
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_access
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:176,urn:ngsi-ld:Box:177,urn:ngsi-ld:Box:178,urn:ngsi-ld:Box:179,urn:ngsi-ld:Box:180,urn:ngsi-ld:Box:181,urn:ngsi-ld:Box:182,urn:ngsi-ld:Box:183,urn:ngsi-ld:Box:184,urn:ngsi-ld:Box:185,urn:ngsi-ld:Box:186,urn:ngsi-ld:Box:187,urn:ngsi-ld:Box:188,urn:ngsi-ld:Box:189,urn:ngsi-ld:Box:190,urn:ngsi-ld:Box:191,urn:ngsi-ld:Box:192,urn:ngsi-ld:Box:193,urn:ngsi-ld:Box:194,urn:ngsi-ld:Box:195,urn:ngsi-ld:Box:196,urn:ngsi-ld:Box:197,urn:ngsi-ld:Box:198,urn:ngsi-ld:Box:199&limit=1000&count=true&type=Box,https:%2F%2Fdepot.example%2Fns%23Kind0,https:%2F%2Fdepot.example%2Fns%23Kind1,https:%2F%2Fdepot.example%2Fns%23Kind2,https:%2F%2Fdepot.example%2Fns%23Kind3,https:%2F%2Fdepot.example%2Fns%23Kind4,https:%2F%2Fdepot.example%2Fns%23Kind5,https:%2F%2Fdepot.example%2Fns%23Kind6,https:%2F%2Fdepot.example%2Fns%23Kind7,https:%2F%2Fdepot.example%2Fns%23Kind8,https:%2F%2Fdepot.example%2Fns%23Kind9,https:%2F%2Fdepot.example%2Fns%23Kind10,https:%2F%2Fdepot.example%2Fns%23Kind11,https:%2F%2Fdepot.example%2Fns%23Kind12,https:%2F%2Fdepot.example%2Fns%23Kind13,https:%2F%2Fdepot.example%2Fns%23Kind14,https:%2F%2Fdepot.example%2Fns%23Kind15,https:%2F%2Fdepot.example%2Fns%23Kind16,https:%2F%2Fdepot.example%2Fns%23Kind17,https:%2F%2Fdepot.example%2Fns%23Kind18,https:%2F%2Fdepot.example%2Fns%23Kind19
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1e470412-7208-473a-bb6c-1eeefb292e20
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
