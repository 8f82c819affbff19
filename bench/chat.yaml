# The chat benchmark's deployment: SQLite, and every message stored before it is answered.
data: ${BENCH_DATA}
agents: [./agents/chat.yaml]
