overlay: 1.0.0
info:
  title: Parameters that are misnamed, mistyped or sent when nobody asked
  version: 1.0.0
actions:
  - description: The entityMap parameter is misnamed details.
    target: $.components.parameters['Query.entityMap']
    update: {name: entityMap}

  - description: >-
      coordinates is one JSON text, which an array type would scatter over repeated parameters. The pattern for georel
      matches no real near query. geoproperty may name any GeoProperty. geometry travels with them as text.
    target: $.components.parameters['Query.coordinates','Query.georel','Query.geoproperty','Query.geometry'].schema
    remove: true
  - target: $.components.parameters['Query.coordinates','Query.georel','Query.geoproperty','Query.geometry']
    update:
      schema: {type: string}

  - description: >-
      The generator sends a default with every request, also one that has no geo or temporal query. That of
      geoproperty went with its schema above.
    target: $.components.parameters['Query.timeproperty','Query.aggrPeriodDuration'].schema.default
    remove: true

  - description: aggrMethods and datasetId are comma-separated lists.
    target: $.components.parameters['Query.aggrMethods','Query.datasetId'].schema
    remove: true
  - target: $.components.parameters['Query.aggrMethods']
    update:
      schema:
        type: array
        items: {$ref: '#/components/schemas/AggrMethod'}
  - target: $.components.schemas
    update:
      AggrMethod:
        type: string
        enum: [totalCount, distinctCount, sum, avg, min, max, stddev, sumsq]
  - target: $.components.parameters['Query.datasetId']
    update:
      explode: false
      schema:
        type: array
        items: {type: string}

  - description: A date-time is sent with +00:00, and NGSI-LD allows only Z (clause 4.6.3). Callers pass the text.
    target: $.components.parameters['Query.timeAt','Query.endTimeAt','Query.observedAt'].schema.format
    remove: true
