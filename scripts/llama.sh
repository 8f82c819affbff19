#!/usr/bin/env bash
# Runs the tests of autonomous agents and of understanding.assist against a real llama.cpp server.
# Needs micromamba and uv. The server and the model are kept in $LLAMA_CACHE.
set -euo pipefail
cd "$(dirname "$0")/.."
cache=${LLAMA_CACHE:-$PWD/.cache/llama}
mkdir -p "$cache"

if [ ! -x "$cache/env/bin/llama-server" ]; then
  micromamba create -y -q -p "$cache/env" --override-channels -c conda-forge 'llama.cpp=*=cpu*'
fi
if [ ! -f "$cache/smollm.gguf" ]; then
  uv run --no-project --quiet scripts/smollm_gguf.py "$cache/smollm.part"
  mv "$cache/smollm.part" "$cache/smollm.gguf"
fi

"$cache/env/bin/llama-server" -m "$cache/smollm.gguf" --host 127.0.0.1 --port 0 --jinja -c 4096 --parallel 1 >"$cache/server.log" 2>&1 &
server=$!
trap 'kill "$server" 2>/dev/null || true' EXIT

for _ in $(seq 120); do
  url=$(grep -o -m1 'http://127.0.0.1:[1-9][0-9]*' "$cache/server.log" || true)
  if [ -n "$url" ] && curl -fs "$url/health" >/dev/null; then
    TRUNKLINE_LLAMA_URL=$url/v1 go test -vet=off -count=1 -v -run TestRealServer -p 1 ./dialog/autonomous ./dialog/scripted
    exit
  fi
  kill -0 "$server" 2>/dev/null || break
  sleep 1
done
cat "$cache/server.log" >&2
echo "llama-server did not become ready" >&2
exit 1
