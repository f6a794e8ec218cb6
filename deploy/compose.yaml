# Put DISCORD_TOKEN and any other settings in deploy/.env, then:
# docker compose -f deploy/compose.yaml up -d
name: innkeep

services:
  innkeep:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      args:
        BASE: ${BASE:-python:3.11-slim}
    env_file:
      - path: .env
        required: false
    environment:
      INNKEEP_DATA_DIR: /data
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
    # No crash loop can spend Discord's logins: the bot counts them on its volume, and waits.
    restart: unless-stopped
    logging:
      driver: local

volumes:
  data:
