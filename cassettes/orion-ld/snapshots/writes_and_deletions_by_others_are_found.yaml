interactions:
- request:
    body: ''
    headers:
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn%3Avalve%3A109?options=sysAttrs
  response:
    body:
      string: '{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}}'
    headers:
      content-length:
      - '310'
      content-type:
      - application/ld+json
      ngsild-tenant:
      - contract_snapshots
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
        \ \"uptime\":          \"0 d, 0 h, 30 m, 45 s\",\n  \"git_hash\":        \"36a8d1722ec9ab7a3218095412025fe97fc28321\",\n
        \ \"compile_time\":    \"nodate\",\n  \"compiled_by\":     \"local\",\n  \"compiled_in\":
        \    \"local\",\n  \"release_date\":    \"nodate\",\n  \"doc\":             \"https://fiware-orion.readthedocs.org/en/master/\"\n}\n"
    headers:
      content-length:
      - '379'
      content-type:
      - application/json
      fiware-correlator:
      - 0392d738-03e5-11f2-82be-02fc00000001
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
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":1},"note":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":"new"}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:001","type":"Valve","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:30.575Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:30.575Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:002","type":"Valve","createdAt":"2026-12-30T00:07:30.577Z","modifiedAt":"2026-12-30T00:07:30.577Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.577Z","modifiedAt":"2026-12-30T00:07:30.577Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:003","type":"Valve","createdAt":"2026-12-30T00:07:30.584Z","modifiedAt":"2026-12-30T00:07:30.584Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.584Z","modifiedAt":"2026-12-30T00:07:30.584Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:004","type":"Valve","createdAt":"2026-12-30T00:07:30.586Z","modifiedAt":"2026-12-30T00:07:30.586Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.586Z","modifiedAt":"2026-12-30T00:07:30.586Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:005","type":"Valve","createdAt":"2026-12-30T00:07:30.592Z","modifiedAt":"2026-12-30T00:07:30.592Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.592Z","modifiedAt":"2026-12-30T00:07:30.592Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:006","type":"Valve","createdAt":"2026-12-30T00:07:30.596Z","modifiedAt":"2026-12-30T00:07:30.596Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.596Z","modifiedAt":"2026-12-30T00:07:30.596Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:007","type":"Valve","createdAt":"2026-12-30T00:07:30.602Z","modifiedAt":"2026-12-30T00:07:30.602Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.602Z","modifiedAt":"2026-12-30T00:07:30.602Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:008","type":"Valve","createdAt":"2026-12-30T00:07:30.608Z","modifiedAt":"2026-12-30T00:07:30.608Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.608Z","modifiedAt":"2026-12-30T00:07:30.608Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:009","type":"Valve","createdAt":"2026-12-30T00:07:30.617Z","modifiedAt":"2026-12-30T00:07:30.617Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.617Z","modifiedAt":"2026-12-30T00:07:30.617Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:010","type":"Valve","createdAt":"2026-12-30T00:07:30.619Z","modifiedAt":"2026-12-30T00:07:30.619Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.619Z","modifiedAt":"2026-12-30T00:07:30.619Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:011","type":"Valve","createdAt":"2026-12-30T00:07:30.628Z","modifiedAt":"2026-12-30T00:07:30.628Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.628Z","modifiedAt":"2026-12-30T00:07:30.628Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:012","type":"Valve","createdAt":"2026-12-30T00:07:30.636Z","modifiedAt":"2026-12-30T00:07:30.636Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.636Z","modifiedAt":"2026-12-30T00:07:30.636Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:013","type":"Valve","createdAt":"2026-12-30T00:07:30.643Z","modifiedAt":"2026-12-30T00:07:30.643Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.643Z","modifiedAt":"2026-12-30T00:07:30.643Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:014","type":"Valve","createdAt":"2026-12-30T00:07:30.645Z","modifiedAt":"2026-12-30T00:07:30.645Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.645Z","modifiedAt":"2026-12-30T00:07:30.645Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:015","type":"Valve","createdAt":"2026-12-30T00:07:30.651Z","modifiedAt":"2026-12-30T00:07:30.651Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.651Z","modifiedAt":"2026-12-30T00:07:30.651Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:016","type":"Valve","createdAt":"2026-12-30T00:07:30.657Z","modifiedAt":"2026-12-30T00:07:30.657Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.657Z","modifiedAt":"2026-12-30T00:07:30.657Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:017","type":"Valve","createdAt":"2026-12-30T00:07:30.664Z","modifiedAt":"2026-12-30T00:07:30.664Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.664Z","modifiedAt":"2026-12-30T00:07:30.664Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:018","type":"Valve","createdAt":"2026-12-30T00:07:30.668Z","modifiedAt":"2026-12-30T00:07:30.668Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.668Z","modifiedAt":"2026-12-30T00:07:30.668Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:019","type":"Valve","createdAt":"2026-12-30T00:07:30.676Z","modifiedAt":"2026-12-30T00:07:30.676Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.676Z","modifiedAt":"2026-12-30T00:07:30.676Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:020","type":"Valve","createdAt":"2026-12-30T00:07:30.680Z","modifiedAt":"2026-12-30T00:07:30.680Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.680Z","modifiedAt":"2026-12-30T00:07:30.680Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:021","type":"Valve","createdAt":"2026-12-30T00:07:30.682Z","modifiedAt":"2026-12-30T00:07:30.682Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.682Z","modifiedAt":"2026-12-30T00:07:30.682Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:022","type":"Valve","createdAt":"2026-12-30T00:07:30.687Z","modifiedAt":"2026-12-30T00:07:30.687Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.687Z","modifiedAt":"2026-12-30T00:07:30.687Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:023","type":"Valve","createdAt":"2026-12-30T00:07:30.711Z","modifiedAt":"2026-12-30T00:07:30.711Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.711Z","modifiedAt":"2026-12-30T00:07:30.711Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:024","type":"Valve","createdAt":"2026-12-30T00:07:30.713Z","modifiedAt":"2026-12-30T00:07:30.713Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.713Z","modifiedAt":"2026-12-30T00:07:30.713Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:025","type":"Valve","createdAt":"2026-12-30T00:07:30.724Z","modifiedAt":"2026-12-30T00:07:30.724Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.724Z","modifiedAt":"2026-12-30T00:07:30.724Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:026","type":"Valve","createdAt":"2026-12-30T00:07:30.726Z","modifiedAt":"2026-12-30T00:07:30.726Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.726Z","modifiedAt":"2026-12-30T00:07:30.726Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:027","type":"Valve","createdAt":"2026-12-30T00:07:30.734Z","modifiedAt":"2026-12-30T00:07:30.734Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.734Z","modifiedAt":"2026-12-30T00:07:30.734Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:028","type":"Valve","createdAt":"2026-12-30T00:07:30.741Z","modifiedAt":"2026-12-30T00:07:30.741Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.741Z","modifiedAt":"2026-12-30T00:07:30.741Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:029","type":"Valve","createdAt":"2026-12-30T00:07:30.747Z","modifiedAt":"2026-12-30T00:07:30.747Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.747Z","modifiedAt":"2026-12-30T00:07:30.747Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:030","type":"Valve","createdAt":"2026-12-30T00:07:30.749Z","modifiedAt":"2026-12-30T00:07:30.749Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.749Z","modifiedAt":"2026-12-30T00:07:30.749Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:031","type":"Valve","createdAt":"2026-12-30T00:07:30.752Z","modifiedAt":"2026-12-30T00:07:30.752Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.752Z","modifiedAt":"2026-12-30T00:07:30.752Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:032","type":"Valve","createdAt":"2026-12-30T00:07:30.755Z","modifiedAt":"2026-12-30T00:07:30.755Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.755Z","modifiedAt":"2026-12-30T00:07:30.755Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:033","type":"Valve","createdAt":"2026-12-30T00:07:30.763Z","modifiedAt":"2026-12-30T00:07:30.763Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.763Z","modifiedAt":"2026-12-30T00:07:30.763Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:034","type":"Valve","createdAt":"2026-12-30T00:07:30.765Z","modifiedAt":"2026-12-30T00:07:30.765Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.765Z","modifiedAt":"2026-12-30T00:07:30.765Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:035","type":"Valve","createdAt":"2026-12-30T00:07:30.780Z","modifiedAt":"2026-12-30T00:07:30.780Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.780Z","modifiedAt":"2026-12-30T00:07:30.780Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:036","type":"Valve","createdAt":"2026-12-30T00:07:30.782Z","modifiedAt":"2026-12-30T00:07:30.782Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.782Z","modifiedAt":"2026-12-30T00:07:30.782Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:037","type":"Valve","createdAt":"2026-12-30T00:07:30.784Z","modifiedAt":"2026-12-30T00:07:30.784Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.784Z","modifiedAt":"2026-12-30T00:07:30.784Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:038","type":"Valve","createdAt":"2026-12-30T00:07:30.792Z","modifiedAt":"2026-12-30T00:07:30.792Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.792Z","modifiedAt":"2026-12-30T00:07:30.792Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:039","type":"Valve","createdAt":"2026-12-30T00:07:30.795Z","modifiedAt":"2026-12-30T00:07:30.795Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.795Z","modifiedAt":"2026-12-30T00:07:30.795Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:040","type":"Valve","createdAt":"2026-12-30T00:07:30.808Z","modifiedAt":"2026-12-30T00:07:30.808Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.808Z","modifiedAt":"2026-12-30T00:07:30.808Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:041","type":"Valve","createdAt":"2026-12-30T00:07:30.819Z","modifiedAt":"2026-12-30T00:07:30.819Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.819Z","modifiedAt":"2026-12-30T00:07:30.819Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:042","type":"Valve","createdAt":"2026-12-30T00:07:30.823Z","modifiedAt":"2026-12-30T00:07:30.823Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.823Z","modifiedAt":"2026-12-30T00:07:30.823Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:043","type":"Valve","createdAt":"2026-12-30T00:07:30.828Z","modifiedAt":"2026-12-30T00:07:30.828Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.828Z","modifiedAt":"2026-12-30T00:07:30.828Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:044","type":"Valve","createdAt":"2026-12-30T00:07:30.834Z","modifiedAt":"2026-12-30T00:07:30.834Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.834Z","modifiedAt":"2026-12-30T00:07:30.834Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:045","type":"Valve","createdAt":"2026-12-30T00:07:30.837Z","modifiedAt":"2026-12-30T00:07:30.837Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.837Z","modifiedAt":"2026-12-30T00:07:30.837Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:046","type":"Valve","createdAt":"2026-12-30T00:07:30.847Z","modifiedAt":"2026-12-30T00:07:30.847Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.847Z","modifiedAt":"2026-12-30T00:07:30.847Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:047","type":"Valve","createdAt":"2026-12-30T00:07:30.858Z","modifiedAt":"2026-12-30T00:07:30.858Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.858Z","modifiedAt":"2026-12-30T00:07:30.858Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:048","type":"Valve","createdAt":"2026-12-30T00:07:30.860Z","modifiedAt":"2026-12-30T00:07:30.860Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.860Z","modifiedAt":"2026-12-30T00:07:30.860Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:049","type":"Valve","createdAt":"2026-12-30T00:07:30.872Z","modifiedAt":"2026-12-30T00:07:30.872Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.872Z","modifiedAt":"2026-12-30T00:07:30.872Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:050","type":"Valve","createdAt":"2026-12-30T00:07:30.874Z","modifiedAt":"2026-12-30T00:07:30.874Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.874Z","modifiedAt":"2026-12-30T00:07:30.874Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:051","type":"Valve","createdAt":"2026-12-30T00:07:30.880Z","modifiedAt":"2026-12-30T00:07:30.880Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.880Z","modifiedAt":"2026-12-30T00:07:30.880Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:052","type":"Valve","createdAt":"2026-12-30T00:07:30.881Z","modifiedAt":"2026-12-30T00:07:30.881Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.881Z","modifiedAt":"2026-12-30T00:07:30.881Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:053","type":"Valve","createdAt":"2026-12-30T00:07:30.883Z","modifiedAt":"2026-12-30T00:07:30.883Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.883Z","modifiedAt":"2026-12-30T00:07:30.883Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:054","type":"Valve","createdAt":"2026-12-30T00:07:30.887Z","modifiedAt":"2026-12-30T00:07:30.887Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.887Z","modifiedAt":"2026-12-30T00:07:30.887Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:055","type":"Valve","createdAt":"2026-12-30T00:07:30.897Z","modifiedAt":"2026-12-30T00:07:30.897Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.897Z","modifiedAt":"2026-12-30T00:07:30.897Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:056","type":"Valve","createdAt":"2026-12-30T00:07:30.899Z","modifiedAt":"2026-12-30T00:07:30.899Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.899Z","modifiedAt":"2026-12-30T00:07:30.899Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:057","type":"Valve","createdAt":"2026-12-30T00:07:30.906Z","modifiedAt":"2026-12-30T00:07:30.906Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.906Z","modifiedAt":"2026-12-30T00:07:30.906Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:058","type":"Valve","createdAt":"2026-12-30T00:07:30.914Z","modifiedAt":"2026-12-30T00:07:30.914Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.914Z","modifiedAt":"2026-12-30T00:07:30.914Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:059","type":"Valve","createdAt":"2026-12-30T00:07:30.916Z","modifiedAt":"2026-12-30T00:07:30.916Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.916Z","modifiedAt":"2026-12-30T00:07:30.916Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:060","type":"Valve","createdAt":"2026-12-30T00:07:30.927Z","modifiedAt":"2026-12-30T00:07:30.927Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.927Z","modifiedAt":"2026-12-30T00:07:30.927Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:061","type":"Valve","createdAt":"2026-12-30T00:07:30.932Z","modifiedAt":"2026-12-30T00:07:30.932Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.932Z","modifiedAt":"2026-12-30T00:07:30.932Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:062","type":"Valve","createdAt":"2026-12-30T00:07:30.940Z","modifiedAt":"2026-12-30T00:07:30.940Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.940Z","modifiedAt":"2026-12-30T00:07:30.940Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:063","type":"Valve","createdAt":"2026-12-30T00:07:30.949Z","modifiedAt":"2026-12-30T00:07:30.949Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.949Z","modifiedAt":"2026-12-30T00:07:30.949Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:064","type":"Valve","createdAt":"2026-12-30T00:07:30.964Z","modifiedAt":"2026-12-30T00:07:30.964Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.964Z","modifiedAt":"2026-12-30T00:07:30.964Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:065","type":"Valve","createdAt":"2026-12-30T00:07:30.977Z","modifiedAt":"2026-12-30T00:07:30.977Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.977Z","modifiedAt":"2026-12-30T00:07:30.977Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:066","type":"Valve","createdAt":"2026-12-30T00:07:30.980Z","modifiedAt":"2026-12-30T00:07:30.980Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.980Z","modifiedAt":"2026-12-30T00:07:30.980Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:067","type":"Valve","createdAt":"2026-12-30T00:07:30.993Z","modifiedAt":"2026-12-30T00:07:30.993Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.993Z","modifiedAt":"2026-12-30T00:07:30.993Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:068","type":"Valve","createdAt":"2026-12-30T00:07:30.996Z","modifiedAt":"2026-12-30T00:07:30.996Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.996Z","modifiedAt":"2026-12-30T00:07:30.996Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:069","type":"Valve","createdAt":"2026-12-30T00:07:31.007Z","modifiedAt":"2026-12-30T00:07:31.007Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.007Z","modifiedAt":"2026-12-30T00:07:31.007Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:070","type":"Valve","createdAt":"2026-12-30T00:07:31.009Z","modifiedAt":"2026-12-30T00:07:31.009Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.009Z","modifiedAt":"2026-12-30T00:07:31.009Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:071","type":"Valve","createdAt":"2026-12-30T00:07:31.015Z","modifiedAt":"2026-12-30T00:07:31.015Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.015Z","modifiedAt":"2026-12-30T00:07:31.015Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:072","type":"Valve","createdAt":"2026-12-30T00:07:31.017Z","modifiedAt":"2026-12-30T00:07:31.017Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.017Z","modifiedAt":"2026-12-30T00:07:31.017Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:073","type":"Valve","createdAt":"2026-12-30T00:07:31.034Z","modifiedAt":"2026-12-30T00:07:31.034Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.034Z","modifiedAt":"2026-12-30T00:07:31.034Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:074","type":"Valve","createdAt":"2026-12-30T00:07:31.041Z","modifiedAt":"2026-12-30T00:07:31.041Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.041Z","modifiedAt":"2026-12-30T00:07:31.041Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:075","type":"Valve","createdAt":"2026-12-30T00:07:31.069Z","modifiedAt":"2026-12-30T00:07:31.069Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.069Z","modifiedAt":"2026-12-30T00:07:31.069Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:076","type":"Valve","createdAt":"2026-12-30T00:07:31.087Z","modifiedAt":"2026-12-30T00:07:31.087Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.087Z","modifiedAt":"2026-12-30T00:07:31.087Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:077","type":"Valve","createdAt":"2026-12-30T00:07:31.153Z","modifiedAt":"2026-12-30T00:07:31.153Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.153Z","modifiedAt":"2026-12-30T00:07:31.153Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:078","type":"Valve","createdAt":"2026-12-30T00:07:31.181Z","modifiedAt":"2026-12-30T00:07:31.181Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.181Z","modifiedAt":"2026-12-30T00:07:31.181Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:079","type":"Valve","createdAt":"2026-12-30T00:07:31.199Z","modifiedAt":"2026-12-30T00:07:31.199Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.199Z","modifiedAt":"2026-12-30T00:07:31.199Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:080","type":"Valve","createdAt":"2026-12-30T00:07:31.216Z","modifiedAt":"2026-12-30T00:07:31.216Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.216Z","modifiedAt":"2026-12-30T00:07:31.216Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:081","type":"Valve","createdAt":"2026-12-30T00:07:31.264Z","modifiedAt":"2026-12-30T00:07:31.264Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.264Z","modifiedAt":"2026-12-30T00:07:31.264Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:082","type":"Valve","createdAt":"2026-12-30T00:07:31.271Z","modifiedAt":"2026-12-30T00:07:31.271Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.271Z","modifiedAt":"2026-12-30T00:07:31.271Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:083","type":"Valve","createdAt":"2026-12-30T00:07:31.282Z","modifiedAt":"2026-12-30T00:07:31.282Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.282Z","modifiedAt":"2026-12-30T00:07:31.282Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:084","type":"Valve","createdAt":"2026-12-30T00:07:31.310Z","modifiedAt":"2026-12-30T00:07:31.310Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.310Z","modifiedAt":"2026-12-30T00:07:31.310Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:085","type":"Valve","createdAt":"2026-12-30T00:07:31.319Z","modifiedAt":"2026-12-30T00:07:31.319Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.319Z","modifiedAt":"2026-12-30T00:07:31.319Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:086","type":"Valve","createdAt":"2026-12-30T00:07:31.370Z","modifiedAt":"2026-12-30T00:07:31.370Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.370Z","modifiedAt":"2026-12-30T00:07:31.370Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:087","type":"Valve","createdAt":"2026-12-30T00:07:31.375Z","modifiedAt":"2026-12-30T00:07:31.375Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.375Z","modifiedAt":"2026-12-30T00:07:31.375Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:088","type":"Valve","createdAt":"2026-12-30T00:07:31.398Z","modifiedAt":"2026-12-30T00:07:31.398Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.398Z","modifiedAt":"2026-12-30T00:07:31.398Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:089","type":"Valve","createdAt":"2026-12-30T00:07:31.403Z","modifiedAt":"2026-12-30T00:07:31.403Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.403Z","modifiedAt":"2026-12-30T00:07:31.403Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:090","type":"Valve","createdAt":"2026-12-30T00:07:31.423Z","modifiedAt":"2026-12-30T00:07:31.423Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.423Z","modifiedAt":"2026-12-30T00:07:31.423Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:091","type":"Valve","createdAt":"2026-12-30T00:07:31.427Z","modifiedAt":"2026-12-30T00:07:31.427Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.427Z","modifiedAt":"2026-12-30T00:07:31.427Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}}]'
    headers:
      content-length:
      - '34331'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?limit=0&count=true&local=true
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/types?details=true&limit=1000
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"https://uri.etsi.org/ngsi-ld/default-context/Valve","type":"EntityType","typeName":"Valve","attributeNames":["flow","note"]}]'
    headers:
      content-length:
      - '211'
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
    body: '{"flow":{"type":"Property","value":11}}'
    headers:
      content-type:
      - application/json
      ngsild-tenant:
      - contract_snapshots
    method: PATCH
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:valve:001/attrs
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&limit=1&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":1},"note":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":"new"}}]'
    headers:
      content-length:
      - '432'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28%28modifiedAt%3E%3D2026-12-30T00:07:28.564000Z%3BmodifiedAt%3C2026-12-30T00:07:29.564000Z%29%7CmodifiedAt%3E%3D2026-12-30T00:07:30.563000Z%29&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28%28modifiedAt%3E%3D2026-12-30T00:07:28.564000Z%3BmodifiedAt%3C2026-12-30T00:07:29.564000Z%29%7CmodifiedAt%3E%3D2026-12-31T00:07:30.564000Z%29&limit=0&count=true&options=sysAttrs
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
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:valve:000&type=Valve&q=%28createdAt%3E%3D2026-12-30T00:07:29.564000Z%3BcreatedAt%3C2026-12-30T00:07:31.564000Z%29&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:31.404000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:07:31.404000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:001","type":"Valve","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","value":11}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:090","type":"Valve","createdAt":"2026-12-30T00:07:31.423Z","modifiedAt":"2026-12-30T00:07:31.423Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.423Z","modifiedAt":"2026-12-30T00:07:31.423Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:091","type":"Valve","createdAt":"2026-12-30T00:07:31.427Z","modifiedAt":"2026-12-30T00:07:31.427Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.427Z","modifiedAt":"2026-12-30T00:07:31.427Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}}]'
    headers:
      content-length:
      - '6533'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:valve:000/attrs/note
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:31.424000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:07:31.424000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:35.004Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:001","type":"Valve","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","value":11}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:091","type":"Valve","createdAt":"2026-12-30T00:07:31.427Z","modifiedAt":"2026-12-30T00:07:31.427Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.427Z","modifiedAt":"2026-12-30T00:07:31.427Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}}]'
    headers:
      content-length:
      - '6533'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities
  response:
    body:
      string: ''
    headers:
      content-length:
      - '0'
      location:
      - /ngsi-ld/v1/entities/urn:valve:110
      ngsild-tenant:
      - contract_snapshots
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:31.428000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:07:31.428000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:35.004Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:001","type":"Valve","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","value":11}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:092","type":"Valve","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.432Z","modifiedAt":"2026-12-30T00:07:31.432Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:110","type":"Valve","createdAt":"2026-12-30T00:07:35.221Z","modifiedAt":"2026-12-30T00:07:35.221Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:35.221Z","modifiedAt":"2026-12-30T00:07:35.221Z","value":1}}]'
    headers:
      content-length:
      - '6533'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:valve:030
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:31.433000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:07:31.433000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:35.004Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:001","type":"Valve","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.575Z","modifiedAt":"2026-12-30T00:07:34.737Z","value":11}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:110","type":"Valve","createdAt":"2026-12-30T00:07:35.221Z","modifiedAt":"2026-12-30T00:07:35.221Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:35.221Z","modifiedAt":"2026-12-30T00:07:35.221Z","value":1}}]'
    headers:
      content-length:
      - '6222'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:30.848000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:30.712000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:30.781000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=%28createdAt%3E%3D2026-12-30T00:07:30.712000Z%3BcreatedAt%3C2026-12-30T00:07:30.781000Z%29&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:024","type":"Valve","createdAt":"2026-12-30T00:07:30.713Z","modifiedAt":"2026-12-30T00:07:30.713Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.713Z","modifiedAt":"2026-12-30T00:07:30.713Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:025","type":"Valve","createdAt":"2026-12-30T00:07:30.724Z","modifiedAt":"2026-12-30T00:07:30.724Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.724Z","modifiedAt":"2026-12-30T00:07:30.724Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:026","type":"Valve","createdAt":"2026-12-30T00:07:30.726Z","modifiedAt":"2026-12-30T00:07:30.726Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.726Z","modifiedAt":"2026-12-30T00:07:30.726Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:027","type":"Valve","createdAt":"2026-12-30T00:07:30.734Z","modifiedAt":"2026-12-30T00:07:30.734Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.734Z","modifiedAt":"2026-12-30T00:07:30.734Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:028","type":"Valve","createdAt":"2026-12-30T00:07:30.741Z","modifiedAt":"2026-12-30T00:07:30.741Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.741Z","modifiedAt":"2026-12-30T00:07:30.741Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:029","type":"Valve","createdAt":"2026-12-30T00:07:30.747Z","modifiedAt":"2026-12-30T00:07:30.747Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.747Z","modifiedAt":"2026-12-30T00:07:30.747Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:031","type":"Valve","createdAt":"2026-12-30T00:07:30.752Z","modifiedAt":"2026-12-30T00:07:30.752Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.752Z","modifiedAt":"2026-12-30T00:07:30.752Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:032","type":"Valve","createdAt":"2026-12-30T00:07:30.755Z","modifiedAt":"2026-12-30T00:07:30.755Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.755Z","modifiedAt":"2026-12-30T00:07:30.755Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:033","type":"Valve","createdAt":"2026-12-30T00:07:30.763Z","modifiedAt":"2026-12-30T00:07:30.763Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.763Z","modifiedAt":"2026-12-30T00:07:30.763Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:034","type":"Valve","createdAt":"2026-12-30T00:07:30.765Z","modifiedAt":"2026-12-30T00:07:30.765Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.765Z","modifiedAt":"2026-12-30T00:07:30.765Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:035","type":"Valve","createdAt":"2026-12-30T00:07:30.780Z","modifiedAt":"2026-12-30T00:07:30.780Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.780Z","modifiedAt":"2026-12-30T00:07:30.780Z","value":1}}]'
    headers:
      content-length:
      - '3422'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:valve:030&type=Valve&limit=1000&count=true&options=sysAttrs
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
      ngsild-tenant:
      - contract_snapshots
    method: GET
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:31.433000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities/urn:valve:001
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=createdAt%3C2026-12-30T00:07:31.433000Z&limit=0&count=true&options=sysAttrs
  response:
    body:
      string: '[]'
    headers:
      content-length:
      - '2'
      content-type:
      - application/json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?type=Valve&q=modifiedAt%3E%3D2026-12-30T00:07:31.433000Z&limit=1000&count=true&options=sysAttrs
  response:
    body:
      string: '[{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:000","type":"Valve","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:35.004Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:30.564Z","modifiedAt":"2026-12-30T00:07:30.564Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:093","type":"Valve","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.440Z","modifiedAt":"2026-12-30T00:07:31.440Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:094","type":"Valve","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.447Z","modifiedAt":"2026-12-30T00:07:31.447Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:095","type":"Valve","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.456Z","modifiedAt":"2026-12-30T00:07:31.456Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:096","type":"Valve","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.460Z","modifiedAt":"2026-12-30T00:07:31.460Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:097","type":"Valve","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.467Z","modifiedAt":"2026-12-30T00:07:31.467Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:098","type":"Valve","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.472Z","modifiedAt":"2026-12-30T00:07:31.472Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:099","type":"Valve","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.483Z","modifiedAt":"2026-12-30T00:07:31.483Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:100","type":"Valve","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.491Z","modifiedAt":"2026-12-30T00:07:31.491Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:101","type":"Valve","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.498Z","modifiedAt":"2026-12-30T00:07:31.498Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:102","type":"Valve","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.500Z","modifiedAt":"2026-12-30T00:07:31.500Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:103","type":"Valve","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.505Z","modifiedAt":"2026-12-30T00:07:31.505Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:104","type":"Valve","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.512Z","modifiedAt":"2026-12-30T00:07:31.512Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:105","type":"Valve","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.523Z","modifiedAt":"2026-12-30T00:07:31.523Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:106","type":"Valve","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.530Z","modifiedAt":"2026-12-30T00:07:31.530Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:107","type":"Valve","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.532Z","modifiedAt":"2026-12-30T00:07:31.532Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:108","type":"Valve","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.540Z","modifiedAt":"2026-12-30T00:07:31.540Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:109","type":"Valve","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:31.545Z","modifiedAt":"2026-12-30T00:07:31.545Z","value":1}},{"@context":"https://uri.etsi.org/ngsi-ld/v1/ngsi-ld-core-context-v1.6.jsonld","id":"urn:valve:110","type":"Valve","createdAt":"2026-12-30T00:07:35.221Z","modifiedAt":"2026-12-30T00:07:35.221Z","flow":{"type":"Property","createdAt":"2026-12-30T00:07:35.221Z","modifiedAt":"2026-12-30T00:07:35.221Z","value":1}}]'
    headers:
      content-length:
      - '5910'
      content-type:
      - application/ld+json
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
    uri: http://127.0.0.1:1026/ngsi-ld/v1/entities?id=urn:valve:001&type=Valve&limit=1000&count=true&options=sysAttrs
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
version: 1
