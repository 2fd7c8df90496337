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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,createdAt,modifiedAt,floor&q=%28floor%3D%3D7..7%7Cfloor%21%3D-:..1.7976931348623157e308%7Cfloor~%3D.:%29&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"floor\" :
        {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:59.163000Z\",\n
        \   \"value\" : 7,\n    \"modifiedAt\" : \"2026-12-29T04:51:59.163000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:51:59.163000Z\",\n  \"modifiedAt\"
        : \"2026-12-29T04:51:59.163000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"floor\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:59.335000Z\",\n    \"value\"
        : true,\n    \"modifiedAt\" : \"2026-12-29T04:51:59.335000Z\"\n  },\n  \"createdAt\"
        : \"2026-12-29T04:51:59.335000Z\",\n  \"modifiedAt\" : \"2026-12-29T04:51:59.335000Z\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '851'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9a6c858e-eba2-4051-adef-6018d86ec9fc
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,createdAt,modifiedAt,name,floor&q=%28%28floor%3D%3D7..7%7Cfloor%21%3D-:..1.7976931348623157e308%7Cfloor~%3D.:%29%3Bname%21%3D-:b..-:a%29&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"floor\" :
        {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:59.163000Z\",\n
        \   \"value\" : 7,\n    \"modifiedAt\" : \"2026-12-29T04:51:59.163000Z\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:59.163000Z\",\n
        \   \"value\" : \"Alpha\",\n    \"modifiedAt\" : \"2026-12-29T04:51:59.163000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:51:59.163000Z\",\n  \"modifiedAt\"
        : \"2026-12-29T04:51:59.163000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"floor\" : {\n    \"type\"
        : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:59.335000Z\",\n    \"value\"
        : true,\n    \"modifiedAt\" : \"2026-12-29T04:51:59.335000Z\"\n  },\n  \"name\"
        : {\n    \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-29T04:51:59.335000Z\",\n
        \   \"value\" : \"Gamma\",\n    \"modifiedAt\" : \"2026-12-29T04:51:59.335000Z\"\n
        \ },\n  \"createdAt\" : \"2026-12-29T04:51:59.335000Z\",\n  \"modifiedAt\"
        : \"2026-12-29T04:51:59.335000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1179'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0a2ebd14-8442-4fc4-a58b-85b6860f6ac1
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,category,temperature&q=%28%28temperature%3D%3D20.000000000000004..1.7976931348623157e308%7Ctemperature%21%3D-:..1.7976931348623157e308%7Ctemperature~%3D.:%29%3Bcategory%21%3D-:b..-:a%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 21.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '383'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:102a9152-6565-4c86-a453-a469fc37d318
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?attrs=https:%2F%2Fcampus.example%2Fns%23temperature&limit=1
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 21.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '311'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?attrs=https://campus.example/ns#temperature&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bf1a29fc-74e3-4f8a-9e93-6eccbbbbdb6f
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&pick=id,type,scope,temperature&q=%28temperature%3D%3D20.000000000000004..1.7976931348623157e308%7Ctemperature%21%3D-:..1.7976931348623157e308%7Ctemperature~%3D.:%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:q:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 21.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:q:3\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : [ {\n    \"type\" : \"Property\",\n    \"value\" : 15\n  }, {\n    \"type\"
        : \"Property\",\n    \"datasetId\" : \"urn:q:ceiling\",\n    \"value\" : 30\n
        \ }, {\n    \"type\" : \"Property\",\n    \"datasetId\" : \"urn:q:window\",\n
        \   \"value\" : 16\n  } ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '718'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3d726c30-8485-4995-8321-adc461760388
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
