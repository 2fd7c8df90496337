"""The way to a broker: transport, credentials, recognition, and the client of the generated operations."""
