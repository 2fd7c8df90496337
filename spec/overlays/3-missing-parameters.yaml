overlay: 1.0.0
info:
  title: Parameters that brokers take and the description leaves out
  version: 1.0.0
actions:
  - description: Definitions for the actions below.
    target: $.components.parameters
    update:
      Query.offset:
        name: offset
        in: query
        schema: {type: integer, minimum: 0}
      Query.expandValues:
        name: expandValues
        in: query
        schema: {type: string}
      Query.jsonKeys:
        name: jsonKeys
        in: query
        schema: {type: string}

  - description: Without offset, only the first page of a list can be asked for.
    target: $.paths['/entities','/temporal/entities','/subscriptions','/csourceRegistrations','/csourceSubscriptions'].get.parameters
    update:
      - $ref: '#/components/parameters/Query.offset'
  - target: $.paths['/entityOperations/query'].post.parameters
    update:
      - $ref: '#/components/parameters/Query.offset'

  - description: The temporal POST query is paged, and chooses its representation, as the GET does.
    target: $.paths['/temporal/entityOperations/query'].post.parameters
    update:
      - $ref: '#/components/parameters/Query.limit'
      - $ref: '#/components/parameters/Query.offset'
      - $ref: '#/components/parameters/Query.count'
      - $ref: '#/components/parameters/Query.options.temporal'
      - $ref: '#/components/parameters/Query.format.temporal'

  - description: q needs these to compare a VocabProperty or to look inside a JsonProperty (clause 4.9).
    target: $.paths['/entities','/temporal/entities'].get.parameters
    update:
      - $ref: '#/components/parameters/Query.expandValues'
      - $ref: '#/components/parameters/Query.jsonKeys'

  - description: >-
      Paging of discovery is not in the standard, and some brokers refuse it. On /types, Orion-LD takes limit as the
      number of entities to scan, so its default hides types.
    target: $.paths['/types','/types/{type}','/attributes','/attributes/{attrId}'].get.parameters
    update:
      - $ref: '#/components/parameters/Query.limit'
      - $ref: '#/components/parameters/Query.offset'
