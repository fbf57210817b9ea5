"""Cracked: shed cards until your last four are your secret code."""
