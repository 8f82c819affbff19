package gateway

import (
	"math"
	"net/http"
	"strconv"

	"trunkline/admission"
	"trunkline/internal/failover"
	"trunkline/internal/models"
	"trunkline/stt"
	"trunkline/telemetry"
	"trunkline/tts"
)

func (g *Gateway) mountTelemetry(mux *http.ServeMux) {
	g.ops.metrics.Mount(mux, func() string { return g.current.Load().config.Telemetry.Token })
}

// scrape reads the figures that the gateway's parts keep.
func (g *Gateway) scrape(s telemetry.Scrape) {
	g.scrapeLoad(s)
	g.scrapeRecords(s)
	g.desk.Scrape(s)
	g.messages.Scrape(s)
	g.outbound.Scrape(s)
	speech := g.current.Load().host.Voice
	scrapeProviders(s, "stt", speech.Recognizer.Health())
	scrapeRecognition(s, speech.Recognizer.Usage())
	scrapeVoices(s, speech.Synthesizer.(*tts.Chain))
	services := g.ops.services.Load()
	scrapeProviders(s, "llm", services.llm.Health())
	if service := g.current.Load().host.Realtime; service != nil {
		scrapeProviders(s, "realtime", service.Health())
	}
	if services.remote != nil {
		scrapeProviders(s, "embeddings", services.remote.Health())
	}
}

func (g *Gateway) scrapeLoad(s telemetry.Scrape) {
	ops := &g.ops
	s.Gauge("calls", "Calls in progress.", float64(g.calls.Count()))
	s.Gauge("chats", "Chats in memory, with or without a socket, and previews.", float64(g.node.Chats.Count()+g.previews.Count()))
	s.Flag("draining", "Whether the node is stopping.", g.calls.Draining())
	ceiling := math.Inf(1)
	if limit := g.calls.Limit(); limit < admission.NoCeiling {
		ceiling = float64(limit)
	}
	s.Gauge("call_ceiling", "How many calls the node would carry now: the lower of the cap and the overload ceiling, or infinity with neither.", ceiling)
	const refused = "Calls turned away, by cap or overload. Those past sip.max_calls or a trunk's own cap are only logged."
	s.Counter("calls_refused_total", refused, g.calls.OverLimit.Load(), "cause", "cap")
	s.Counter("calls_refused_total", refused, g.calls.OverCeiling.Load(), "cause", "overload")
	s.Gauge("http_connections", "Open connections, WebSockets included.", float64(ops.connections.Open()))
	s.Counter("http_connections_refused_total", "Connections past admission.max_connections.", uint64(ops.connections.Refused()))
	s.Counter("audiohook_refused_total", "AudioHook requests whose signature was not accepted.", g.genesys.Refused.Load())
	s.Counter("audiohook_errors_total", "Errors that Genesys has reported.", g.genesys.Errors.Load())
	s.Lateness(g.clock.Lateness())
	s.Counter("vad_windows_total", "Windows of audio that the voice detector has judged.", g.detector.Judged())
	s.Counter("vad_dropped_total", "Windows of audio that the voice detector dropped because it was behind.", g.detector.Dropped())
	for lane, name := range map[models.Lane]string{
		models.Understanding: "understanding", models.Recognition: "recognition", models.Synthesis: "synthesis", models.Background: "background",
	} {
		s.Gauge("model_line_ratio", "How full the line for the embedded models is.", g.services.Models.Waiting(lane), "work", name)
		s.Counter("model_refused_total", "Work that found the line for the embedded models full.", g.services.Models.Refused(lane), "work", name)
	}
}

func (g *Gateway) scrapeRecords(s telemetry.Scrape) {
	backlog, webhooks := g.store.Backlog.Stats(), g.ops.webhooks.Counts()
	s.Gauge("records_waiting", "Records that the database has yet to take.", float64(backlog.Waiting))
	s.Flag("database_failing", "Whether the last write of records failed.", backlog.Failing)
	const lost = "Records that will never be written, by cause: backlog_full or rejected."
	const sent = "Webhook requests that were delivered or failed, and events that were abandoned."
	s.Counter("records_lost_total", lost, backlog.Lost, "cause", "backlog_full")
	s.Counter("records_lost_total", lost, backlog.Rejected, "cause", "rejected")
	s.Counter("webhooks_total", sent, webhooks.Delivered, "result", "delivered")
	s.Counter("webhooks_total", sent, webhooks.Failed, "result", "failed")
	s.Counter("webhooks_total", sent, webhooks.Abandoned, "result", "abandoned")
}

func scrapeRecognition(s telemetry.Scrape, providers []stt.Usage) {
	for i, p := range providers {
		labels := []string{"provider", p.Name, "place", strconv.Itoa(i + 1)}
		s.Total("stt_audio_seconds_total", "Audio sent to a recogniser that charges for it.", p.Audio.Seconds(), labels...)
		s.Total("stt_cost_total", "What a recogniser has cost, by its configured price.", p.Cost, labels...)
	}
}

func scrapeProviders(s telemetry.Scrape, service string, providers []failover.Health) {
	for i, p := range providers {
		labels := []string{"service", service, "provider", p.Name, "place", strconv.Itoa(i + 1)}
		s.Counter("provider_successes_total", "Jobs that a provider has done.", p.Succeeded, labels...)
		s.Counter("provider_failures_total", "A provider's errors and missed deadlines.", p.Failed, labels...)
		s.Flag("provider_down", "Whether a provider is being passed over for its faults.", p.Down, labels...)
		if service == "llm" || service == "tts" {
			s.Counter("provider_hedges_total", "Jobs that a provider was given because another was late with them.", p.Hedges, labels...)
			s.Counter("provider_hedges_won_total", "Hedged jobs that a provider answered first.", p.HedgesWon, labels...)
			s.Counter("provider_hedges_denied_total", "Jobs that a provider was late with when the budget for hedges was spent.", p.HedgesDenied, labels...)
		}
	}
}

func scrapeVoices(s telemetry.Scrape, voices *tts.Chain) {
	scrapeProviders(s, "tts", voices.Health())
	for i, used := range voices.Usage() {
		labels := []string{"provider", used.Name, "place", strconv.Itoa(i + 1)}
		s.Counter("tts_characters_total", "Characters that a voice has been given.", used.Characters, labels...)
		s.Total("tts_cost_total", "What a voice has cost, by its configured price.", used.Cost, labels...)
	}
}

// load reads the figures by which admission tells overload.
func (g *Gateway) load() admission.Load {
	clock, library := g.clock.Lateness(), g.services.Models
	return admission.Load{
		Steps: clock.Steps, Late: clock.Steps - clock.Within[admission.Late], Audio: clock.Work,
		Judged: g.detector.Judged(), Dropped: g.detector.Dropped(),
		Line: max(library.Waiting(models.Recognition), library.Waiting(models.Synthesis)),
	}
}
