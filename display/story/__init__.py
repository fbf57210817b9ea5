"""The screens about past games."""
