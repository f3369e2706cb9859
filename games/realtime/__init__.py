"""What any websocket needs: its player, throttling, fan-out and loops. It knows no game."""
