"""A server's timers that have failed. A restart forgets them, and so tries them again."""

import math


class Stuck:
    def __init__(self) -> None:
        self.aside: set[tuple[int, str, str]] = set()
        """Passed over until `retry_at`, which is a game time."""
        self.retry_at = math.inf
        self.retrying: set[tuple[int, str, str]] = set()
        self.tries = 0
        self.notice = ""
        """For the next reply, where no channel could be told."""

    def try_again(self) -> None:
        self.retrying, self.aside, self.retry_at = self.aside, set(), math.inf
        self.tries += 1

    def forget_mended(self) -> None:
        self.retrying = set()
        if not self.aside:
            self.tries, self.notice = 0, ""
