"""Keeping one step's memory from adding to the next one's."""

import ctypes
import gc
import sys


def collect_seldom() -> None:
    """Lexicons are millions of small lasting objects, which the default would keep rescanning."""
    gc.set_threshold(50_000, 20, 20)


def release() -> None:
    """Give the system back what a finished step used."""
    gc.collect()
    # glibc keeps what each thread has freed, which after a large step is over a gigabyte.
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
