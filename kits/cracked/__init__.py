"""Our own cards for Cracked: their art, their places on the mat, and the print sheets."""
