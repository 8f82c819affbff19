id: realtime
kind: autonomous
public: true
access_token: only-for-this-benchmark
welcome: Hello, how can I help?
goal: Help the caller.
instructions: Be brief.
speech: realtime
