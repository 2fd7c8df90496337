"""What runs in the worker process. It is given rows and a statement, and knows no broker, setting or credential."""
