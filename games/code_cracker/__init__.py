"""Code Cracker: cover the digits of three safes with five dice, and stop in time."""
