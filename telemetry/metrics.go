package telemetry

import (
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"

	"trunkline/media"
	"trunkline/store"
)

const prefix = "trunkline_"

// Metrics counts conversations and turns as their records are saved. All else is read when it is scraped.
type Metrics struct {
	registry      *prometheus.Registry
	conversations *prometheus.CounterVec
	turns         *prometheus.CounterVec
	cost          *prometheus.CounterVec
	stages        *prometheus.HistogramVec
	length, wait  prometheus.Histogram
	mos           prometheus.Histogram
	packets, lost prometheus.Counter
}

// NewMetrics returns a gateway's metrics. read is called at each scrape.
func NewMetrics(read func(Scrape)) *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}), scrapeCollector(read))
	add := promauto.With(registry)
	counter := func(name, help string) prometheus.CounterOpts {
		return prometheus.CounterOpts{Name: prefix + name, Help: help}
	}
	histogram := func(name, help string, buckets ...float64) prometheus.HistogramOpts {
		return prometheus.HistogramOpts{Name: prefix + name, Help: help, Buckets: buckets}
	}
	return &Metrics{
		registry:      registry,
		conversations: add.NewCounterVec(counter("conversations_total", "Conversations that have ended, without the studio's previews."), []string{"agent", "channel", "outcome"}),
		turns:         add.NewCounterVec(counter("turns_total", "Turns, by how well the caller was understood: matched, unsure, partial, fallback, or empty if no intent decided."), []string{"agent", "understood"}),
		cost:          add.NewCounterVec(counter("llm_cost_total", "What language models have cost, by their configured prices."), []string{"agent"}),
		stages: add.NewHistogramVec(histogram("turn_stage_seconds", "The stages of a turn: recognition, end_of_turn, dialog, synthesis and first_packet, which is the delay that a caller hears.",
			.005, .025, .1, .2, .3, .4, .5, .6, .8, 1, 1.5, 2, 3, 5, 10), []string{"stage"}),
		length:  add.NewHistogram(histogram("conversation_seconds", "The length of conversations.", 5, 15, 30, 60, 120, 300, 600, 1800, 3600)),
		wait:    add.NewHistogram(histogram("queue_wait_seconds", "How long callers waited for an operator.", 5, 10, 20, 30, 60, 120, 300, 600, 1800)),
		mos:     add.NewHistogram(histogram("call_mos", "The estimated quality of callers' audio, from 1 to 4.5.", 2, 3, 3.5, 4, 4.2, 4.4)),
		packets: add.NewCounter(counter("packets_received_total", "Audio packets received in calls that have ended.")),
		lost:    add.NewCounter(counter("packets_lost_total", "Audio packets missed in calls that have ended.")),
	}
}

// Ended counts a conversation. quality is nil for a chat.
func (m *Metrics) Ended(c store.Conversation, quality *media.Quality) {
	m.conversations.WithLabelValues(c.Agent, c.Channel, c.Outcome).Inc()
	m.length.Observe(c.Ended.Sub(c.Started).Seconds())
	if c.Queue != "" {
		m.wait.Observe(c.QueueWait.Seconds())
	}
	if quality != nil && quality.Received > 0 {
		m.mos.Observe(quality.MOS)
		m.packets.Add(float64(quality.Received))
		m.lost.Add(float64(max(0, quality.Lost)))
	}
}

// Turn counts a turn.
func (m *Metrics) Turn(t store.Turn) {
	m.turns.WithLabelValues(t.Agent, string(t.Understood)).Inc()
	if t.Cost > t.SpeechCost {
		m.cost.WithLabelValues(t.Agent).Add(t.Cost - t.SpeechCost)
	}
	for _, stage := range stages(t) {
		if stage.length > 0 {
			m.stages.WithLabelValues(stage.name).Observe(stage.length.Seconds())
		}
	}
}

// stage is a part of a turn. One that did not happen has no length.
type stage struct {
	name   string
	start  time.Time
	length time.Duration
}

// stages gives each of a turn's timings a start. Turn.At is when recognition ended and the dialog began, so speech ended Recognition before it.
func stages(t store.Turn) [5]stage {
	d := t.Timings
	endOfSpeech := t.At.Add(-d.Recognition)
	return [...]stage{
		{"recognition", endOfSpeech, d.Recognition},
		{"end_of_turn", endOfSpeech, d.EndOfTurn},
		{"dialog", t.At, d.Dialog},
		{"synthesis", t.At.Add(d.Dialog), d.Synthesis},
		{"first_packet", endOfSpeech, d.FirstPacket},
	}
}
