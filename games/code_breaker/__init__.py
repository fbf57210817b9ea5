"""Code Breaker: find a row of coloured pegs from black and white hints."""
