"""The forms in which `q` is put to a broker. The dialects say which broker gets which."""
