"""Step 3 for a scan: the pages after the first."""
