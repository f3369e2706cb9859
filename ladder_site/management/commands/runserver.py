from ladder_site.server.runserver import Command

__all__ = ["Command"]
