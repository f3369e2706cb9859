"""Players: guests and accounts, and who a request comes from."""
