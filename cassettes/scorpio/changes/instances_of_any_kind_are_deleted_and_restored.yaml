interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"area\" : [ {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 1.5, 2.5 ]\n    }\n
        \ }, {\n    \"type\" : \"GeoProperty\",\n    \"datasetId\" : \"urn:probe:a\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        3.5, 4.5 ]\n    }\n  } ],\n  \"owner\" : [ {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:a:1\"\n  }, {\n    \"type\" : \"Relationship\",\n    \"datasetId\"
        : \"urn:probe:a\",\n    \"object\" : \"urn:a:2\"\n  } ]\n}"
    headers:
      content-length:
      - '728'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:762fe6e4-af9a-4319-83ec-f0b546cb73b0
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"area\" : [ {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 1.5, 2.5 ]\n    }\n
        \ }, {\n    \"type\" : \"GeoProperty\",\n    \"datasetId\" : \"urn:probe:a\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        3.5, 4.5 ]\n    }\n  } ],\n  \"owner\" : [ {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:a:1\"\n  }, {\n    \"type\" : \"Relationship\",\n    \"datasetId\"
        : \"urn:probe:a\",\n    \"object\" : \"urn:a:2\"\n  } ],\n  \"@context\" :
        [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '854'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:edd65485-342e-4543-8731-69ef5c8aadb4
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"area\" : [ {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n
        \     \"type\" : \"Point\",\n      \"coordinates\" : [ 1.5, 2.5 ]\n    }\n
        \ }, {\n    \"type\" : \"GeoProperty\",\n    \"datasetId\" : \"urn:probe:a\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        3.5, 4.5 ]\n    }\n  } ],\n  \"owner\" : [ {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:a:1\"\n  }, {\n    \"type\" : \"Relationship\",\n    \"datasetId\"
        : \"urn:probe:a\",\n    \"object\" : \"urn:a:2\"\n  } ],\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '893'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bb0a6834-9e17-4785-bda3-61604937c06e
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=area
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"area\"
        : [ {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\"
        : \"Point\",\n      \"coordinates\" : [ 1.5, 2.5 ]\n    }\n  }, {\n    \"type\"
        : \"GeoProperty\",\n    \"datasetId\" : \"urn:probe:a\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 3.5, 4.5 ]\n    }\n
        \ } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '459'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f98327b3-e887-4580-829c-e015a12a1ed2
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1?attrs=owner
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"owner\"
        : [ {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:a:1\"\n  },
        {\n    \"type\" : \"Relationship\",\n    \"datasetId\" : \"urn:probe:a\",\n
        \   \"object\" : \"urn:a:2\"\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '350'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c9225bcc-f10e-46a6-a811-8d1b8cde8733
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
      - contract_changes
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
    body: '{"area":{"type":"GeoProperty","value":{"type":"Point","coordinates":[1.5,2.5]}}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/area
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: '{"owner":{"type":"Relationship","object":"urn:a:1"}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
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
      - contract_changes
    method: DELETE
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs/owner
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '403'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bc297d94-d5a9-43ac-8109-9c6399063ecb
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '442'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c224e7ee-33c8-43b2-b2d6-4f58cf588a3f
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1656063130\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Building\", \"Room\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '246'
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  }\n}"
    headers:
      content-length:
      - '277'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d0f357d3-f1d1-48b5-929a-95d804d70f12
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '442'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ebe03c3e-d6c7-4e12-bf6e-51ad08856d20
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_changes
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
    body: '{"area":[{"type":"GeoProperty","value":{"type":"Point","coordinates":[1.5,2.5]}},{"type":"GeoProperty","datasetId":"urn:probe:a","value":{"type":"Point","coordinates":[3.5,4.5]}}],"owner":[{"type":"Relationship","object":"urn:a:1"},{"type":"Relationship","datasetId":"urn:probe:a","object":"urn:a:2"}]}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_changes
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1/attrs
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
      ngsild-tenant:
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Ac1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#floor\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 1\n  },\n  \"https://campus.example/ns#temperature\" : {\n
        \   \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" : \"Property\",\n
        \     \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\" : \"CEL\"\n
        \ },\n  \"area\" : [ {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n
        \     \"type\" : \"Point\",\n      \"coordinates\" : [ 1.5, 2.5 ]\n    }\n
        \ }, {\n    \"type\" : \"GeoProperty\",\n    \"datasetId\" : \"urn:probe:a\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        3.5, 4.5 ]\n    }\n  } ],\n  \"owner\" : [ {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:a:1\"\n  }, {\n    \"type\" : \"Relationship\",\n    \"datasetId\"
        : \"urn:probe:a\",\n    \"object\" : \"urn:a:2\"\n  } ],\n  \"@context\" :
        [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '893'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:431a56fb-6b16-481f-bf70-dadf1a15b19d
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
      - contract_changes
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:c1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:c1\",\n  \"type\" : \"Room\",\n  \"floor\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"accuracy\" : {\n      \"type\" :
        \"Property\",\n      \"value\" : 0.5\n    },\n    \"value\" : 21,\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"area\" : [ {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 1.5, 2.5 ]\n    }\n
        \ }, {\n    \"type\" : \"GeoProperty\",\n    \"datasetId\" : \"urn:probe:a\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        3.5, 4.5 ]\n    }\n  } ],\n  \"owner\" : [ {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:a:1\"\n  }, {\n    \"type\" : \"Relationship\",\n    \"datasetId\"
        : \"urn:probe:a\",\n    \"object\" : \"urn:a:2\"\n  } ]\n}"
    headers:
      content-length:
      - '728'
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8f87fd44-3cd8-415b-802f-c3efa02d643c
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
