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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Room:0&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"Room\",\n  \"inBuilding\"
        : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '615'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:3c0236ab-3fc9-452a-8f7b-611347012717
      ngsild-results-count:
      - '1'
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Acopy0
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Room:copy0 was not found","instanceId":"urn:ngsi-ld:Room:copy0","status":404}'
    headers:
      content-length:
      - '192'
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
      - contract_files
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
    body: '{"id":"urn:ngsi-ld:Room:copy0","type":"Room","inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:hall"},"name":{"type":"Property","value":"007"},"temperature":{"type":"Property","value":18.5,"observedAt":"2026-06-15T11:00:00.000Z","unitCode":"CEL"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.125,50.5]}},"@context":["http://127.0.0.1:8087/campus.jsonld"]}'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_files
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy0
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
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Acopy0
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:copy0\",\n  \"type\" : \"Room\",\n
        \ \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\"\n
        \ },\n  \"name\" : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"value\" :
        18.5,\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\"
        : \"CEL\"\n  },\n  \"location\" : {\n    \"type\" : \"GeoProperty\",\n    \"value\"
        : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n
        \   }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '615'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:77393376-69d3-4a86-bab0-670a89a29fec
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Acopy0
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:copy0\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 18.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n    }\n  },\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '680'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:1359c754-509c-4840-a23a-1b64bd53043e
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:copy0
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:copy0\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 18.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n    }\n  }\n}"
    headers:
      content-length:
      - '593'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:5b119c00-1df7-4012-97fb-92e51d98fe9b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_files
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn:ngsi-ld:Room:0
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:0\",\n  \"type\" : \"https://campus.example/ns#Room\",\n
        \ \"https://campus.example/ns#inBuilding\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Building:hall\"\n  },\n  \"https://campus.example/ns#name\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : \"007\"\n  },\n  \"https://campus.example/ns#temperature\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 18.5,\n    \"observedAt\"
        : \"2026-06-15T11:00:00.000Z\",\n    \"unitCode\" : \"CEL\"\n  },\n  \"location\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7.125, 50.5 ]\n    }\n  }\n}"
    headers:
      content-length:
      - '589'
      content-type:
      - application/json
      link:
      - <https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:963cb6b1-7412-4eaf-a257-5523abedce0a
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
