"""One number, date or position, as people write it."""
