"""Series of readings over time: what is asked, reading it, and presenting it."""
