"""The commands and buttons of `/durak`: they read an interaction, call `durak_bot` and answer."""
