"""Finds, names and compares flat pieces. It knows pieces, and no games."""
