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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella?attrs=heartrate
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"Resource
        not found.","detail":"urn:ngsi-ld:Animal:bella was not found","instanceId":"urn:ngsi-ld:Animal:bella","status":404}'
    headers:
      content-length:
      - '196'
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
      - <http://127.0.0.1:8087/herd.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_diagnosis
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"heartRate\" : {\n    \"type\" : \"Property\",\n    \"value\" : 50,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '640'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f7fedd2b-8423-48a2-a9b0-607d8556b9d4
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella?attrs=heartRate
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"heartRate\" : {\n    \"type\" : \"Property\",\n    \"value\" : 50,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '292'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c1704007-84ec-49bc-9258-1c0f490f2e34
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3AAnimal%3Abella
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Animal:bella\",\n  \"type\" : \"Animal\",\n
        \ \"heartRate\" : {\n    \"type\" : \"Property\",\n    \"value\" : 50,\n    \"observedAt\"
        : \"2026-06-15T11:00:00Z\"\n  },\n  \"species\" : {\n    \"type\" : \"Property\",\n
        \   \"value\" : \"cow\"\n  },\n  \"home\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Facility:barn\"\n  },\n  \"tag\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : \"9\"\n  },\n  \"location\" : {\n    \"type\"
        : \"GeoProperty\",\n    \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\"
        : [ 7.1, 50.7 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/herd.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '640'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:cf3f916a-76e6-40c6-a502-87632723c53f
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
