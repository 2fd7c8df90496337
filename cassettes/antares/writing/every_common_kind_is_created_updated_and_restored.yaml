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
      string: '{"commit":"d3f3052","limits":{"maxBatchItems":1000,"maxBodyBytes":4194304,"maxContextFetches":32,"maxFedFanout":8,"maxFedResponseBytes":16777216,"maxGeoVertices":1024,"maxJoinLevel":10,"maxJsonDepth":64,"maxQLinkLookups":512,"maxQNodes":512,"maxRegexCache":1024,"maxRegexProgramBytes":32768,"maxUriBytes":8192,"rejectedBodyTooDeep":0,"rejectedBodyTooLarge":0,"rejectedUriTooLong":0},"memory":{"allocatedBytes":25199264,"residentBytes":113561600},"status":"UP","store":"memory","version":"0.1.0"}'
    headers:
      content-length:
      - '495'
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"detail":"entity urn:ngsi-ld:Room:w1 not found","status":404,"title":"ResourceNotFound","type":"https://uri.etsi.org/ngsi-ld/errors/ResourceNotFound"}'
    headers:
      content-length:
      - '151'
      content-type:
      - application/json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","category":{"type":"VocabProperty","vocab":"lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"counter":{"type":"Property","value":5000000007}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: POST
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:ngsi-ld:Room:w1
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"},"counter":{"type":"Property","value":5000000007},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '470'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","counter":{"type":"Property","value":5000000007},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '603'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"},"counter":{"type":"Property","value":5000000007},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '470'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","counter":{"type":"Property","value":5000000007},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '603'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23category
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"}}'
    headers:
      content-length:
      - '141'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=counter
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","counter":{"type":"Property","value":5000000007}}'
    headers:
      content-length:
      - '140'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=https:%2F%2Fcampus.example%2Fns%23inBuilding
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"}}'
    headers:
      content-length:
      - '164'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=label
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","label":{"type":"LanguageProperty","languageMap":{"en":"lab"}}}'
    headers:
      content-length:
      - '154'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=location
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}}}'
    headers:
      content-length:
      - '173'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1?attrs=raw
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '153'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"category":{"type":"VocabProperty","vocab":"office"},"counter":{"type":"Property","value":5000000008},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:office"},"label":{"type":"LanguageProperty","languageMap":{"en":"office"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[8,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[8],"none":null}}}'
    headers:
      content-type:
      - application/json
      link:
      - <http://127.0.0.1:8087/campus.jsonld>; rel="http://www.w3.org/ns/json-ld#context";
        type="application/ld+json"
      ngsild-tenant:
      - contract_writing
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"office"},"counter":{"type":"Property","value":5000000008},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:office"},"label":{"type":"LanguageProperty","languageMap":{"en":"office"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[8,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[8],"none":null}}}'
    headers:
      content-length:
      - '479'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","counter":{"type":"Property","value":5000000008},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#office"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:office"},"label":{"type":"LanguageProperty","languageMap":{"en":"office"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[8,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[8],"none":null}}}'
    headers:
      content-length:
      - '612'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"office"},"counter":{"type":"Property","value":5000000008},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:office"},"label":{"type":"LanguageProperty","languageMap":{"en":"office"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[8,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[8],"none":null}}}'
    headers:
      content-length:
      - '479'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","counter":{"type":"Property","value":5000000008},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#office"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:office"},"label":{"type":"LanguageProperty","languageMap":{"en":"office"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[8,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[8],"none":null}}}'
    headers:
      content-length:
      - '612'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/csourceRegistrations?type=https:%2F%2Fcampus.example%2Fns%23Room&limit=100
  response:
    body:
      string: '[]'
    headers:
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
      transfer-encoding:
      - chunked
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
- request:
    body: '{"counter":{"type":"Property","value":5000000007},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_writing
    method: PATCH
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1/attrs
  response:
    body:
      string: ''
    headers:
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 204
      message: No Content
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"https://campus.example/ns#Room","@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.8.jsonld","counter":{"type":"Property","value":5000000007},"https://campus.example/ns#category":{"type":"VocabProperty","vocab":"https://campus.example/ns#lab"},"https://campus.example/ns#inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '603'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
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
      - contract_writing
    method: GET
    uri: http://127.0.0.1:9091/ngsi-ld/v1/entities/urn%3Angsi-ld%3ARoom%3Aw1
  response:
    body:
      string: '{"id":"urn:ngsi-ld:Room:w1","type":"Room","@context":"http://127.0.0.1:8087/campus.jsonld","category":{"type":"VocabProperty","vocab":"lab"},"counter":{"type":"Property","value":5000000007},"inBuilding":{"type":"Relationship","object":"urn:ngsi-ld:Building:lab"},"label":{"type":"LanguageProperty","languageMap":{"en":"lab"}},"location":{"type":"GeoProperty","value":{"type":"Point","coordinates":[7,50.5]}},"raw":{"type":"JsonProperty","json":{"list":[7],"none":null}}}'
    headers:
      content-length:
      - '470'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_writing
    http_version: HTTP/1.1
    status:
      code: 200
      message: OK
version: 1
