"""With this folder on PYTHONPATH, SIGUSR1 steps a process's clock back an hour."""

import signal
import time

import time_machine

signal.signal(signal.SIGUSR1, lambda *_: time_machine.travel(time.time() - 3600).start())
