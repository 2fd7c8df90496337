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
      - contract_reports
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-29T04:52:07.291000Z\",\n  \"installed\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:07.291000Z\",\n    \"value\" : \"2021-03-01\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:07.291000Z\"\n  },\n  \"label\" :
        {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:07.291000Z\",\n
        \   \"value\" : \"Plaza A\xF1il 1\",\n    \"modifiedAt\" : \"2026-12-29T04:52:07.291000Z\"\n
        \ },\n  \"power\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:07.291000Z\",\n
        \   \"value\" : 12.5,\n    \"modifiedAt\" : \"2026-12-29T04:52:07.291000Z\",\n
        \   \"observedAt\" : \"2026-06-14T01:30:00Z\",\n    \"unitCode\" : \"WTT\"\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\"
        : \"2026-12-29T04:52:07.291000Z\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.25, 50.5 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:07.291000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:07.291000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:2\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-29T04:52:07.437000Z\",\n  \"installed\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:07.437000Z\",\n    \"value\" : \"2022-03-01\",\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:07.437000Z\"\n  },\n  \"label\" :
        {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:07.437000Z\",\n
        \   \"value\" : \"Plaza A\xF1il 2\",\n    \"modifiedAt\" : \"2026-12-29T04:52:07.437000Z\"\n
        \ },\n  \"power\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:07.437000Z\",\n
        \   \"value\" : 25.0,\n    \"modifiedAt\" : \"2026-12-29T04:52:07.437000Z\",\n
        \   \"observedAt\" : \"2026-06-14T02:30:00Z\",\n    \"unitCode\" : \"WTT\"\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\"
        : \"2026-12-29T04:52:07.437000Z\",\n    \"value\" : {\n      \"type\" : \"Point\",\n
        \     \"coordinates\" : [ 7.5, 50.5 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:07.437000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:07.437000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '2167'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c975fbce-5dfe-438a-87f4-991e00489961
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
