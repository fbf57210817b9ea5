"""Die Codeknacker at the table."""
