"""The one path of every write: plan, authorise, confirm, apply, read back, record."""
