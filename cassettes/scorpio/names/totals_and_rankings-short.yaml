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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope,holder,kg&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"holder\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Box:2\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"kg\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '841'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:81a668dd-89cf-4db9-a2af-0b094f97400b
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope,kg&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"kg\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '757'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:10ad66e4-fded-40fc-8407-d51da4bc3995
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2,urn:ngsi-ld:Box:1,urn:ngsi-ld:Box:3&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 1,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\"\n  },\n  \"holder\" : {\n    \"type\" : \"Relationship\",\n
        \   \"object\" : \"urn:ngsi-ld:Box:2\"\n  },\n  \"mass\" : {\n    \"type\"
        : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"kg\" : {\n
        \   \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\" : \"2026-06-14T08:00:00Z\",\n
        \   \"unitCode\" : \"KGM\"\n  },\n  \"spot\" : {\n    \"type\" : \"GeoProperty\",\n
        \   \"value\" : {\n      \"type\" : \"Point\",\n      \"coordinates\" : [
        7, 50 ]\n    }\n  },\n  \"@context\" : [ \"http://127.0.0.1:8087/depot.jsonld\",
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"mass\" :
        {\n    \"type\" : \"Property\",\n    \"value\" : 100\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '1087'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9e18ceba-75ba-47e2-a86b-c75cc22cecff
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?type=Box&pick=id,type,scope,spot&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:1\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:ngsi-ld:Box:3\",\n  \"type\" : \"Box\",\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '657'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:f3c63f87-cef2-4ddc-9b89-27070cefe3a8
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
      - <http://127.0.0.1:8087/depot.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_names
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities?id=urn:ngsi-ld:Box:2&limit=1000&count=true
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:ngsi-ld:Box:2\",\n  \"type\" : \"Box\",\n  \"kg\"
        : {\n    \"type\" : \"Property\",\n    \"value\" : 3,\n    \"observedAt\"
        : \"2026-06-14T08:00:00Z\",\n    \"unitCode\" : \"KGM\"\n  },\n  \"spot\"
        : {\n    \"type\" : \"GeoProperty\",\n    \"value\" : {\n      \"type\" :
        \"Point\",\n      \"coordinates\" : [ 7, 50 ]\n    }\n  },\n  \"@context\"
        : [ \"http://127.0.0.1:8087/depot.jsonld\", \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '427'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:63b97441-6bd9-43f4-9706-8b9c7ccae6ad
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
