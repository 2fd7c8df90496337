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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions?limit=21&count=true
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Ahot
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"subscription not found","status":404}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:2,urn:ngsi-ld:Room:3&type=Room&pick=id,type,scope,temperature&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 26\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 32\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '496'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:251786f4-7a2a-441b-aee7-e6db33b63eee
      ngsild-results-count:
      - '2'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:ngsi-ld:Subscription:hot","type":"Subscription","description":"Too
      hot","watchedAttributes":["temperature"],"expiresAt":"2037-01-01T00:00:00Z","notification":{"format":"normalized","endpoint":{"uri":"http://127.0.0.1:8087/hooks/hot?token=s3cret","accept":"application/json"}},"entities":[{"type":"Room","idPattern":"^(urn:ngsi-ld:Room:2|urn:ngsi-ld:Room:3)$"}],"q":"temperature>30"}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn:ngsi-ld:Subscription:hot
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Ahot
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Subscription:hot\",\n  \"type\" : \"Subscription\",\n
        \ \"description\" : \"Too hot\",\n  \"jsonldContext\" : \"http://127.0.0.1:8087/campus.jsonld\",\n
        \ \"entities\" : [ {\n    \"type\" : \"Room\",\n    \"idPattern\" : \"^(urn:ngsi-ld:Room:2|urn:ngsi-ld:Room:3)$\"\n
        \ } ],\n  \"expiresAt\" : \"2037-01-01T00:00:00Z\",\n  \"notification\" :
        {\n    \"endpoint\" : {\n      \"accept\" : \"application/json\",\n      \"uri\"
        : \"http://127.0.0.1:8087/hooks/hot?token=s3cret\"\n    },\n    \"format\"
        : \"normalized\"\n  },\n  \"q\" : \"temperature>30\",\n  \"timesFailed\" :
        0,\n  \"timesSent\" : 0,\n  \"watchedAttributes\" : [ \"temperature\" ],\n
        \ \"status\" : \"active\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '743'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions?limit=21&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Subscription:hot\",\n  \"type\" : \"Subscription\",\n
        \ \"description\" : \"Too hot\",\n  \"jsonldContext\" : \"http://127.0.0.1:8087/campus.jsonld\",\n
        \ \"entities\" : [ {\n    \"type\" : \"Room\",\n    \"idPattern\" : \"^(urn:ngsi-ld:Room:2|urn:ngsi-ld:Room:3)$\"\n
        \ } ],\n  \"expiresAt\" : \"2037-01-01T00:00:00Z\",\n  \"notification\" :
        {\n    \"endpoint\" : {\n      \"accept\" : \"application/json\",\n      \"uri\"
        : \"http://127.0.0.1:8087/hooks/hot?token=s3cret\"\n    },\n    \"format\"
        : \"normalized\"\n  },\n  \"q\" : \"temperature>30\",\n  \"timesFailed\" :
        0,\n  \"timesSent\" : 0,\n  \"watchedAttributes\" : [ \"temperature\" ],\n
        \ \"status\" : \"active\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '747'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Ahot
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Subscription:hot\",\n  \"type\" : \"Subscription\",\n
        \ \"description\" : \"Too hot\",\n  \"jsonldContext\" : \"http://127.0.0.1:8087/campus.jsonld\",\n
        \ \"entities\" : [ {\n    \"type\" : \"Room\",\n    \"idPattern\" : \"^(urn:ngsi-ld:Room:2|urn:ngsi-ld:Room:3)$\"\n
        \ } ],\n  \"expiresAt\" : \"2037-01-01T00:00:00Z\",\n  \"notification\" :
        {\n    \"endpoint\" : {\n      \"accept\" : \"application/json\",\n      \"uri\"
        : \"http://127.0.0.1:8087/hooks/hot?token=s3cret\"\n    },\n    \"format\"
        : \"normalized\"\n  },\n  \"q\" : \"temperature>30\",\n  \"timesFailed\" :
        0,\n  \"timesSent\" : 0,\n  \"watchedAttributes\" : [ \"temperature\" ],\n
        \ \"status\" : \"active\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '743'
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
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Ahot
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Subscription:hot\",\n  \"type\" : \"Subscription\",\n
        \ \"description\" : \"Too hot\",\n  \"jsonldContext\" : \"http://127.0.0.1:8087/campus.jsonld\",\n
        \ \"entities\" : [ {\n    \"type\" : \"Room\",\n    \"idPattern\" : \"^(urn:ngsi-ld:Room:2|urn:ngsi-ld:Room:3)$\"\n
        \ } ],\n  \"expiresAt\" : \"2037-01-01T00:00:00Z\",\n  \"notification\" :
        {\n    \"endpoint\" : {\n      \"accept\" : \"application/json\",\n      \"uri\"
        : \"http://127.0.0.1:8087/hooks/hot?token=s3cret\"\n    },\n    \"format\"
        : \"normalized\"\n  },\n  \"q\" : \"temperature>30\",\n  \"timesFailed\" :
        0,\n  \"timesSent\" : 0,\n  \"watchedAttributes\" : [ \"temperature\" ],\n
        \ \"status\" : \"active\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '743'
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
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Ahot
  response:
    body:
      string: ''
    headers: {}
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Ahot
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"subscription not found","status":404}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/subscriptions?limit=21&count=true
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
