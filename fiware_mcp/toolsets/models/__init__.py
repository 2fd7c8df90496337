"""Smart Data Models: JSON Schemas of entity types, read from the folder that NGSI_LD_MODELS names."""
