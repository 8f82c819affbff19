#!/bin/sh
# Installs each peer in a Python environment of its own. Usage: install.sh DIR
set -eu

install() {
	dir=$1
	shift
	[ -e "$dir/installed" ] && return
	python3 -m venv "$dir"
	"$dir/bin/pip" install --quiet "$@" onnxruntime==1.28.0
	touch "$dir/installed"
}

install "$1/pipecat" 'pipecat-ai[deepgram,openai,silero,websocket,local-smart-turn-v3]==1.15.0' fastapi uvicorn
install "$1/livekit" 'livekit-agents[deepgram,openai]==1.8.9'
