"""One sitting at the table: inputs become moves, which are stored and then shown."""
