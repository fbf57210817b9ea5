"""Cameras, stillness, and readers for the pieces on the table."""
