"""A host is a stack of modes. The top one says what the table waits for and what buttons do."""
