"""Drawn dice: face art, materials, a renderer, and the tray they are thrown into."""
