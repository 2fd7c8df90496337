interactions:
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/version
  response:
    body:
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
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
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23794864,"residentBytes":43888640},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=21&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
      transfer-encoding:
      - chunked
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
      string: '{"detail":"unknown path /version","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '136'
      content-type:
      - application/json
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
      string: '{"detail":"unknown path /q/info","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '135'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: ''
    headers: {}
    method: GET
    uri: http://127.0.0.1:9091/q/health
  response:
    body:
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":23793712,"residentBytes":43937792},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '494'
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
      - contract_subscriptions
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=21&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","@context":"http://127.0.0.1:8087/campus.jsonld","entities":[{"type":"Room"}],"isActive":false,"notification":{"attributes":["name"],"endpoint":{"receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}],"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret"},"format":"keyValues"},"notificationTrigger":["attributeCreated","attributeUpdated"],"q":"name==\"Blue
        room\";temperature>=20.5","status":"paused","throttling":5,"watchedAttributes":["temperature"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_subscriptions
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","@context":"http://127.0.0.1:8087/campus.jsonld","entities":[{"type":"Room"}],"isActive":false,"notification":{"attributes":["name"],"endpoint":{"receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}],"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret"},"format":"keyValues"},"notificationTrigger":["attributeCreated","attributeUpdated"],"q":"name==\"Blue
        room\";temperature>=20.5","status":"paused","throttling":5,"watchedAttributes":["temperature"]}'
    headers:
      content-length:
      - '523'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","@context":"http://127.0.0.1:8087/campus.jsonld","entities":[{"type":"Room"}],"isActive":false,"notification":{"attributes":["name"],"endpoint":{"receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}],"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret"},"format":"keyValues"},"notificationTrigger":["attributeCreated","attributeUpdated"],"q":"name==\"Blue
        room\";temperature>=20.5","status":"paused","throttling":5,"watchedAttributes":["temperature"]}'
    headers:
      content-length:
      - '523'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_subscriptions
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"detail":"subscription urn:ngsi-ld:Subscription:theirs not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '169'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=21&count=true
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '0'
      ngsild-tenant:
      - contract_subscriptions
      transfer-encoding:
      - chunked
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"detail":"subscription urn:ngsi-ld:Subscription:theirs not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '169'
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"detail":"subscription urn:ngsi-ld:Subscription:theirs not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '169'
      content-type:
      - application/json
    http_version: HTTP/1.1
    status:
      code: 404
      message: Not Found
- request:
    body: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","entities":[{"type":"Room"}],"isActive":false,"notification":{"attributes":["name"],"endpoint":{"receiverInfo":[{"key":"Authorization","value":"Bearer
      s3cret"}],"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret"},"format":"keyValues"},"notificationTrigger":["attributeCreated","attributeUpdated"],"q":"name==\"Blue
      room\";temperature>=20.5","throttling":5,"watchedAttributes":["temperature"]}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_subscriptions
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions/urn%3Angsi-ld%3ASubscription%3Atheirs
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","@context":"http://127.0.0.1:8087/campus.jsonld","entities":[{"type":"Room"}],"isActive":false,"notification":{"attributes":["name"],"endpoint":{"receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}],"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret"},"format":"keyValues"},"notificationTrigger":["attributeCreated","attributeUpdated"],"q":"name==\"Blue
        room\";temperature>=20.5","status":"paused","throttling":5,"watchedAttributes":["temperature"]}'
    headers:
      content-length:
      - '523'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_subscriptions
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
    uri: http://127.0.0.1:9091/ngsi-ld/v1/subscriptions?limit=21&count=true
  response:
    body:
      string: '[{"id":"urn:ngsi-ld:Subscription:theirs","type":"Subscription","@context":"http://127.0.0.1:8087/campus.jsonld","entities":[{"type":"Room"}],"isActive":false,"notification":{"attributes":["name"],"endpoint":{"receiverInfo":[{"key":"Authorization","value":"Bearer
        s3cret"}],"uri":"http://127.0.0.1:8087/hooks/other?key=s3cret"},"format":"keyValues"},"notificationTrigger":["attributeCreated","attributeUpdated"],"q":"name==\"Blue
        room\";temperature>=20.5","status":"paused","throttling":5,"watchedAttributes":["temperature"]}]'
    headers:
      content-type:
      - application/ld+json
      ngsild-results-count:
      - '1'
      ngsild-tenant:
      - contract_subscriptions
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
