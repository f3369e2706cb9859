from channels import layers


class InMemoryChannelLayer(layers.InMemoryChannelLayer):  # type: ignore[misc]  # Channels is untyped
    def _clean_expired(self) -> None:
        """Nothing expires: a game lasts for days, and `fanout` leaves each group that it joins.

        Channels' own looks through every group for each message. See docs/figures.md for the cost.
        """
