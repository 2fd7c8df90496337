"""What the columns of a file, or the members of its objects, stand for."""
