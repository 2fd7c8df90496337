"""The one path of every write: plan, confirm, apply, read back and journal."""

from datetime import timedelta

CONFIRM_WITHIN = timedelta(minutes=15)
