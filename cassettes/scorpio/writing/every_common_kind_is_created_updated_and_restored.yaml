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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:w1 was not found","instanceId":"urn:ngsi-ld:Room:w1","status":404}'
    headers:
      content-length:
      - '186'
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:f49ee850-f401-4c60-acd8-da45eb2b016b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:5b1a3de6-29ee-49de-b73a-6d1fc146b752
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:defaf0c6-6f42-40e3-8e16-7264213e408a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:ba9582c1-82b6-43ff-8d3c-1b3419ea17aa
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23category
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
      - urn:ngsi-ld:entitymap:51591d28-b1b5-4560-977d-32ae4fd6509f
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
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
      - urn:ngsi-ld:entitymap:dc0673eb-383e-48d3-bb4a-e7bff6018617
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=counter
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
      - urn:ngsi-ld:entitymap:40b54a85-920a-4811-99e3-7a2a27629c3f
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=label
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
      - urn:ngsi-ld:entitymap:3fbf6994-7fb0-441f-a18f-26345be1071e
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=raw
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
      - urn:ngsi-ld:entitymap:96cd324b-707a-405f-b1da-73c12c9d210a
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=location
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
      - urn:ngsi-ld:entitymap:75d27f4d-d7f8-4adf-b30f-6188abda404f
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:5c7af239-27b8-40df-a60b-9fb74ce1049a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:ca63d609-4b55-4b80-acff-62bf0140b38b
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:bdc9a07f-9c87-4f57-b8fb-5625c9635841
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:16c8c1dd-435d-4a79-9d0b-584328b1778e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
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
    body: '{"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"counter":{"type":"Property","value":5000000007},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_writing
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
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
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:a9b5cbb7-cc20-41d0-a9ac-02c0c73b7039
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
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
      - urn:ngsi-ld:entitymap:4d1fc1ba-108c-45c3-8c58-21e833e2da69
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
