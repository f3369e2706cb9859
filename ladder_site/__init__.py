"""The site: settings, routes, the ASGI application and the `ladder` command."""
