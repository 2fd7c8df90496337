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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:09:27.020000Z\",\n  \"installed\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:27.020000Z\",\n    \"value\" : \"2021-03-01\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:27.020000Z\"\n  },\n  \"label\" :
        {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:27.020000Z\",\n
        \   \"value\" : \"Plaza A\xF1il 1\",\n    \"modifiedAt\" : \"2026-12-30T00:09:27.020000Z\"\n
        \ },\n  \"power\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:27.020000Z\",\n
        \   \"value\" : 12.5,\n    \"modifiedAt\" : \"2026-12-30T00:09:27.020000Z\",\n
        \   \"observedAt\" : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"WTT\"\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\"
        : \"2026-12-30T00:09:27.020000Z\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.25, 50.5 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:09:27.020000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:09:27.020000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:2\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-30T00:09:30.818000Z\",\n  \"installed\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:30.818000Z\",\n    \"value\" : \"2022-03-01\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:30.818000Z\"\n  },\n  \"label\" :
        {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:30.818000Z\",\n
        \   \"value\" : \"Plaza A\xF1il 2\",\n    \"modifiedAt\" : \"2026-12-30T00:09:30.818000Z\"\n
        \ },\n  \"power\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:30.818000Z\",\n
        \   \"value\" : 25.0,\n    \"modifiedAt\" : \"2026-12-30T00:09:30.818000Z\",\n
        \   \"observedAt\" : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"WTT\"\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\"
        : \"2026-12-30T00:09:30.818000Z\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.5, 50.5 ]\n    },\n    \"modifiedAt\" : \"2026-12-30T00:09:30.818000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:09:30.818000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2167'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a762ecb1-778c-4409-b24b-d4f9ebd6348a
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "{\n  \"id\" : \"ngsi-ld:default-context/Lamp\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"location\", \"label\", \"power\", \"installed\"
        ],\n  \"typeName\" : \"Lamp\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '285'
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:187931130\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Lamp\" ],\n  \"@context\" : [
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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FLamp&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/entities?type=https://uri.etsi.org/ngsi-ld/default-context/Lamp&pick=id,type,scope&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8baaa67f-6859-4f0e-be69-ad5f1f4a9dd9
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Lamp&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"installed\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"2021-03-01\"\n  },\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Plaza A\xF1il
        1\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        12.5,\n    \"observedAt\" : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" :
        \"WTT\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.25, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '594'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/entities?type=Lamp&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cc07e683-9ebc-4090-b9d6-345956cb17e5
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ALamp%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"installed\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"2021-03-01\"\n  },\n
        \ \"label\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Plaza A\xF1il
        1\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        12.5,\n    \"observedAt\" : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" :
        \"WTT\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.25, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '551'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:fa7400da-d3c6-4265-aa66-aa6ebe3d6fdf
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
