# Export DISCORD_TOKEN or put it in deploy/.env, then: docker compose -f deploy/compose.yaml up -d
name: innkeep

services:
  innkeep:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        BASE: ${BASE:-python:3.11-slim}
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?export it, or put it in deploy/.env}
    volumes:
      - data:/data
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    init: true
    stop_grace_period: 30s
    # Discord resets a token after 1,000 logins in a day, which a crash loop under `always` or
    # `unless-stopped` can reach. The price: after the host reboots, run `up -d` again.
    restart: on-failure:5
    logging:
      driver: local

volumes:
  data:
