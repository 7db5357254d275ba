"""The file beside a log that holds its summary. It is derived, so a failure to read or write it is no error."""

import os
import zlib

from handoff.session.summary import Summary, current_summary

NAME = "summary"


def stamp_of(status: os.stat_result) -> str:
    """It changes with any write to the file, even one that puts the size and the time of modification back."""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def load_summary(path: str, stamp: str) -> Summary | None:
    try:
        with open(path, "rb") as file:  # noqa: PTH123
            checksum, _, line = file.readline(1 << 16).rstrip().partition(b" ")
    except OSError:
        return None
    return current_summary(line, stamp) if checksum == b"%d" % zlib.crc32(line) else None


def save_summary(path: str, summary: Summary) -> None:
    """In place, since a rename or a truncation costs as much as an append. The checksum gives away a torn line."""
    line = summary.encode()
    try:
        handle = os.open(path, os.O_WRONLY | os.O_CREAT, 0o600)
        try:
            os.write(handle, b"%d %s\n" % (zlib.crc32(line), line))
        finally:
            os.close(handle)
    except OSError:
        pass
