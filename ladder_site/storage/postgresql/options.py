"""How the site connects to PostgreSQL. Settings read this, so it imports no driver."""

WAIT_SECONDS = 2  # for a connection: a browser gives up on a socket after four of silence
IDLE_TRANSACTION_SECONDS = 10
QUERY_SECONDS = 12  # long enough to wait for the locks of a frozen process

POOL = {
    "min_size": 2,
    "max_size": 16,  # the threads of pages, the admin and sockets, and /healthz
    "timeout": WAIT_SECONDS,
    # The pool doubles its pause between tries, for five minutes by default. Giving up early
    # leaves the next caller to try at once, however long the outage has been.
    "reconnect_timeout": 1,
}

# libpq's parameters, which a URL may override. A vanished server is noticed in ten seconds.
TIMEOUTS = {
    "connect_timeout": WAIT_SECONDS,
    "keepalives_idle": 4,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
