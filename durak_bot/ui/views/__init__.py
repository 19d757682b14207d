"""What each message shows. A view turns a scene into components, and sends nothing."""
