interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 16 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - f21adc1c-03e4-11f2-b114-02fc00000001
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:ngsi-ld:A:1,urn:ngsi-ld:B:1&type=A,B
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=100&count=true&local=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"Alpha\"},\"floor\":{\"type\":\"Property\",\"value\":7},\"temperature\":{\"type\":\"Property\",\"value\":21.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"category\":{\"type\":\"VocabularyProperty\",\"vocab\":\"lab\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:hall\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"cleaned\":{\"type\":\"Property\",\"value\":\"2021-08-01T10:00:00.000Z\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2020-01-01T00:00:00.000Z\"}},\"caption\":{\"type\":\"LanguageProperty\",\"languageMap\":{\"en\":\"red\",\"de\":\"rot\"}},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:2\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"beta\"},\"floor\":{\"type\":\"Property\",\"value\":\"7\"},\"temperature\":{\"type\":\"Property\",\"value\":18,\"unitCode\":\"FAH\",\"observedAt\":\"2026-06-10T11:00:00.000Z\"},\"category\":{\"type\":\"VocabularyProperty\",\"vocab\":\"office\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:annex\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"cleaned\":{\"type\":\"Property\",\"value\":\"2022-03-01T01:00:00+02:00\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2024-01-01T00:00:00.000Z\"}},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7089]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:3\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"Gamma\"},\"floor\":{\"type\":\"Property\",\"value\":true},\"temperature\":[{\"type\":\"Property\",\"value\":15},{\"type\":\"Property\",\"value\":30,\"datasetId\":\"urn:q:ceiling\"},{\"type\":\"Property\",\"value\":16,\"datasetId\":\"urn:q:window\"}],\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1142,50.7]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:hall\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Main
        hall\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:annex\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Annex\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:bare\",\"type\":\"Sensor\"},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:0\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a+b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:1\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"R&D\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:2\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"100%\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:3\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a;b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:4\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a|b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:5\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"(a)\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:6\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a..b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:7\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a,b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:8\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"O'Brien\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:9\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"say
        \\\"hi\\\"\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:10\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a
        b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:11\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a\"}}]"
    headers:
      content-length:
      - '4969'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '18'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=1000&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=100&count=true&local=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"Alpha\"},\"floor\":{\"type\":\"Property\",\"value\":7},\"temperature\":{\"type\":\"Property\",\"value\":21.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"category\":{\"type\":\"VocabularyProperty\",\"vocab\":\"lab\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:hall\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"cleaned\":{\"type\":\"Property\",\"value\":\"2021-08-01T10:00:00.000Z\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2020-01-01T00:00:00.000Z\"}},\"caption\":{\"type\":\"LanguageProperty\",\"languageMap\":{\"en\":\"red\",\"de\":\"rot\"}},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:2\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"beta\"},\"floor\":{\"type\":\"Property\",\"value\":\"7\"},\"temperature\":{\"type\":\"Property\",\"value\":18,\"unitCode\":\"FAH\",\"observedAt\":\"2026-06-10T11:00:00.000Z\"},\"category\":{\"type\":\"VocabularyProperty\",\"vocab\":\"office\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:annex\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"cleaned\":{\"type\":\"Property\",\"value\":\"2022-03-01T01:00:00+02:00\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2024-01-01T00:00:00.000Z\"}},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7089]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:3\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"Gamma\"},\"floor\":{\"type\":\"Property\",\"value\":true},\"temperature\":[{\"type\":\"Property\",\"value\":15},{\"type\":\"Property\",\"value\":30,\"datasetId\":\"urn:q:ceiling\"},{\"type\":\"Property\",\"value\":16,\"datasetId\":\"urn:q:window\"}],\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1142,50.7]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:hall\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Main
        hall\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:annex\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Annex\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:bare\",\"type\":\"Sensor\"},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:0\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a+b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:1\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"R&D\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:2\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"100%\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:3\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a;b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:4\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a|b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:5\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"(a)\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:6\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a..b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:7\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a,b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:8\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"O'Brien\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:9\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"say
        \\\"hi\\\"\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:10\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a
        b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:11\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a\"}}]"
    headers:
      content-length:
      - '4969'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '18'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?idPattern=q:%281%7Cbare%29%24&limit=100&count=true&local=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:1","type":"Room","name":{"type":"Property","value":"Alpha"},"floor":{"type":"Property","value":7},"temperature":{"type":"Property","value":21.5,"unitCode":"CEL","observedAt":"2026-06-15T11:00:00.000Z"},"category":{"type":"VocabularyProperty","vocab":"lab"},"inBuilding":{"type":"Relationship","object":"urn:q:hall"},"address":{"type":"Property","value":{"city":"Bonn"}},"cleaned":{"type":"Property","value":"2021-08-01T10:00:00.000Z"},"opened":{"type":"Property","value":{"@type":"DateTime","@value":"2020-01-01T00:00:00.000Z"}},"caption":{"type":"LanguageProperty","languageMap":{"en":"red","de":"rot"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:bare","type":"Sensor"}]'
    headers:
      content-length:
      - '976'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:q:bare,urn:q:hall,urn:q:none&limit=100&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:hall","type":"Building","name":{"type":"Property","value":"Main
        hall"}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:bare","type":"Sensor"}]'
    headers:
      content-length:
      - '358'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/csourceRegistrations?limit=100&count=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
      ngsild-results-count:
      - '0'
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
      - contract_queries
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=1000&count=true&local=true
  response:
    body:
      string: "[{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:1\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"Alpha\"},\"floor\":{\"type\":\"Property\",\"value\":7},\"temperature\":{\"type\":\"Property\",\"value\":21.5,\"unitCode\":\"CEL\",\"observedAt\":\"2026-06-15T11:00:00.000Z\"},\"category\":{\"type\":\"VocabularyProperty\",\"vocab\":\"lab\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:hall\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"Bonn\"}},\"cleaned\":{\"type\":\"Property\",\"value\":\"2021-08-01T10:00:00.000Z\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2020-01-01T00:00:00.000Z\"}},\"caption\":{\"type\":\"LanguageProperty\",\"languageMap\":{\"en\":\"red\",\"de\":\"rot\"}},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:2\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"beta\"},\"floor\":{\"type\":\"Property\",\"value\":\"7\"},\"temperature\":{\"type\":\"Property\",\"value\":18,\"unitCode\":\"FAH\",\"observedAt\":\"2026-06-10T11:00:00.000Z\"},\"category\":{\"type\":\"VocabularyProperty\",\"vocab\":\"office\"},\"inBuilding\":{\"type\":\"Relationship\",\"object\":\"urn:q:annex\"},\"address\":{\"type\":\"Property\",\"value\":{\"city\":\"K\xF6ln\"}},\"cleaned\":{\"type\":\"Property\",\"value\":\"2022-03-01T01:00:00+02:00\"},\"opened\":{\"type\":\"Property\",\"value\":{\"@type\":\"DateTime\",\"@value\":\"2024-01-01T00:00:00.000Z\"}},\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1,50.7089]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:3\",\"type\":\"Room\",\"name\":{\"type\":\"Property\",\"value\":\"Gamma\"},\"floor\":{\"type\":\"Property\",\"value\":true},\"temperature\":[{\"type\":\"Property\",\"value\":15},{\"type\":\"Property\",\"value\":30,\"datasetId\":\"urn:q:ceiling\"},{\"type\":\"Property\",\"value\":16,\"datasetId\":\"urn:q:window\"}],\"location\":{\"type\":\"GeoProperty\",\"value\":{\"type\":\"Point\",\"coordinates\":[7.1142,50.7]}}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:hall\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Main
        hall\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:annex\",\"type\":\"Building\",\"name\":{\"type\":\"Property\",\"value\":\"Annex\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:bare\",\"type\":\"Sensor\"},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:0\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a+b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:1\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"R&D\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:2\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"100%\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:3\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a;b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:4\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a|b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:5\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"(a)\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:6\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a..b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:7\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a,b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:8\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"O'Brien\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:9\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"say
        \\\"hi\\\"\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:10\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a
        b\"}},{\"@context\":[\"http://127.0.0.1:8087/campus.jsonld\",\"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld\"],\"id\":\"urn:q:note:11\",\"type\":\"Note\",\"name\":{\"type\":\"Property\",\"value\":\"a\"}}]"
    headers:
      content-length:
      - '4969'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '18'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
