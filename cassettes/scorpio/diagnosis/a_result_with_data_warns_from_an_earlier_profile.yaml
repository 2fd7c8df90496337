interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Bin
  response:
    body:
      string: "{\n  \"id\" : \"https://herd.example/ns#Bin\",\n  \"type\" : \"EntityTypeInfo\",\n
        \ \"attributeDetails\" : [ {\n    \"id\" : \"ngsi-ld:default-context/fillingLevel\",\n
        \   \"attributeName\" : \"fillingLevel\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  }, {\n    \"id\" : \"ngsi-ld:default-context/lid\",\n
        \   \"attributeName\" : \"lid\",\n    \"attributeTypes\" : [ \"Property\"
        ],\n    \"type\" : \"Attribute\"\n  } ],\n  \"entityCount\" : 3,\n  \"typeName\"
        : \"Bin\",\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '567'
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=5&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"90\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"full\"\n  },\n  \"lid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"open\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '803'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e38bb128-5de7-4bcf-bf75-750a9218369d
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:2\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"90\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"full\"\n  },\n  \"lid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"open\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '803'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a4dc25c7-067c-4430-9115-a7f71573634d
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Bin&limit=100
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '246'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ca100b97-58ca-4c2c-9d7b-3f9ba1b5201b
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28lidd%3D%3D%22open%22%7Clidd%21%3D-:..%F4%8F%BF%BF%7Clidd~%3D%5B%2F%23:%5Dopen.%24%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '246'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:4e9a75d9-2a95-461f-bd88-412eb4cc12d7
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28lid%3D%3D%22open%22%7Clid%21%3D-:..%F4%8F%BF%BF%7Clid~%3D%5B%2F%23:%5Dopen.%24%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"full\"\n  },\n  \"lid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"open\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '557'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ea9dd7e0-3e7e-4f39-9e28-5cd6cd8f52fa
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28lid%3D%3D%22Open%22%7Clid%21%3D-:..%F4%8F%BF%BF%7Clid~%3D%5B%2F%23:%5DOpen.%24%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '246'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b8bf8cc8-0f3d-4846-90ab-396423c210bd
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28%28lid%3D%3D%22Open%22%7Clid%3D%3D%22open%22%29%7Clid%21%3D-:..%F4%8F%BF%BF%7Clid~%3D%5B%2F%23:%5DOpen.%24%7Clid~%3D%5B%2F%23:%5Dopen.%24%29%29&limit=100&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Bin:1\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 80\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Bin:3\",\n  \"type\" : \"Bin\",\n  \"fillingLevel\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"full\"\n  },\n  \"lid\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"open\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/herd.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '557'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:b0335d09-2544-4a32-8d93-ec05fe1f2391
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
