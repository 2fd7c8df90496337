"""The conditions of a selection other than `q` and geometry, and the test that joins them all."""
