"""What every feature's HTTP side shares: API conventions, links and rate limits."""
