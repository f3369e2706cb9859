"""Questions about a position: how far the target is, hints, mistakes and the review."""
