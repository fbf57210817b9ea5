"""Code Breaker's screens."""
