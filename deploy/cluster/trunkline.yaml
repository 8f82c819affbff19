# Every node's deployment file. compose.yaml sets the variables.
data: /var/lib/trunkline
database: "postgres://trunkline:${DATABASE_PASSWORD}@127.0.0.1:5433/trunkline?sslmode=disable"
encryption_key: "${ENCRYPTION_KEY}"
http: {listen: "127.0.0.1:${HTTP_PORT}"}
sip:
  listen: "127.0.0.1:${SIP_PORT}"
  rtp_ports: "${RTP_PORTS}"
  trunks: [{name: kamailio, addresses: [127.0.0.1], server: "sip:127.0.0.1:5060"}]
limits: {trusted_proxies: [127.0.0.1]} # HAProxy, which says who each visitor is
log: {format: json}
