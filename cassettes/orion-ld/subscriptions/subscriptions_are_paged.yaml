interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 31 m, 21 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 18f0d440-03e5-11f2-83ae-02fc00000001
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions?limit=21&count=true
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
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 31 m, 21 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 19358324-03e5-11f2-af92-02fc00000001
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions?limit=3&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Subscription:theirs0","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]},{"id":"urn:ngsi-ld:Subscription:theirs1","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]},{"id":"urn:ngsi-ld:Subscription:theirs2","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}]'
    headers:
      content-length:
      - '1957'
      content-type:
      - application/ld+json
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
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions?limit=3&count=true&offset=2
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Subscription:theirs2","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}]'
    headers:
      content-length:
      - '653'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '3'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
