"""What every screen is made of: colours, type, pictures, panels and widgets."""
