interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 0 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"root\",\n  \"compiled_in\":
        \    \"vm\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '374'
      content-type:
      - application/json
      fiware-correlator:
      - 9a99df9c-006a-11f2-98fa-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&attrs=location&geometry=Polygon&georel=intersects&coordinates=%5B%5B%5B7.0853,50.69069%5D,%5B7.1147,50.69069%5D,%5B7.1147,50.70931%5D,%5B7.0853,50.70931%5D,%5B7.0853,50.69069%5D%5D%5D&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:1","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:2","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7089]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:3","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1142,50.7]}}}]'
    headers:
      content-length:
      - '706'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&attrs=location&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:1","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:2","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7089]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:3","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1142,50.7]}}}]'
    headers:
      content-length:
      - '706'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&attrs=location&geometry=Polygon&georel=intersects&coordinates=%5B%5B%5B7.08968,50.6898%5D,%5B7.11032,50.6898%5D,%5B7.11032,50.7102%5D,%5B7.08968,50.7102%5D,%5B7.08968,50.6898%5D%5D%5D&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:1","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:2","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7089]}}}]'
    headers:
      content-length:
      - '470'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '2'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&attrs=location&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:1","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:2","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7089]}}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:3","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1142,50.7]}}}]'
    headers:
      content-length:
      - '706'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Room&attrs=location&geometry=Polygon&georel=intersects&coordinates=%5B%5B%5B7.09968,50.6998%5D,%5B7.10032,50.6998%5D,%5B7.10032,50.7002%5D,%5B7.09968,50.7002%5D,%5B7.09968,50.6998%5D%5D%5D&limit=1000&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:q:1","type":"Room","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7.1,50.7]}}}]'
    headers:
      content-length:
      - '234'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
    status:
      code: 200
      message: OK
version: 1
