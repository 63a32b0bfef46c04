# cp env.example .env, fill it in, then: docker compose build && docker compose up --detach
# Scale web, worker, reviewer or sweeper: docker compose up --detach --scale web=4

x-tefuda: &tefuda
  image: tefuda:local
  pull_policy: never
  env_file: .env
  environment:
    DATABASE_URL: postgres://tefuda:${POSTGRES_PASSWORD:?set it in .env}@postgres/tefuda
    REDIS_URL: redis://redis/0
    TEFUDA_SECRET_KEY: ${TEFUDA_SECRET_KEY:?set it in .env}
    TEFUDA_ALLOWED_HOSTS: ${TEFUDA_DOMAIN:?set it in .env}
    TEFUDA_TRUSTED_PROXIES: 172.29.77.2
  init: true
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  restart: unless-stopped
  logging: &rotated
    driver: local
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

services:
  migrate:
    <<: *tefuda
    # Built here alone: services that build one tag at the same time collide.
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    command: [tefuda, migrate, --no-input]
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *tefuda
    command: [tefuda, serve, --host, 0.0.0.0, --port, "8000"]
    deploy:
      replicas: 2
    # Each stream is a socket.
    ulimits: &many-sockets
      nofile: 65536
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/readyz')"]
      interval: 10s
      timeout: 5s
      start_period: 20s

  # These three have no port to ask. If they stall, tefuda_overdue_matches rises.
  # A solo worker uses one core, and spares each task the trip to a child process.
  worker:
    <<: *tefuda
    command: [celery, -A, config, --quiet, worker, --queues, moves, --pool, solo, --without-gossip, --without-mingle, --without-heartbeat]
    deploy:
      replicas: 2

  # Reviews have a worker of their own, so that they never hold up a move.
  reviewer:
    <<: *tefuda
    command: [celery, -A, config, --quiet, worker, --queues, reviews, --pool, solo, --without-gossip, --without-mingle, --without-heartbeat]
    cpu_shares: 128

  sweeper:
    <<: *tefuda
    command: [tefuda, sweep]

  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: tefuda
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env}
    volumes: [database:/var/lib/postgresql/data]
    restart: unless-stopped
    logging: *rotated
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tefuda]
      interval: 3s
      retries: 20

  # It holds nothing that has to survive.
  redis:
    image: redis:7
    command: [redis-server, --save, "", --appendonly, "no", --maxmemory, 256mb, --maxmemory-policy, allkeys-lru]
    restart: unless-stopped
    logging: *rotated
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 3s

  proxy:
    image: tefuda-proxy:local
    pull_policy: never
    build:
      context: ..
      dockerfile: deploy/Dockerfile
      target: proxy
    environment:
      TEFUDA_DOMAIN: ${TEFUDA_DOMAIN:?set it in .env}
    # HTTP/3 uses UDP.
    ports: ["80:80", "443:443", "443:443/udp"]
    volumes: [certificates:/data]
    ulimits: *many-sockets
    restart: unless-stopped
    logging: *rotated
    networks:
      default:
        ipv4_address: 172.29.77.2
      outside: {}
    depends_on:
      web:
        condition: service_healthy

networks:
  # Without IPv6 here, Docker would relay IPv6 players from one IPv4 address, and they would all
  # share its rate limits.
  outside:
    enable_ipv6: true
    ipam:
      config:
        - subnet: fd7e:f0da:77::/64
  # The proxy has a fixed address, outside the range that the others get, so only it is trusted.
  default:
    ipam:
      config:
        - subnet: 172.29.77.0/24
          ip_range: 172.29.77.128/25

volumes:
  database:
  certificates:
