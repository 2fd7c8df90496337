"""The temporal API: reading past values, and adding them."""
