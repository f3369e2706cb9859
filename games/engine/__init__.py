"""The rules, as pure functions of immutable values. Time and randomness are passed in."""
