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
      - urn:ngsi-ld:entitymap:b815332d-8fbb-48a9-aa68-401fe245cd98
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
      - urn:ngsi-ld:entitymap:d0b1ea1d-fcfa-46ab-9dbd-00926070bc2c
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
      - urn:ngsi-ld:entitymap:d316e281-77e3-4b54-8f41-93e0bd0279c7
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
      - urn:ngsi-ld:entitymap:6549e12a-86da-4c20-860e-7cd6763bc53e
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
      - urn:ngsi-ld:entitymap:0ec9047c-3a86-419e-8493-0229b7a250f7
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
      - urn:ngsi-ld:entitymap:94a12eea-7ac0-48a2-80c0-a362eb2ca55f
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
      - urn:ngsi-ld:entitymap:272437ed-138e-4389-897b-1059b2ffc80e
      ngsild-results-count:
      - '2'
    status:
      code: 200
      message: OK
version: 1
