interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types/Room
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/InternalError","title":"Internal
        error","detail":"Cannot invoke \"java.util.List.iterator()\" because \"attributeDetails\"
        is null","status":500}'
    headers:
      content-length:
      - '190'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 500
      message: Internal Server Error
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '249'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&count=true&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a5103573-295c-4fac-9625-fdd9ed8eb198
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "{\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"temperature\", \"move\", \"floor\", \"name\" ],\n  \"ngsi-ld:typeName\"
        : [ ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '270'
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
      - contract_subscriptions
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
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:473860782\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Room\"
        ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '220'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 26\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 32\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '743'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:56e0140c-4787-404b-8779-0ea0bd738aa8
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "{\n  \"id\" : \"campus:Room\",\n  \"type\" : \"EntityType\",\n  \"attributeNames\"
        : [ \"temperature\", \"move\", \"floor\", \"name\" ],\n  \"ngsi-ld:typeName\"
        : [ ],\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '270'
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
      - contract_subscriptions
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
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:473860782\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"https://campus.example/ns#Room\"
        ],\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '220'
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
      - contract_subscriptions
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
      - urn:ngsi-ld:entitymap:044bbf07-6d96-4d93-b703-63bafe4283a3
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1dea723f-66d6-4759-b99c-e31c44122b1e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:36d9b31e-8d84-4143-b303-abbb87423de6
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:02acaadd-5823-49b1-9ad7-fedec02d5bac
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ea14e771-9249-49e8-b5d1-17dd01bc51db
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3e3ca05b-1b2f-4853-9bd1-644f0a91c2ab
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:556ffd0a-1f5f-4b9e-951c-fd0b221fc323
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?attrs=https:%2F%2Fcampus.example%2Fns%23floor
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:1 was not found","instanceId":"urn:ngsi-ld:Room:1","status":404}'
    headers:
      content-length:
      - '184'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"https://campus.example/ns#Room\"\n    } ],\n    \"propertyNames\"
        : [ \"move\", \"https://campus.example/ns#floor\" ]\n  } ],\n  \"mode\" :
        \"exclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"https://campus.example/ns#Room\"\n    } ],\n    \"propertyNames\"
        : [ \"https://campus.example/ns#name\" ]\n  } ],\n  \"mode\" : \"inclusive\",\n
        \ \"operations\" : \"updateOps\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '974'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9b41b741-d197-49a2-99a8-4511b92d55d5
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bef93d16-7779-4ccd-8226-feef15ae3662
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?id=urn:ngsi-ld:Room:1&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7c5533ce-49eb-45d4-baa5-c99310ce01b4
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9d39bba0-f78d-4a1d-9e86-1a5003bcd552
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 26\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '496'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c78d3efa-8683-429f-a86f-00bd1b6428b2
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1,urn:ngsi-ld:Room:2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 26\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '522'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:105cd001-865f-47a7-a8ce-9998f843b8c7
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:1&pick=id,type,scope&limit=1000&count=true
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
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5af1b05d-dae0-40af-afbe-1e46575e9c4d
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 20\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2368028e-daa1-41e6-a57e-7736b06814f1
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 20\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:46995ae8-edb5-4a15-b896-d3a1081b12f1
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=100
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:2&pick=id,type,scope&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '182'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:35021ce7-9511-4325-9bcb-c2a0366ced8d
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 26\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '245'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:7ca40460-426e-40a2-9e5f-339d0b8a13f3
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A2
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#temperature\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : 26\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '258'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ab26b800-b728-4508-996c-a9f0d9532915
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:agent\",\n
        \ \"type\" : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"move\", \"floor\"
        ]\n  } ],\n  \"mode\" : \"exclusive\",\n  \"operations\" : \"updateOps\",\n
        \ \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:ContextSourceRegistration:twin\",\n  \"type\"
        : \"ContextSourceRegistration\",\n  \"endpoint\" : \"http://127.0.0.1:8087\",\n
        \ \"information\" : [ {\n    \"entities\" : [ {\n      \"id\" : \"urn:ngsi-ld:Room:1\",\n
        \     \"type\" : \"Room\"\n    } ],\n    \"propertyNames\" : [ \"name\" ]\n
        \ } ],\n  \"mode\" : \"inclusive\",\n  \"operations\" : \"updateOps\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '948'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=100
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
version: 1
