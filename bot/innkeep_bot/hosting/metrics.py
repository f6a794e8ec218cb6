"""Prometheus metrics. Nothing imports this module unless a host asks for them."""

import logging
import math
from collections.abc import Iterator

from prometheus_client import (
    REGISTRY,
    Counter,
    Histogram,
    Metric,
    disable_created_metrics,
    start_http_server,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from innkeep_bot.hosting.hosted import HostedInnkeep

BUCKETS = (0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)
"""Seconds. Discord gives up on an interaction at 3."""


def serve_metrics(bot: HostedInnkeep, host: str, port: int) -> None:
    """From a thread, so that they can still be read while the event loop is stuck."""
    start_http_server(port, host)
    disable_created_metrics()  # type: ignore[no-untyped-call]
    REGISTRY.register(_Readings(bot))
    logging.root.addHandler(_Complaints())
    commands = Histogram(
        "innkeep_command_seconds", "From a command to its answer", ["outcome"], buckets=BUCKETS
    )
    bot.desk.timed = lambda outcome, seconds: commands.labels(outcome).observe(seconds)
    entries = Counter("innkeep_journal_entries", "Changes made, by commands and by timers")
    bot.game.onlookers.append(lambda *_: entries.inc())


class _Complaints(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self._count = Counter("innkeep_log_messages", "Warnings and errors logged", ["level"])

    def emit(self, record: logging.LogRecord) -> None:
        self._count.labels(record.levelname.lower()).inc()


class _Readings(Collector):
    """What the bot keeps count of anyway, read only when it is asked for."""

    def __init__(self, bot: HostedInnkeep) -> None:
        self._bot = bot

    def collect(self) -> Iterator[Metric]:
        bot = self._bot
        servers = list(bot.game.servers.known.values())
        for name, meaning, value in (
            ("healthy", "1 if `innkeep health` would pass", not bot.trouble()),
            ("heartbeat_age_seconds", "Since the heartbeat last ran", bot.heartbeat.age),
            ("logins_left", "Gateway logins that need no wait", bot.logins.left),
            ("servers", "Servers that the bot is in", len(bot.guilds)),
            ("servers_unsent", "Servers with posts to send", sum(s.has_posts for s in servers)),
            ("servers_faulty", "Saves that will not open", sum(bool(s.fault) for s in servers)),
            ("open_files", "Servers' files that are open", bot.game.servers.open_files),
        ):
            yield GaugeMetricFamily(f"innkeep_{name}", meaning, value)
        for name, meaning, value in (
            ("posts", "Posts that left the outbox", bot.outbox.sent),
            ("live_edits", "Edits of live cards", bot.live.sent),
            ("backups", "Scheduled backups taken", bot.upkeep.backups_taken),
            ("backups_failed", "Scheduled backups that failed", bot.upkeep.backups_failed),
        ):
            yield CounterMetricFamily(f"innkeep_{name}", meaning, value)
        yield from self._shards()

    def _shards(self) -> Iterator[Metric]:
        up = GaugeMetricFamily("innkeep_shard_up", "1 if it is connected", labels=["shard"])
        latency = GaugeMetricFamily(
            "innkeep_shard_latency_seconds", "The gateway's round trip", labels=["shard"]
        )
        for shard_id in self._bot.own_shards:
            up.add_metric([str(shard_id)], self._bot.is_connected(shard_id))
            shard = self._bot.get_shard(shard_id)
            if shard and math.isfinite(seconds := shard.latency):
                latency.add_metric([str(shard_id)], seconds)
        yield from (up, latency)
