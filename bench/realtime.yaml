# The deployment for speech-to-speech calls: all defaults, with the rig as every provider.
data: ${BENCH_DATA}
agents: [./agents/realtime.yaml, ./agents/number.yaml] # with a scripted agent, so that it loads what the other doors do
http: {listen: "127.0.0.1:8080"}
sip: {listen: "127.0.0.1:5060"}
realtime: {provider: openai, url: "http://127.0.0.1:9100/v1", api_key: x}
stt: [{provider: deepgram, url: "ws://127.0.0.1:9100", api_key: x}]
tts: [{provider: openai, url: "http://127.0.0.1:9100/v1", api_key: x, model: tts-1, voice: alloy}]
llm: [{provider: openai, url: "http://127.0.0.1:9100/v1", api_key: x, model: gpt-6-luna}]
