"""The shipped English word list, and the script that builds it from SCOWL."""
