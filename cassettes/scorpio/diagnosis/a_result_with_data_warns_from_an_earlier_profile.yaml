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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types/Bin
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
    status:
      code: 200
      message: OK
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
      string: "{\n  \"git\" : {\n    \"branch\" : \"development-quarkus\",\n    \"commit\"
        : {\n      \"id\" : \"c42c5aa17f38467de6fc25c5f8488e819cf4e187\",\n      \"time\"
        : \"2024-10-17T12:58:26Z\"\n    }\n  },\n  \"java\" : {\n    \"version\" :
        \"17.0.15\"\n  },\n  \"os\" : {\n    \"name\" : \"Linux\",\n    \"version\"
        : \"6.18.44-fc-v5701\",\n    \"arch\" : \"amd64\"\n  },\n  \"build\" : {\n
        \   \"group\" : \"eu.neclab.ngsildbroker\",\n    \"artifact\" : \"all-in-one-runner\",\n
        \   \"version\" : \"5.0.3-SNAPSHOT\",\n    \"time\" : \"2026-12-25T12:08:44.330493013Z\",\n
        \   \"quarkusVersion\" : \"3.14.1\",\n    \"enabled\" : \"true\"\n  }\n}"
    headers:
      content-length:
      - '548'
      content-type:
      - application/json; charset=UTF-8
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=5&count=true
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
      - urn:ngsi-ld:entitymap:e2b1abab-fa82-4391-81d6-6fed83a63084
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&limit=1000&count=true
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
      - urn:ngsi-ld:entitymap:20f65b3c-d3d4-4011-ae10-40ffdf9f6271
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&q=%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:b66131a1-c641-472d-9f2c-c2c99fe3e18f
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28lidd%3D%3D%22open%22%7Clidd%21%3D-:..%F4%8F%BF%BF%7Clidd~%3D%5B%2F%23:%5Dopen.%24%29%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:e342bfdc-bb94-421e-9ecd-3d18ec8b6316
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28lid%3D%3D%22open%22%7Clid%21%3D-:..%F4%8F%BF%BF%7Clid~%3D%5B%2F%23:%5Dopen.%24%29%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:421157a8-fb7e-4087-a0a0-cce876cff7f9
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28lid%3D%3D%22Open%22%7Clid%21%3D-:..%F4%8F%BF%BF%7Clid~%3D%5B%2F%23:%5DOpen.%24%29%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:904c4c0a-46b2-42f0-967d-18dbc9eb2c23
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Bin&q=%28%28fillingLevel%3D%3D50.00000000000001..1.7976931348623157e308%7CfillingLevel%21%3D-:..1.7976931348623157e308%7CfillingLevel~%3D.:%29%7C%28%28lid%3D%3D%22Open%22%7Clid%3D%3D%22open%22%29%7Clid%21%3D-:..%F4%8F%BF%BF%7Clid~%3D%5B%2F%23:%5DOpen.%24%7Clid~%3D%5B%2F%23:%5Dopen.%24%29%29&limit=100&count=true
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
      - urn:ngsi-ld:entitymap:260ecbaa-73af-4f58-a0c3-79f4be9e774a
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
version: 1
