"""All that reaches into Daphne or Twisted. Each override stands beside its reason."""
