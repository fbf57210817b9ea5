"""Our own pieces for Code Cracker."""
