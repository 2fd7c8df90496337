interactions:
- request:
    body: ''
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_reading
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3A1?options=sysAttrs
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:Room:1\",\n  \"type\" : \"Room\",\n  \"category\"
        : {\n    \"type\" : \"VocabProperty\",\n    \"createdAt\" : \"2026-12-30T00:09:11.914000Z\",\n
        \   \"vocab\" : \"lab\",\n    \"modifiedAt\" : \"2026-12-30T00:09:11.914000Z\"\n
        \ },\n  \"inBuilding\" : {\n    \"type\" : \"Relationship\",\n    \"createdAt\"
        : \"2026-12-30T00:09:11.914000Z\",\n    \"object\" : \"urn:ngsi-ld:Building:hall\",\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:11.914000Z\"\n  },\n  \"name\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:11.914000Z\",\n
        \   \"value\" : \"Room 1\",\n    \"modifiedAt\" : \"2026-12-30T00:09:11.914000Z\"\n
        \ },\n  \"temperature\" : {\n    \"type\" : \"Property\",\n    \"createdAt\"
        : \"2026-12-30T00:09:11.914000Z\",\n    \"value\" : 19.5,\n    \"modifiedAt\"
        : \"2026-12-30T00:09:11.914000Z\",\n    \"observedAt\" : \"2026-06-15T11:00:00.000Z\",\n
        \   \"unitCode\" : \"CEL\"\n  },\n  \"createdAt\" : \"2026-12-30T00:09:11.914000Z\",\n
        \ \"modifiedAt\" : \"2026-12-30T00:09:11.914000Z\",\n  \"@context\" : [ \"http://127.0.0.1:8087/campus.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '1043'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:75cfc2bf-1d17-4b95-b4a4-587f90a7b78b
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
