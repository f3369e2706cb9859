"""Why a site cannot be backed up or restored just now."""

IN_USE = "The site is running, or another program has its database open. Stop it first."
HAS_DATA = "This site already has data. Add --replace to put the backup in its place."
WRONG_KEY = (
    "This is not the secret key that signed the latest cookie, so guests would lose their games "
    "in a restore. Set LADDER_SECRET_KEY as the server has it. If the key has just been changed, "
    "sign in once first."
)


class SiteNotReady(Exception):
    """The message says what to do."""
