"""Reads the safe cards of Code Cracker, in any art."""
