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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamps&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bc3f1f60-8762-4e05-bd17-6fa98a46d6b4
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1718972687\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Lamp\", \"Park\" ],\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '242'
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
      - contract_sql
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Lamp&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Lamp:1\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-29T04:52:09.514000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.514000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-01T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.514000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:09.514000Z\",\n
        \   \"value\" : {\n      \"height\" : 1,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.514000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:52:09.514000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-29T04:52:09.514000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:52:09.514000Z\",\n    \"value\" : \"2021-03-01\",\n    \"modifiedAt\"
        : \"2026-12-29T04:52:09.514000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.514000Z\",\n    \"value\" : 10,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.514000Z\",\n    \"observedAt\"
        : \"2026-06-14T01:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:52:09.514000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.003, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.514000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:09.514000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:2\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-29T04:52:09.521000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.521000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-02T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.521000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:09.521000Z\",\n
        \   \"value\" : {\n      \"height\" : 2,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.521000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:52:09.521000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-29T04:52:09.521000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:52:09.521000Z\",\n    \"value\" : \"2020-03-01\",\n    \"modifiedAt\"
        : \"2026-12-29T04:52:09.521000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.521000Z\",\n    \"value\" : 20,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.521000Z\",\n    \"observedAt\"
        : \"2026-06-14T02:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:52:09.521000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.006, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.521000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:09.521000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:3\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-29T04:52:09.526000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.526000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-03T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.526000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:09.526000Z\",\n
        \   \"value\" : {\n      \"height\" : 3,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.526000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:52:09.526000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-29T04:52:09.526000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:52:09.526000Z\",\n    \"value\" : \"2021-03-01\",\n    \"modifiedAt\"
        : \"2026-12-29T04:52:09.526000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.526000Z\",\n    \"value\" : 30,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.526000Z\",\n    \"observedAt\"
        : \"2026-06-14T03:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:52:09.526000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.009, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.526000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:09.526000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Lamp:4\",\n  \"type\" : \"Lamp\",\n  \"createdAt\"
        : \"2026-12-29T04:52:09.530000Z\",\n  \"checked\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.530000Z\",\n    \"value\" : {\n
        \     \"type\" : \"DateTime\",\n      \"@value\" : \"2026-01-04T12:00:00Z\"\n
        \   },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.530000Z\"\n  },\n  \"fitting\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:52:09.530000Z\",\n
        \   \"value\" : {\n      \"height\" : 4,\n      \"maker\" : \"Lux\"\n    },\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.530000Z\"\n  },\n  \"inPark\" :
        {\n    \"type\" : \"Relationship\",\n    \"createdAt\" : \"2026-12-29T04:52:09.530000Z\",\n
        \   \"object\" : \"urn:ngsi-ld:Park:1\",\n    \"modifiedAt\" : \"2026-12-29T04:52:09.530000Z\"\n
        \ },\n  \"installed\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-29T04:52:09.530000Z\",\n    \"value\" : \"2020-03-01\",\n    \"modifiedAt\"
        : \"2026-12-29T04:52:09.530000Z\"\n  },\n  \"power\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-29T04:52:09.530000Z\",\n    \"value\" : 40,\n
        \   \"modifiedAt\" : \"2026-12-29T04:52:09.530000Z\",\n    \"observedAt\"
        : \"2026-06-14T04:00:00Z\",\n    \"unitCode\" : \"WTT\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"createdAt\" : \"2026-12-29T04:52:09.530000Z\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.012, 50.005 ]\n    },\n    \"modifiedAt\" : \"2026-12-29T04:52:09.530000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-29T04:52:09.530000Z\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '6154'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:387ef5b6-1f64-4461-bb92-37462b388b86
      ngsild-results-count:
      - '4'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
