"""Cracked on screen."""
