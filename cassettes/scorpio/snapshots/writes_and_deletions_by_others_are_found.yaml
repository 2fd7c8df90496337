interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn%3Avalve%3A109?options=sysAttrs
  response:
    body:
      string: "{\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '388'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:8861d8fe-ac54-4991-86c1-a59048ff915d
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
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:000\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.682000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n},
        {\n  \"id\" : \"urn:valve:001\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.734000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.734000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.734000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.734000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:002\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.740000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.740000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.740000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.740000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:003\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.753000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.753000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.753000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.753000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:004\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.779000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.779000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.779000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.779000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:005\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.783000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.783000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.783000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.783000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:006\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.789000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.789000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.789000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.789000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:007\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.796000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.796000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.796000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.796000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:008\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.818000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.818000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.818000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.818000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:009\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.826000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.826000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.826000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.826000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:010\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.844000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.844000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.844000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:011\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.866000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.866000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.866000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.866000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:012\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.880000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.880000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.880000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.880000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:013\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.898000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.898000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.898000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.898000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:014\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.904000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.904000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.904000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.904000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:015\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.918000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.918000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.918000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.918000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:016\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.930000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.930000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.930000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.930000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:017\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.938000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.938000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.938000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.938000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:018\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.964000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.964000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.964000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.964000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:019\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.967000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.967000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.967000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.967000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:020\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.978000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.978000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.978000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.978000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:021\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.996000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.996000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.996000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:55.996000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:022\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.006000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.006000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.006000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.006000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:023\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.022000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.022000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.022000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.022000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:024\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.091000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.091000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.091000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.091000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:025\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.105000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.105000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.105000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.105000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:026\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.123000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.123000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.123000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.123000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:027\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.148000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.148000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.148000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.148000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:028\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.179000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.179000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.179000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.179000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:029\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.206000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.206000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.206000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.206000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:030\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.224000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.224000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.224000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.224000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:031\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.250000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.250000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.250000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.250000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:032\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.276000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.276000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.276000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.276000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:033\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.298000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.298000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.298000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.298000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:034\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.310000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.310000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.310000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.310000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:035\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.351000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.351000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.351000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.351000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:036\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.387000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.387000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.387000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.387000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:037\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.414000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.414000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.414000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.414000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:038\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.458000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.458000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.458000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.458000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:039\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.502000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.502000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.502000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.502000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:040\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.525000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.525000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.525000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.525000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:041\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.570000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.570000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.570000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.570000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:042\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.590000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.590000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.590000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.590000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:043\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.602000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.602000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.602000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.602000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:044\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.616000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.616000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.616000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.616000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:045\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.646000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.646000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.646000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.646000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:046\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.665000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.665000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.665000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.665000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:047\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.677000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.677000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.677000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.677000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:048\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.687000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.687000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.687000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.687000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:049\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:050\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.697000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.697000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.697000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.697000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:051\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.712000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.712000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.712000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.712000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:052\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.729000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.729000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.729000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.729000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:053\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.734000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.734000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.734000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.734000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:054\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.749000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.749000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.749000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.749000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:055\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.760000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.760000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.760000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.760000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:056\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.779000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.779000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.779000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.779000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:057\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.810000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.810000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.810000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.810000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:058\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.844000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.844000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.844000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.844000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:059\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.847000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.847000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.847000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.847000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:060\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.870000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.870000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.870000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.870000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:061\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.882000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.882000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.882000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.882000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:062\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.897000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.897000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.897000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.897000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:063\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.910000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.910000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.910000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.910000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:064\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.937000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.937000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.937000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.937000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:065\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.978000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.978000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.978000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.978000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:066\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.994000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.994000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.994000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.994000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:067\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.009000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.009000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.009000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.009000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:068\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.031000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.031000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.031000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.031000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:069\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.048000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.048000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.048000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.048000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:070\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.082000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.082000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.082000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.082000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:071\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.106000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.106000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.106000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.106000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:072\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.119000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.119000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.119000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.119000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:073\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.125000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.125000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.125000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.125000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:074\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.140000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.140000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.140000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.140000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:075\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.150000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.150000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.150000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.150000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:076\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.167000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.167000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.167000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.167000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:077\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.178000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.178000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.178000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.178000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:078\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.187000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.187000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.187000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.187000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:079\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.211000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.211000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.211000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.211000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:080\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.217000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.217000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.217000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.217000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:081\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.236000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.236000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.236000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.236000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:082\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.262000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.262000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.262000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.262000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:083\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.306000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.306000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.306000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.306000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:084\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.328000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.328000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.328000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.328000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:085\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.336000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.336000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.336000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.336000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:086\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.359000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.359000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.359000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.359000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:087\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.383000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.383000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.383000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.383000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:088\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.397000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.397000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.397000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.397000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:089\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.405000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.405000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.405000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.405000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:090\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.424000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.424000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.424000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.424000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:091\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.442000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.442000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.442000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.442000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:092\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.467000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.467000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:093\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.487000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.487000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:094\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.491000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.491000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:095\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.498000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.498000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:096\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.518000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.518000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:097\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.539000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.539000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:098\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.547000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.547000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:099\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.563000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.563000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:100\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.593000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.593000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:101\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.603000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.603000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:102\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.623000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.623000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:103\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.642000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.642000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:104\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.664000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.664000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:105\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.669000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.669000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:106\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.676000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.676000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:107\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.683000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.683000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:108\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:bf854c45-fcd4-4188-87d3-1037b9c16f61
      ngsild-results-count:
      - '110'
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types?details=true
  response:
    body:
      string: "{\n  \"id\" : \"ngsi-ld:default-context/Valve\",\n  \"type\" : \"EntityType\",\n
        \ \"attributeNames\" : [ \"flow\", \"note\" ],\n  \"typeName\" : \"Valve\",\n
        \ \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}"
    headers:
      content-length:
      - '221'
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/types
  response:
    body:
      string: "{\n  \"id\" : \"urn:ngsi-ld:EntityTypeList:1539763922\",\n  \"type\"
        : \"EntityTypeList\",\n  \"typeList\" : [ \"Valve\" ],\n  \"@context\" : [
        \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}"
    headers:
      content-length:
      - '196'
      content-type:
      - application/ld+json
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_snapshots
    method: PATCH
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:valve:001/attrs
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&limit=1&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:000\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.682000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n  },\n  \"note\" : {\n
        \   \"type\" : \"Property\",\n    \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n
        \   \"value\" : \"new\",\n    \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n
        \ },\n  \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\",\n  \"@context\"
        : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\" ]\n}
        ]"
    headers:
      content-length:
      - '554'
      content-type:
      - application/ld+json
      link:
      - <http://localhost:9090/ngsi-ld/v1/entities?type=Valve&count=true&options=sysAttrs&offset=1&limit=1>;rel="next"
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9e62ab21-9ad1-4343-a7c1-281220fa9def
      ngsild-results-count:
      - '110'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28%28modifiedAt%3E%3D2026-12-30T00:09:53.682000Z%3BmodifiedAt%3C2026-12-30T00:09:54.682000Z%29%7CmodifiedAt%3E%3D2026-12-30T00:09:55.681000Z%29&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28%28modifiedAt%3E%3D2026-12-30T00:09:53.682000Z%3BmodifiedAt%3C2026-12-30T00:09:54.682000Z%29%7CmodifiedAt%3E%3D2026-12-31T00:09:55.682000Z%29&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28createdAt%3E%3D2026-12-30T00:09:54.682000Z%3BcreatedAt%3C2026-12-30T00:09:56.682000Z%29&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/csourceRegistrations?type=Valve&limit=1000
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
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:57.406000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '90'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:09:57.406000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:001\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.734000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.734000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:03.198000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03.198000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:090\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.424000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.424000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.424000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.424000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:091\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.442000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.442000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.442000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.442000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:092\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.467000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.467000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:093\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.487000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.487000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:094\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.491000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.491000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:095\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.498000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.498000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:096\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.518000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.518000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:097\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.539000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.539000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:098\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.547000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.547000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:099\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.563000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.563000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:100\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.593000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.593000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:101\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.603000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.603000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:102\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.623000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.623000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:103\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.642000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.642000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:104\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.664000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.664000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:105\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.669000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.669000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:106\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.676000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.676000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:107\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.683000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.683000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:108\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:99008173-8a94-4c48-9d31-c4f292001b4a
      ngsild-results-count:
      - '21'
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:valve:000/attrs/note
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:57.425000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '91'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:09:57.425000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:000\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.682000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:001\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.734000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.734000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:03.198000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03.198000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:091\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.442000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.442000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.442000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.442000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:092\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.467000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.467000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:093\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.487000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.487000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:094\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.491000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.491000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:095\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.498000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.498000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:096\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.518000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.518000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:097\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.539000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.539000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:098\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.547000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.547000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:099\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.563000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.563000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:100\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.593000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.593000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:101\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.603000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.603000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:102\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.623000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.623000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:103\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.642000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.642000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:104\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.664000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.664000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:105\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.669000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.669000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:106\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.676000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.676000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:107\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.683000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.683000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:108\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '8186'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:e27c238d-7021-47fc-ab0b-87fee25aba33
      ngsild-results-count:
      - '21'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:valve:110","type":"Valve","flow":{"type":"Property","value":1}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_snapshots
    method: POST
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:valve:110
    http_version: HTTP/1.1
    status:
      code: 201
      message: Created
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:57.443000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '92'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:09:57.443000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:000\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.682000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:001\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.734000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.734000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:03.198000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03.198000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:092\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.467000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.467000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.467000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:093\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.487000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.487000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:094\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.491000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.491000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:095\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.498000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.498000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:096\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.518000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.518000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:097\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.539000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.539000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:098\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.547000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.547000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:099\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.563000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.563000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:100\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.593000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.593000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:101\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.603000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.603000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:102\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.623000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.623000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:103\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.642000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.642000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:104\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.664000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.664000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:105\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.669000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.669000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:106\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.676000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.676000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:107\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.683000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.683000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:108\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:110\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:04.474000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:04.474000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:04.474000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:04.474000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '8186'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:c1e55f1b-b3cd-4aa2-8606-3247604f753b
      ngsild-results-count:
      - '21'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:valve:030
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:57.468000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '92'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:09:57.468000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:000\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.682000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:001\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.734000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.734000Z\",\n    \"value\" : 11,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:03.198000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03.198000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:093\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.487000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.487000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:094\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.491000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.491000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:095\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.498000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.498000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:096\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.518000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.518000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:097\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.539000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.539000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:098\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.547000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.547000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:099\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.563000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.563000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:100\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.593000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.593000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:101\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.603000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.603000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:102\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.623000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.623000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:103\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.642000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.642000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:104\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.664000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.664000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:105\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.669000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.669000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:106\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.676000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.676000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:107\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.683000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.683000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:108\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:110\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:04.474000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:04.474000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:04.474000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:04.474000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '7796'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:16b40ae4-53fc-4fc0-8e78-021f92909251
      ngsild-results-count:
      - '20'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:56.666000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '46'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:56.023000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '24'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:56.352000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '35'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=%28createdAt%3E%3D2026-12-30T00:09:56.023000Z%3BcreatedAt%3C2026-12-30T00:09:56.352000Z%29&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:024\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.091000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.091000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.091000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.091000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:025\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.105000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.105000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.105000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.105000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:026\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.123000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.123000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.123000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.123000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:027\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.148000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.148000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.148000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.148000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:028\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.179000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.179000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.179000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.179000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:029\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.206000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.206000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.206000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.206000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:031\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.250000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.250000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.250000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.250000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:032\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.276000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.276000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.276000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.276000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:033\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.298000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.298000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.298000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.298000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:034\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.310000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.310000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.310000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.310000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:035\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:56.351000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:56.351000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:56.351000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:56.351000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '4292'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:6cb74b19-bb66-4767-bc9d-35a20e938ba9
      ngsild-results-count:
      - '11'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:valve:030&type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:0fa609b3-496d-4891-9f08-823a3af42afd
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:57.468000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '92'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: DELETE
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities/urn:valve:001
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
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:09:57.468000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      ngsild-results-count:
      - '91'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:09:57.468000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: "[ {\n  \"id\" : \"urn:valve:000\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:55.682000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:55.682000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:55.682000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:03Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:093\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.487000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.487000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.487000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:094\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.491000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.491000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.491000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:095\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.498000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.498000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.498000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:096\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.518000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.518000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.518000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:097\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.539000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.539000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.539000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:098\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.547000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.547000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.547000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:099\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.563000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.563000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.563000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:100\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.593000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.593000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.593000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:101\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.603000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.603000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.603000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:102\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.623000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.623000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.623000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:103\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.642000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.642000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.642000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:104\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.664000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.664000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.664000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:105\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.669000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.669000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.669000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:106\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.676000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.676000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.676000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:107\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.683000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.683000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.683000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:108\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.692000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.692000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.692000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:109\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:09:57.704000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:09:57.704000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:09:57.704000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n}, {\n  \"id\" : \"urn:valve:110\",\n  \"type\" : \"Valve\",\n  \"createdAt\"
        : \"2026-12-30T00:10:04.474000Z\",\n  \"flow\" : {\n    \"type\" : \"Property\",\n
        \   \"createdAt\" : \"2026-12-30T00:10:04.474000Z\",\n    \"value\" : 1,\n
        \   \"modifiedAt\" : \"2026-12-30T00:10:04.474000Z\"\n  },\n  \"modifiedAt\"
        : \"2026-12-30T00:10:04.474000Z\",\n  \"@context\" : [ \"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld\"
        ]\n} ]"
    headers:
      content-length:
      - '7405'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:20f59fc3-627a-4b6d-b366-b10b09c5df51
      ngsild-results-count:
      - '19'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:9090/ngsi-ld/v1/entities?id=urn:valve:001&type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[ ]'
    headers:
      content-length:
      - '3'
      content-type:
      - application/ld+json
      ngsild-entitymap:
      - urn:ngsi-ld:entitymap:9622aa30-55b9-4592-86f5-79997b47478f
      ngsild-results-count:
      - '0'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
