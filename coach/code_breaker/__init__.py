"""Code Breaker's solver, hints, review and bots."""
