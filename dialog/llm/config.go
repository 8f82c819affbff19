package llm

import (
	"time"

	"trunkline/dialog"
	"trunkline/internal/failover"
)

// Config is one entry of the deployment's llm list.
type Config struct {
	Provider string `yaml:"provider"` // openai (and any server like it), azure, llama.cpp, ollama or vllm
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"` // on Azure, the deployment

	APIVersion      string `yaml:"api_version"` // Azure only
	MaxTokens       int    `yaml:"max_tokens"`
	ReasoningEffort string `yaml:"reasoning_effort"`
	// Timeout is how long the model may take to its first words, and between words. Zero gives the default.
	Timeout time.Duration    `yaml:"timeout"`
	Prices  map[string]Price `yaml:"prices"` // by model
	// Hedge is false for a server that is to be asked only when those above it fail, and not when they are late.
	Hedge *bool `yaml:"hedge"`
}

// Price is what a million tokens cost.
type Price struct {
	Input  float64  `yaml:"input"`
	Cached *float64 `yaml:"cached"` // the same as Input if not given
	Output float64  `yaml:"output"`
}

func (p Price) of(usage dialog.Usage) float64 {
	cached := p.Input
	if p.Cached != nil {
		cached = *p.Cached
	}
	return (float64(usage.Input-usage.Cached)*p.Input + float64(usage.Cached)*cached + float64(usage.Output)*p.Output) / 1e6
}

// Check reports each fault with the name of its field.
func (c Config) Check(report func(path, problem string)) {
	switch c.Provider {
	case "openai":
		if c.URL == "" && c.APIKey == "" {
			report("api_key", "is needed unless url names your own server")
		}
	case "azure", "llama.cpp", "ollama", "vllm":
		if c.URL == "" {
			report("url", "is needed for "+c.Provider)
		}
	default:
		report("provider", "must be openai, azure, llama.cpp, ollama or vllm")
	}
	if c.Model == "" && c.Provider != "llama.cpp" {
		report("model", "is needed")
	}
	if c.APIVersion != "" && c.Provider != "azure" {
		report("api_version", "is for azure only")
	}
	if c.MaxTokens < 0 {
		report("max_tokens", "must not be negative")
	}
	for model, price := range c.Prices {
		if price.Input < 0 || price.Output < 0 || (price.Cached != nil && *price.Cached < 0) {
			report("prices."+model, "must not be negative")
		}
	}
	failover.CheckEntry(report, c.URL, c.Timeout, "https", "http")
}
