# Prometheus rules for nodes scraped as job "trunkline".
groups:
  - name: trunkline
    rules:
      - alert: TrunklineNodeDown
        expr: up{job="trunkline"} == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} does not answer"}
      - alert: TrunklineRefusingCalls
        expr: increase(trunkline_calls_refused_total[5m]) > 0
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} refuses calls ({{ $labels.cause }}); add a node or raise the cap"}
      - alert: TrunklineAudioLate
        expr: >
          1 - rate(trunkline_clock_lateness_seconds_bucket{le="0.02"}[2m])
          / ignoring(le) rate(trunkline_clock_lateness_seconds_count[2m]) > 0.01
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} sends over 1% of its audio late; it lacks processor time"}
      - alert: TrunklineRepliesSlow
        expr: histogram_quantile(0.9, sum by (le) (rate(trunkline_turn_stage_seconds_bucket{stage="first_packet"}[5m]))) > 2
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "One reply in ten takes over 2 s; see which stage on the dashboard"}
      - alert: TrunklineConversationsFailing
        expr: sum(rate(trunkline_conversations_total{outcome="errored"}[10m])) / sum(rate(trunkline_conversations_total[10m])) > 0.02
        for: 5m
        labels: {severity: critical}
        annotations: {summary: "Over 2% of conversations end in a fault"}
      - alert: TrunklineCallersWaiting
        expr: max by (queue) (trunkline_queue_longest_wait_seconds) > 300
        labels: {severity: warning}
        annotations: {summary: "A caller has waited over five minutes in {{ $labels.queue }}"}
      - alert: TrunklineProviderDown
        expr: max by (service, provider, place) (trunkline_provider_down) == 1
        for: 2m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.service }} provider {{ $labels.provider }} is failing; run trunkline doctor"}
      - alert: TrunklineDatabaseFailing
        expr: trunkline_database_failing == 1
        for: 30s
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} holds its records in memory; check the database and its disk"}
      - alert: TrunklineRecordsLost
        expr: increase(trunkline_records_lost_total[15m]) > 0
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} has lost records ({{ $labels.cause }})"}
      - alert: TrunklineWebhooksFailing
        expr: sum(rate(trunkline_webhooks_total{result="failed"}[15m])) > sum(rate(trunkline_webhooks_total{result="delivered"}[15m]))
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Most webhook requests fail; events are given up after three days"}
      - alert: TrunklineMessagesFailing
        expr: sum by (channel) (rate(trunkline_messages_total{event=~"retried|undelivered|unreachable"}[15m])) > sum by (channel) (rate(trunkline_messages_total{event="sent"}[15m]))
        for: 15m
        labels: {severity: warning}
        annotations: {summary: "Most {{ $labels.channel }} messages fail; run trunkline doctor"}
      - alert: TrunklinePacketLoss
        expr: rate(trunkline_packets_lost_total[10m]) / rate(trunkline_packets_received_total[10m]) > 0.03
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} misses over 3% of callers' audio; check the network"}
      - alert: TrunklineFilesRunningOut
        expr: process_open_fds{job="trunkline"} / process_max_fds > 0.8
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} is near its limit of open files"}
