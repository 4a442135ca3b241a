services:
  afterword:
    build: .
    restart: unless-stopped
    init: true
    # Only these are read from .env, so that a DATABASE_PATH there cannot move the data out of its volume.
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Copy .env.example to .env and fill in DISCORD_TOKEN}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
    volumes:
      - data:/data
    stop_grace_period: 15s
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    logging:
      options:
        max-size: 10m
        max-file: "3"

volumes:
  data:
