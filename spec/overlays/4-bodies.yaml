overlay: 1.0.0
info:
  title: JSON passes through the client untouched, in both directions
  version: 1.0.0
actions:
  - description: >-
      Typed models damage entities: they raise on key-values, rewrite timestamps and reshape a JsonProperty. Every body
      becomes one required open object, or an array. That also drops application/json+ld, a typo for
      application/ld+json; the caller's HTTP client chooses the real content type.
    target: $.paths.*.*.requestBody.*
    remove: true
  - target: $.components.schemas
    update:
      Document: {type: object, additionalProperties: true}
  - target: $.paths.*.*.requestBody
    update:
      required: true
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Document'}

  - description: Batch operations take an array of entities, and batch delete an array of ids.
    target: $.paths['/entityOperations/create','/entityOperations/upsert','/entityOperations/update','/entityOperations/merge','/entityOperations/delete'].post.requestBody.content['application/json'].schema['$ref']
    remove: true
  - target: $.paths['/entityOperations/create','/entityOperations/upsert','/entityOperations/update','/entityOperations/merge'].post.requestBody.content['application/json'].schema
    update:
      type: array
      items: {$ref: '#/components/schemas/Document'}
  - target: $.paths['/entityOperations/delete'].post.requestBody.content['application/json'].schema
    update:
      type: array
      items: {type: string}

  - description: >-
      A generated operation parses every reply that has a schema, and raises on an HTML 404 or on a 207 without
      "updated". With no content declared, it returns the bytes.
    target: $.paths.*.*.responses.*.content
    remove: true
  - target: $.components.responses.*.content
    remove: true

  - description: Brokers leave members out of their error replies.
    target: $.components.schemas.ProblemDetails.required
    remove: true
