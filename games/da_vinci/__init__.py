"""Da Vinci Code: call the numbers in the other rows before they call yours."""
