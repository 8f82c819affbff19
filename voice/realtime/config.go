package realtime

import (
	"cmp"
	"time"

	"trunkline/dialog"
	"trunkline/internal/failover"
	"trunkline/internal/openaiapi"
)

// Config is the deployment's realtime block.
type Config struct {
	Provider string `yaml:"provider"` // openai
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"`
	Voice    string `yaml:"voice"`
	// Transcription is the model that writes down the caller's words.
	Transcription string `yaml:"transcription"`
	// Timeout is how long the service may take to a transcript, to a reply's first sound, and between its pieces.
	Timeout time.Duration `yaml:"timeout"`
	Prices  Prices        `yaml:"prices"`
}

// Prices are what a million tokens cost, and a minute of transcription.
type Prices struct {
	Text                Price   `yaml:"text"`
	Audio               Price   `yaml:"audio"`
	TranscriptionMinute float64 `yaml:"transcription_minute"`
}

// Price is what a million tokens of one kind cost.
type Price struct {
	Input  float64  `yaml:"input"`
	Cached *float64 `yaml:"cached"` // the same as Input if not given
	Output float64  `yaml:"output"`
}

func (p Price) cached() float64 { return *cmp.Or(p.Cached, &p.Input) }

func (p Price) negative() bool { return min(p.Input, p.cached(), p.Output) < 0 }

func (p Price) of(u dialog.Usage) float64 {
	return (float64(u.Input-u.Cached)*p.Input + float64(u.Cached)*p.cached() + float64(u.Output)*p.Output) / 1e6
}

// WithDefaults fills in what a file may leave out.
func (c Config) WithDefaults() Config {
	c.URL = cmp.Or(c.URL, openaiapi.DefaultURL)
	c.Model = cmp.Or(c.Model, "gpt-realtime-2.1")
	c.Voice = cmp.Or(c.Voice, "marin")
	c.Transcription = cmp.Or(c.Transcription, "gpt-live-transcribe")
	c.Timeout = cmp.Or(c.Timeout, 3*time.Second)
	return c
}

// Check reports each fault with the name of its field.
func (c Config) Check(report func(path, problem string)) {
	if c.Provider != "openai" {
		report("provider", "must be openai")
	}
	if c.URL == "" && c.APIKey == "" {
		report("api_key", "is needed unless url names your own server")
	}
	if c.Prices.Text.negative() || c.Prices.Audio.negative() || c.Prices.TranscriptionMinute < 0 {
		report("prices", "must not be negative")
	}
	failover.CheckEntry(report, c.URL, c.Timeout, "https", "http", "wss", "ws")
}

func (p Prices) of(u openaiapi.Usage) dialog.Usage {
	in, cached, out := u.InputDetails, u.InputDetails.CachedDetails, u.OutputDetails
	audio := dialog.Usage{Input: in.Audio, Cached: cached.Audio, Output: out.Audio}
	text := dialog.Usage{Input: u.Input - audio.Input, Cached: in.Cached - audio.Cached, Output: u.Output - audio.Output}
	return dialog.Usage{Input: u.Input, Cached: in.Cached, Output: u.Output, Cost: p.Text.of(text) + p.Audio.of(audio)}
}
