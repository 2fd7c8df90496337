"""The rows of SQL statements as files that can be sent on: tables, workbooks and reports."""
