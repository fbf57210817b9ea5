"""Da Vinci Code at the table."""
