"""Hosts for Cracked: one follows real cards, and one deals."""
