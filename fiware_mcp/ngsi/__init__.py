"""The NGSI-LD standard, pure and without I/O."""
