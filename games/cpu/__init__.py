"""The CPU players. They decide from what their own seat can see, and depend only on the engine."""

import os

# The networks are too small to gain from threads, and a BLAS library's idle threads spin and hold
# memory in every process. The libraries read these variables once, when numpy is first imported.
for _name in ("OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
    os.environ.setdefault(_name, "1")
