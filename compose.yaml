services:
  bot:
    build: .
    # Passes Ctrl-C on to commands that handle no signals, such as doctor.
    init: true
    restart: unless-stopped
    env_file: .env
    environment:
      HTTP_PORT: 8080
    volumes:
      - data:/app/data
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - "fetch('http://127.0.0.1:8080/healthz').then((answer) => process.exit(answer.ok ? 0 : 1))"
      interval: 30s
      timeout: 10s
      start_period: 30s

volumes:
  data:
