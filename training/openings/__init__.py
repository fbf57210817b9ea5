"""Makes Code Breaker's stored openings."""
