"""Everything beyond the seven core tools, with one folder for each toolset. Nothing below this package imports one."""
