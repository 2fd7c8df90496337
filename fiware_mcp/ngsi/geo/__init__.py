"""Geometry: GeoJSON, the geoquery language, and metres on the ellipsoid."""
