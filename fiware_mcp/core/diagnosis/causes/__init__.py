"""The mistakes that make an answer empty, one kind in each module."""
