interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 30 m, 4 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"root\",\n  \"compiled_in\":
        \    \"vm\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '374'
      content-type:
      - application/json
      fiware-correlator:
      - 9d49a3b2-006a-11f2-a52a-02fc00000001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=https:%2F%2Fcampus.example%2Fns%23Room&attrs=https:%2F%2Fcampus.example%2Fns%23name&limit=20&count=true
  response:
    body:
      string: '[{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:1","type":"Room","name":{"type":"Property","value":"Room
        1"}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:2","type":"Room","name":{"type":"Property","value":"Room
        2"}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:3","type":"Room","name":{"type":"Property","value":"Room
        3"}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:4","type":"Room","name":{"type":"Property","value":"Room
        4"}},{"@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"],"id":"urn:ngsi-ld:Room:5","type":"Room","name":{"type":"Property","value":"Room
        5"}}]'
    headers:
      content-length:
      - '1021'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '5'
    status:
      code: 200
      message: OK
version: 1
