"""The picture that a chat shows beside a link."""
