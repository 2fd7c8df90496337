"""Listing entities as a broker does it: one request, its pages, and each entity once. No filter is judged here."""
