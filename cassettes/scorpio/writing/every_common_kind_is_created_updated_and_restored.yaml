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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:w1 was not found","instanceId":"urn:ngsi-ld:Room:w1","status":404}'
    headers:
      content-length:
      - '186'
      content-type:
      - application/json
    status:
      code: 404
      message: Not Found
- request:
    body: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","category":{"type":"VocabProperty","vocab":"lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"counter":{"type":"Property","value":5000000007}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"lab\"\n    }\n  },\n  \"raw\" : {\n    \"type\" : \"JsonProperty\",\n
        \   \"json\" : {\n      \"list\" : [ 7 ],\n      \"none\" : null\n    }\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '755'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:195c54c0-7402-4b95-9cc5-d1976a340364
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#category\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://campus.example/ns#lab\"\n  },\n  \"https://campus.example/ns#inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"lab\"\n    }\n  },\n  \"raw\" : {\n    \"type\" : \"JsonProperty\",\n
        \   \"json\" : {\n      \"list\" : [ 7 ],\n      \"none\" : null\n    }\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '820'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:735a1e9d-d12b-4669-8eac-c9e1b6c2e33a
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"lab\"\n    }\n  },\n  \"raw\" : {\n    \"type\" : \"JsonProperty\",\n
        \   \"json\" : {\n      \"list\" : [ 7 ],\n      \"none\" : null\n    }\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '755'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3aaa6dd2-1ea9-4494-b8ed-320a59915160
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#category\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://campus.example/ns#lab\"\n  },\n  \"https://campus.example/ns#inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"lab\"\n    }\n  },\n  \"raw\" : {\n    \"type\" : \"JsonProperty\",\n
        \   \"json\" : {\n      \"list\" : [ 7 ],\n      \"none\" : null\n    }\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '820'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9d216e3b-52ef-4fe8-82e3-ac0eeecff209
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23category
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '251'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a979191d-438e-44f7-8eec-c717ad1f241a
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '274'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:2822db83-dd52-42b8-8781-0357b915469e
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=counter
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"counter\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '250'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a38b945b-516f-4322-9e38-6c9adcc0c4de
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=label
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"label\"
        : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\" : {\n      \"en\"
        : \"lab\"\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '278'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3d627b4b-20ec-41de-930e-3ce2fddd0ba6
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=raw
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"raw\"
        : {\n    \"type\" : \"JsonProperty\",\n    \"json\" : {\n      \"list\" :
        [ 7 ],\n      \"none\" : null\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '288'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e4870b6d-6ac0-41f1-8c91-7f668ed288d2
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=location
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '309'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e0511cbc-7303-41aa-9d4e-66f2acfc7028
    status:
      code: 200
      message: OK
- request:
    body: '{"category":{"type":"VocabProperty","vocab":"office"},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:office"},"counter":{"type":"Property","value":5000000008},"label":{"type":"LanguageProperty","languageMap":{"en":"office"}},"raw":{"type":"JsonProperty","json":{"list":[8],"none":null}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[8,50.5]}}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
  response:
    body:
      string: ''
    headers: {}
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"office\"\n  },\n
        \ \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:office\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000008\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"office\"\n    }\n  },\n  \"raw\" : {\n    \"type\" :
        \"JsonProperty\",\n    \"json\" : {\n      \"list\" : [ 8 ],\n      \"none\"
        : null\n    }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        8, 50.5 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '764'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:a0c9467c-c0eb-4cba-8dc6-1a0c6ba007a3
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#category\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://campus.example/ns#office\"\n  },\n  \"https://campus.example/ns#inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:office\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000008\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"office\"\n    }\n  },\n  \"raw\" : {\n    \"type\" :
        \"JsonProperty\",\n    \"json\" : {\n      \"list\" : [ 8 ],\n      \"none\"
        : null\n    }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        8, 50.5 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '829'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:33686b51-2cae-4c49-93d2-6da167f9b945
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"office\"\n  },\n
        \ \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:office\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000008\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"office\"\n    }\n  },\n  \"raw\" : {\n    \"type\" :
        \"JsonProperty\",\n    \"json\" : {\n      \"list\" : [ 8 ],\n      \"none\"
        : null\n    }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        8, 50.5 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '764'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:31767693-57a4-4a64-8138-7f23f200dc76
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#category\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://campus.example/ns#office\"\n  },\n  \"https://campus.example/ns#inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:office\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000008\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"office\"\n    }\n  },\n  \"raw\" : {\n    \"type\" :
        \"JsonProperty\",\n    \"json\" : {\n      \"list\" : [ 8 ],\n      \"none\"
        : null\n    }\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        8, 50.5 ]\n    }\n  },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '829'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:ce87cf55-22db-444c-971b-d916fda8c4e3
    status:
      code: 200
      message: OK
- request:
    body: '{"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"counter":{"type":"Property","value":5000000007},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_writing
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
  response:
    body:
      string: ''
    headers: {}
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#category\" : {\n    \"type\" : \"VocabProperty\",\n
        \   \"vocab\" : \"https://campus.example/ns#lab\"\n  },\n  \"https://campus.example/ns#inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"lab\"\n    }\n  },\n  \"raw\" : {\n    \"type\" : \"JsonProperty\",\n
        \   \"json\" : {\n      \"list\" : [ 7 ],\n      \"none\" : null\n    }\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n
        \ },\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '820'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5fe31966-af34-4c12-87f1-d98fd482f32b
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:w1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:lab\"\n
        \ },\n  \"counter\" : {\n    \"type\" : \"Property\",\n    \"value\" : 5000000007\n
        \ },\n  \"label\" : {\n    \"type\" : \"LanguageProperty\",\n    \"languageMap\"
        : {\n      \"en\" : \"lab\"\n    }\n  },\n  \"raw\" : {\n    \"type\" : \"JsonProperty\",\n
        \   \"json\" : {\n      \"list\" : [ 7 ],\n      \"none\" : null\n    }\n
        \ },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\" :
        {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7, 50.5 ]\n    }\n
        \ },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '755'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:16fc1ba6-f5bc-427b-ad7b-a4967b84621b
    status:
      code: 200
      message: OK
version: 1
