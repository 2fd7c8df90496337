"""What the server offers beside tools: resources, prompts and completion."""
