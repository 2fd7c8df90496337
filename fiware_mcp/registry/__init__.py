"""What makes a function a tool: the decorator, its arguments, fitting its result, and work in the background."""
