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
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \   \"value\" : 19,\n    \"modifiedAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \ \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.5, 52 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:24.221000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:24.221000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"createdAt\"
        : \"2026-12-29T04:52:24.499000Z\",\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:24.499000Z\",\n    \"value\" : {\n
        \     \"type\" : \"Polygon\",\n      \"coordinates\" : [ [ [ 7, 50 ], [ 7,
        51 ], [ 8, 51 ], [ 7, 50 ] ] ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:24.499000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:24.499000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"createdAt\"
        : \"2026-12-29T04:52:24.512000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:52:24.512000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1516'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a31c2f62-467c-4c2f-856d-35bba5ac7d95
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
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:473860782\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Room\" ],\n  \"@context\" : [
        \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '233'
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
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=1000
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
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bb843d1c-ce61-4790-aa2e-3fbecf97bfd4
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
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&q=modifiedAt%3E2026-12-29T04:52:26Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9364b16b-f343-4c76-b497-4bde7ccf2ea8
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
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&q=modifiedAt%3E2026-12-29T04:52:13Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \   \"value\" : 19,\n    \"modifiedAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \ \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:52:24.221000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.5, 52 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:24.221000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:24.221000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"createdAt\"
        : \"2026-12-29T04:52:24.499000Z\",\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:24.499000Z\",\n    \"value\" : {\n
        \     \"type\" : \"Polygon\",\n      \"coordinates\" : [ [ [ 7, 50 ], [ 7,
        51 ], [ 8, 51 ], [ 7, 50 ] ] ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:24.499000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:24.499000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"createdAt\"
        : \"2026-12-29T04:52:24.512000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:52:24.512000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1516'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bfcd48fd-9684-47d2-b8e1-42cb01e3b63c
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
      - contract_views
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,temperature,location,name&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 19,\n    \"unitCode\" :
        \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.5, 52 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Polygon\",\n      \"coordinates\" : [ [ [ 7, 50 ], [ 7, 51 ], [ 8, 51 ],
        [ 7, 50 ] ] ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '934'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8ac75d5e-7b5a-4765-af89-2f4081d62436
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
