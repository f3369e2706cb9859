"""Real games over real sockets, beside two baselines."""
