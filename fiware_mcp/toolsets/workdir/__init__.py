"""The work directory, and the forms of file that importing and exporting share."""
