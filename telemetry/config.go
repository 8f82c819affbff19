// Package telemetry shows a gateway to its operators: Prometheus metrics,
// OpenTelemetry spans and Go's profiles. Nothing in it runs on the audio path,
// and nothing that it exports holds a caller's words or number.
//
// Its one goroutine is the span exporter's, for which Spans.Run waits.
package telemetry

import "net/url"

// Config is the deployment file's telemetry block.
type Config struct {
	// Token opens /metrics and /debug/pprof to whoever sends it. Without one, they are for this machine only.
	Token string `yaml:"token"`
	OTLP  OTLP   `yaml:"otlp"`
}

// OTLP says where spans go.
type OTLP struct {
	// URL is a collector's OTLP/HTTP address. With none, no spans are made.
	URL     string            `yaml:"url"`
	Headers map[string]string `yaml:"headers"`
	// Sample is the share of conversations that are traced.
	Sample float64 `yaml:"sample"`
}

// DefaultConfig returns the settings of a deployment that sets none.
func DefaultConfig() Config { return Config{OTLP: OTLP{Sample: 1}} }

// Check reports each fault with its path.
func (c Config) Check(report func(path, problem string)) {
	if c.Token != "" && len(c.Token) < 16 {
		report("token", "must have at least 16 characters; `openssl rand -hex 16` makes one")
	}
	if address, err := url.Parse(c.OTLP.URL); c.OTLP.URL != "" && (err != nil || address.Host == "" || address.Scheme != "http" && address.Scheme != "https") {
		report("otlp.url", "must be a collector's OTLP/HTTP address, such as http://127.0.0.1:4318")
	}
	if c.OTLP.Sample <= 0 || c.OTLP.Sample > 1 {
		report("otlp.sample", "must be above 0 and at most 1")
	}
}
