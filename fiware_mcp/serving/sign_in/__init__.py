"""Sign-in: API keys and OpenID Connect tokens. It is loaded only if the settings ask for it."""
