"""Buttons, LEDs and the buzzer, through gpiozero."""
