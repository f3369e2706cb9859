"""The game itself: rules, stored games and the features built on them."""
