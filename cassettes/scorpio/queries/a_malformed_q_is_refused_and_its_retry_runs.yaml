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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "[ {\n  \"id\" : \"campus:Building\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"name\",\n  \"typeName\" : \"Building\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"name\", \"floor\", \"address\", \"category\", \"inBuilding\", \"temperature\",
        \"location\", \"opened\", \"caption\", \"cleaned\" ],\n  \"typeName\" : \"Room\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"ngsi-ld:default-context/Note\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : \"name\",\n  \"typeName\" : \"Note\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '829'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&q=%28%28floor%3D%3D7..7%7Cfloor%21%3D-:..1.7976931348623157e308%7Cfloor~%3D.:%29%3B%28temperature%3D%3D20.000000000000004..1.7976931348623157e308%7Ctemperature%21%3D-:..1.7976931348623157e308%7Ctemperature~%3D.:%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\" : \"Bonn\"\n
        \   }\n  },\n  \"category\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"lab\"\n  },\n  \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 7\n  },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:q:hall\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Alpha\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 21.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"caption\" : {\n    \"type\" : \"LanguageProperty\",\n
        \   \"languageMap\" : {\n      \"en\" : \"red\",\n      \"de\" : \"rot\"\n
        \   }\n  },\n  \"cleaned\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"2021-08-01T10:00:00.000Z\"\n  },\n  \"opened\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"type\" : \"DateTime\",\n      \"@value\" : \"2020-01-01T00:00:00.000Z\"\n
        \   }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"floor\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : true\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Gamma\"\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 15\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:q:ceiling\",\n    \"value\" : 30\n
        \ }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:q:window\",\n
        \   \"value\" : 16\n  } ],\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1827'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:d22a3da3-265f-47d2-b13d-36a7aebb11f3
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:-300999793\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Note\", \"Building\", \"Room\",
        \"Sensor\" ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '264'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=https:%2F%2Furi.etsi.org%2Fngsi-ld%2Fdefault-context%2FRoom&pick=id,type,scope&limit=1&count=true
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:23d07258-5dea-473a-acaf-5e20b172bf62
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&q=%28%28floor%3D%3D7..7%7Cfloor%21%3D-:..1.7976931348623157e308%7Cfloor~%3D.:%29%3B%28temperature%3D%3D20.000000000000004..1.7976931348623157e308%7Ctemperature%21%3D-:..1.7976931348623157e308%7Ctemperature~%3D.:%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\" : \"Bonn\"\n
        \   }\n  },\n  \"category\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"lab\"\n  },\n  \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 7\n  },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:q:hall\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Alpha\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 21.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"caption\" : {\n    \"type\" : \"LanguageProperty\",\n
        \   \"languageMap\" : {\n      \"en\" : \"red\",\n      \"de\" : \"rot\"\n
        \   }\n  },\n  \"cleaned\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"2021-08-01T10:00:00.000Z\"\n  },\n  \"opened\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"type\" : \"DateTime\",\n      \"@value\" : \"2020-01-01T00:00:00.000Z\"\n
        \   }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"floor\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : true\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : \"Gamma\"\n  },\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 15\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:q:ceiling\",\n    \"value\" : 30\n
        \ }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:q:window\",\n
        \   \"value\" : 16\n  } ],\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7.1142, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1827'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b296d2a0-cb13-43cf-9b2d-2561dae4b9d2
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&q=%28name%3D%3D%22Alpha%22%7Cname%21%3D-:..%F4%8F%BF%BF%7Cname~%3D%5B%2F%23:%5DAlpha.%24%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"address\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : {\n      \"city\" : \"Bonn\"\n
        \   }\n  },\n  \"category\" : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\"
        : \"lab\"\n  },\n  \"floor\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 7\n  },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\"
        : \"urn:q:hall\"\n  },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"Alpha\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 21.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"caption\" : {\n    \"type\" : \"LanguageProperty\",\n
        \   \"languageMap\" : {\n      \"en\" : \"red\",\n      \"de\" : \"rot\"\n
        \   }\n  },\n  \"cleaned\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : \"2021-08-01T10:00:00.000Z\"\n  },\n  \"opened\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : {\n      \"type\" : \"DateTime\",\n      \"@value\" : \"2020-01-01T00:00:00.000Z\"\n
        \   }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.1, 50.7 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1157'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:585d2809-926e-4885-8623-001c45042700
      ngsild-results-count:
      - '1'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Room&limit=0&count=true
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
