overlay: 1.0.0
info:
  title: What openapi-python-client needs to generate every operation
  version: 1.0.0
actions:
  # No operation refers to these three schemas once bodies are open objects. They are repaired all the same, so that
  # this overlay alone yields every operation and a typed body can be brought back.
  - description: The generator cannot merge an array with a bare minItems, so a line or ring is a plain array.
    target: $.components.schemas['Geometry.lineString','Geometry.linearRing'].allOf
    remove: true
  - target: $.components.schemas['Geometry.lineString','Geometry.linearRing']
    update:
      type: array
      items: {$ref: '#/components/schemas/Geometry.position'}

  - description: Request bodies extend Subscription with allOf, which the generator cannot do to a oneOf.
    target: $.components.schemas.Subscription.oneOf
    remove: true
  - target: $.components.schemas.Subscription
    update:
      allOf:
        - $ref: '#/components/schemas/Subscription.OnChange'
        - $ref: '#/components/schemas/Subscription.Periodic'

  - description: The inline options of queryBatch is an allOf of two disjoint enumerations, which no value satisfies.
    target: $.paths['/entityOperations/query'].post.parameters[?(@.name == 'options')]
    remove: true
  - target: $.paths['/entityOperations/query'].post.parameters
    update:
      - $ref: '#/components/parameters/Query.options.entities'

  - description: Both temporal GETs declare options twice. One parameter takes the values of both.
    target: $.paths['/temporal/entities','/temporal/entities/{entityId}'].get.parameters[?(@['$ref'] == '#/components/parameters/Query.options.sysAttrs')]
    remove: true
  - target: $.components.schemas['options.temporal'].enum
    update: [sysAttrs]
