# Two nodes on PostgreSQL, behind Kamailio for SIP and HAProxy for the web, on
# one Linux machine and for that machine only. docs/cluster.md opens it up.
#
#   printf 'DATABASE_PASSWORD=%s\nENCRYPTION_KEY=%s\n' "$(openssl rand -hex 16)" "$(openssl rand -hex 32)" > .env
#   docker compose up --build
name: trunkline

# Audio needs thousands of UDP ports, so all but the database use the machine's own network.
x-node: &node
  build: {context: ../.., target: trunkline}
  network_mode: host
  restart: unless-stopped
  stop_grace_period: 6m
  ulimits: {nofile: 1048576}
  cap_drop: [ALL]
  depends_on: {postgres: {condition: service_healthy}}
  volumes:
    - ./trunkline.yaml:/etc/trunkline/trunkline.yaml:ro
    - data:/var/lib/trunkline # shared, so that every node finds every recording

x-secrets: &secrets
  DATABASE_PASSWORD: ${DATABASE_PASSWORD:?see the top of compose.yaml}
  ENCRYPTION_KEY: ${ENCRYPTION_KEY:?see the top of compose.yaml}

services:
  node1:
    <<: *node
    environment: {<<: *secrets, HTTP_PORT: "8081", SIP_PORT: "5061", RTP_PORTS: 10000-19999}
  node2:
    <<: *node
    environment: {<<: *secrets, HTTP_PORT: "8082", SIP_PORT: "5062", RTP_PORTS: 20000-29999}

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: trunkline
      POSTGRES_PASSWORD: ${DATABASE_PASSWORD}
    ports: ["127.0.0.1:5433:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck: {test: [CMD, pg_isready, -h, 127.0.0.1, -U, trunkline], interval: 2s, retries: 30}

  kamailio:
    build: {context: ../.., target: kamailio}
    network_mode: host
    restart: unless-stopped
    command: [-f, /etc/kamailio/kamailio.cfg, -l, "udp:127.0.0.1:5060", -A, 'LIST="/etc/kamailio/dispatcher.list"']
    volumes:
      - ./kamailio.cfg:/etc/kamailio/kamailio.cfg:ro
      - ./dispatcher.list:/etc/kamailio/dispatcher.list:ro

  haproxy:
    image: haproxy:3.0
    network_mode: host
    restart: unless-stopped
    volumes: ["./haproxy.cfg:/usr/local/etc/haproxy/haproxy.cfg:ro"]

volumes:
  data:
  postgres:
