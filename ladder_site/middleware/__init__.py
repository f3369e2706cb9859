"""Middleware: Django's, listed in `settings`, and ASGI's, applied in `asgi`."""
