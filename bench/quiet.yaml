# The packet benchmark's deployment: all defaults, so embedded speech.
data: ${BENCH_DATA}
agents: [./agents/quiet.yaml]
