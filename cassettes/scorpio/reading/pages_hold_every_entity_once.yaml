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
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=2&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Room
        1\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 19.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:2\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Room
        2\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 20.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1110'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&count=true&offset=2&limit=2>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:63d94dfc-771f-464d-8b45-2a5fa97f9b06
      ngsild-results-count:
      - '5'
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
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=2&count=true&offset=2
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:3\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Room
        3\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 21.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Room:4\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Room
        4\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 22.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '1110'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&count=true&offset=4&limit=2>;rel="next"
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&count=true&offset=0&limit=2>;rel="prev"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:44b34d5d-f38d-401a-ae4b-c250194f6b03
      ngsild-results-count:
      - '5'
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
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Room&limit=2&count=true&offset=4
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:5\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"vocab\" : \"lab\"\n  },\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"Room
        5\"\n  },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\"
        : 23.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '556'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9091/ngsi-ld/v1/entities?type=Room&count=true&offset=2&limit=2>;rel="prev"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9b3776c4-b50e-4853-95be-f6315b0122fd
      ngsild-results-count:
      - '5'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
