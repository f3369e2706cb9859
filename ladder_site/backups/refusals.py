"""Why a site will not take a backup just now."""

IN_USE = "The site is running, or another program has its database open. Stop it first."
HAS_DATA = "This site already has data. Add --replace to put the backup in its place."


class SiteNotReady(Exception):
    """The message says what to do."""
