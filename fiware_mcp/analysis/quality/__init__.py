"""The checks of `check_data`."""
