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
      - urn:ngsi-ld:entitymap:937f90e3-55d6-4d20-8f25-9a9ef4565956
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
      - urn:ngsi-ld:entitymap:10cde318-ef2c-4c5f-a257-26071008bb51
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
      - urn:ngsi-ld:entitymap:e9bd7895-f14d-4130-96f5-17f30a034694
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
      - urn:ngsi-ld:entitymap:e4b6ceef-9d2c-4b29-90df-9c54a0fa6839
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
      - urn:ngsi-ld:entitymap:6364997b-0e99-4563-b9a6-5642bd350f04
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
      - urn:ngsi-ld:entitymap:d5336730-02a9-4f72-a7cc-2c3557ccff87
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
      - urn:ngsi-ld:entitymap:0ce29f5f-ceef-4b88-a3e5-8c7773ae0150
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
      - urn:ngsi-ld:entitymap:8b9a03b2-3046-459b-8d75-4a7194c9a259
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
      - urn:ngsi-ld:entitymap:fdf28e43-3ef4-4006-8a7b-69fe05f625ab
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
      - urn:ngsi-ld:entitymap:324f6f31-a8a4-415a-a523-044c9bac1e1f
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
      - urn:ngsi-ld:entitymap:1aeab395-7cc8-4a8f-a8d9-fabe8588d3d9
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
      - urn:ngsi-ld:entitymap:5532f577-a56c-4deb-95d1-0c9807b7d8dc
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
      - urn:ngsi-ld:entitymap:ef6d67f6-e58f-469f-8f40-47e21b08dcb4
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
      - urn:ngsi-ld:entitymap:2c36b4a1-08c4-46b1-a4d5-a83a8dde1acb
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
      - urn:ngsi-ld:entitymap:6db6dd9f-b753-49bb-b689-38e6404f10c8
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
      - urn:ngsi-ld:entitymap:3de3b340-5c1d-44d4-991b-83eec95d885f
    status:
      code: 200
      message: OK
version: 1
