"""Discord: commands, buttons, forms, layouts and the host that runs live games."""
