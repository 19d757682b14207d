"""People's and servers' data: handing it over, erasing it, and not keeping it too long."""
