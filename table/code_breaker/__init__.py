"""Code Breaker at the table."""
