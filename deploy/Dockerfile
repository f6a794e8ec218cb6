# From the repository's root: docker build -f deploy/Dockerfile -t innkeep .
ARG BASE=python:3.11-slim

FROM ${BASE} AS build
ENV PIP_CONSTRAINT=/src/constraints.txt \
    PIP_BUILD_CONSTRAINT=/src/constraints.txt \
    PIP_DISABLE_PIP_VERSION_CHECK=1 \
    PIP_NO_CACHE_DIR=1
WORKDIR /src
COPY . .
RUN python3 -m venv /opt/innkeep \
    && /opt/innkeep/bin/pip install . \
    && /opt/innkeep/bin/pip uninstall --yes pip setuptools \
    && find /opt/innkeep -type d -name tests -prune -exec rm -r {} +

FROM ${BASE}
COPY --from=build /opt/innkeep /opt/innkeep
# Docker restarts a container that exits, and never one that is only unhealthy.
ENV PATH=/opt/innkeep/bin:$PATH \
    INNKEEP_DATA_DIR=/data \
    INNKEEP_QUIT_AFTER=300 \
    PYTHONDONTWRITEBYTECODE=1 \
    PYTHONUNBUFFERED=1
RUN groupadd --gid 10001 innkeep \
    && useradd --uid 10001 --gid innkeep --no-create-home --home-dir /data innkeep \
    && install -d -o innkeep -g innkeep -m 750 /data
# Numeric, so that Kubernetes can verify runAsNonRoot.
USER 10001:10001
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s --retries=3 CMD ["innkeep", "health"]
STOPSIGNAL SIGTERM
# The exec form: a shell in between would swallow SIGTERM.
CMD ["innkeep", "serve"]
