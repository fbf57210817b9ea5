"""Code Cracker at the table."""
