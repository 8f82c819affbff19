# The demo agent, with every default.
data: ${BENCH_DATA}
