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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53111\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '456'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d11d63e2-370f-4cd5-a8bd-8db71a9556de
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"town\" : \"Bonn\",\n      \"zip\" : \"53111\"\n
        \   }\n  },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:44aaa338-a1a3-478f-8f64-2d32d913b67b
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23address
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53111\"\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '292'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9d865d5a-dc5e-4d37-a572-283fd75eefb4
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23temperature
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '343'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:39a73c25-cad6-48e0-b1bc-c13c88549fb7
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"address":{"type":"Property","value":{"town":"Bonn","zip":"53113"}},"temperature":{"type":"Property","accuracy":{"type":"Property","value":0.5},"value":22,"unitCode":"CEL"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53113\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 22,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '456'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e40522f2-f682-499a-801d-c504d621ae9c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#address\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"town\" : \"Bonn\",\n      \"zip\" : \"53113\"\n
        \   }\n  },\n  \"https://campus.example/ns#temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 22,\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '495'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f9e6ee46-b1ce-4e00-8e50-1dd553e15191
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"town\" : \"Bonn\",\n
        \     \"zip\" : \"53113\"\n    }\n  },\n  \"temperature\" : {\n    \"type\"
        : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n      \"value\"
        : 0.5\n    },\n    \"value\" : 22,\n    \"unitCode\" : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '330'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:34034a82-df82-49c5-b4a3-7446998748e6
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
