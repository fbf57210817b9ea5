"""The rules of the games: immutable states and typed moves. No I/O, clock or randomness."""
