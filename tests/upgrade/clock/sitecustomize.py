"""Python runs this as it starts, if the folder is on PYTHONPATH. It sets that process's clock."""

import os
from datetime import datetime

import time_machine

time_machine.travel(datetime.fromisoformat(os.environ["TEST_START_TIME"]).timestamp()).start()
