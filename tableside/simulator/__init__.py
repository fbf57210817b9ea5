"""One window with the touchscreen, the panel and the table, around the real program."""
