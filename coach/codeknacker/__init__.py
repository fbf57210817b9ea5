"""The coach and the bots of Die Codeknacker."""
