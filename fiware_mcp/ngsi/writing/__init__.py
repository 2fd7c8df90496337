"""What a write needs of the standard: the forms of input, inline contexts, and differences between states."""
