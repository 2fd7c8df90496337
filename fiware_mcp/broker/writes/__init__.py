"""Writing entities: the requests that each broker needs, and sending them."""
