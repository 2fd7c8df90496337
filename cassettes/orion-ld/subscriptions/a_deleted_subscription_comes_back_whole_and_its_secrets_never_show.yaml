interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:1026/version
  response:
    body:
      string: "{\n  \"orionld version\": \"post-v1.7.0\",\n  \"orion version\":   \"1.15.0-next\",\n
        \ \"uptime\":          \"0 d, 0 h, 31 m, 17 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 16fc44c6-03e5-11f2-a7d4-02fc00000001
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
        \ \"uptime\":          \"0 d, 0 h, 31 m, 18 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 1767bc24-03e5-11f2-875c-02fc00000001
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
      string: '[{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}]'
    headers:
      content-length:
      - '652'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}'
    headers:
      content-length:
      - '650'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}'
    headers:
      content-length:
      - '650'
      content-type:
      - application/ld+json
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
    method: DELETE
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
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
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"subscription
        not found","detail":"urn:ngsi-ld:Subscription:theirs"}'
    headers:
      content-length:
      - '139'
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
    headers:
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"subscription
        not found","detail":"urn:ngsi-ld:Subscription:theirs"}'
    headers:
      content-length:
      - '139'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound","title":"subscription
        not found","detail":"urn:ngsi-ld:Subscription:theirs"}'
    headers:
      content-length:
      - '139'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==\"Blue
      room\";temperature>=20.5","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
      s3cret"}]}},"throttling":5}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: POST
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/subscriptions/urn:ngsi-ld:Subscription:theirs
      ngsild-tenant:
      - contract_subscriptions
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}'
    headers:
      content-length:
      - '650'
      content-type:
      - application/ld+json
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
      string: '[{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"watchedAttributes":["temperature"],"q":"name==%22Blue
        room%22;temperature>=20.500000","status":"paused","isActive":false,"notification":{"attributes":["name"],"format":"keyValues","endpoint":{"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret","accept":"application/json","receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}]},"status":"ok"},"throttling":5,"origin":"cache","jsonldContext":"http://127.0.0.1:8087/campus.jsonld","@context":["http://127.0.0.1:8087/campus.jsonld","https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld"]}]'
    headers:
      content-length:
      - '652'
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
