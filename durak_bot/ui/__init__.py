"""From a scene to Discord components, and getting them onto the screen."""
