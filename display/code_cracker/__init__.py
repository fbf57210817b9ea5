"""The screens of Code Cracker."""
