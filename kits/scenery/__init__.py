"""What surrounds any piece in a drawn frame: tables, hands, light and the lens."""
