"""The coach of Code Cracker."""
