"""The work of each command. cli/app.py has their arguments."""
