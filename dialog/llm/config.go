package llm

import (
	"cmp"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/internal/failover"
)

// Config is one entry of the deployment's llm list.
type Config struct {
	Provider string `yaml:"provider"` // openai (and any server like it), anthropic, azure, llama.cpp, ollama or vllm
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
	Input  float64 `yaml:"input"`
	Output float64 `yaml:"output"`
	// Cached and CacheWrite are for input that is read from the prompt cache, and written to it.
	// By default they are the same as Input, or on Anthropic a tenth of it and 1.25 times it.
	Cached     *float64 `yaml:"cached"`
	CacheWrite *float64 `yaml:"cache_write"`
}

// cost prices a request that wrote some of its input tokens to the cache.
func (c Config) cost(model string, usage dialog.Usage, written int) float64 {
	p := c.Prices[model]
	read, write := p.Input, p.Input
	if c.Provider == "anthropic" {
		read, write = p.Input/10, p.Input*1.25
	}
	read, write = *cmp.Or(p.Cached, &read), *cmp.Or(p.CacheWrite, &write)
	plain := usage.Input - usage.Cached - written
	return (float64(plain)*p.Input + float64(usage.Cached)*read + float64(written)*write + float64(usage.Output)*p.Output) / 1e6
}

// address returns the base of the server's API, which is empty for OpenAI's own.
func (c Config) address() string {
	if c.Provider == "anthropic" {
		return cmp.Or(c.URL, anthropicURL)
	}
	return c.URL
}

// Check reports each fault with the name of its field.
func (c Config) Check(report func(path, problem string)) {
	switch c.Provider {
	case "openai", "anthropic":
		if c.URL == "" && c.APIKey == "" {
			report("api_key", "is needed unless url names your own server")
		}
	case "azure", "llama.cpp", "ollama", "vllm":
		if c.URL == "" {
			report("url", "is needed for "+c.Provider)
		}
	default:
		report("provider", "must be openai, anthropic, azure, llama.cpp, ollama or vllm")
	}
	if c.Model == "" && c.Provider != "llama.cpp" {
		report("model", "is needed")
	}
	if c.APIVersion != "" && c.Provider != "azure" {
		report("api_version", "is for azure only")
	}
	if c.Provider == "anthropic" && !slices.Contains([]string{"", noEffort, "low", "medium", "high", "xhigh", "max"}, c.ReasoningEffort) {
		report("reasoning_effort", "must be none, low, medium, high, xhigh or max")
	}
	if c.MaxTokens < 0 {
		report("max_tokens", "must not be negative")
	}
	for model, price := range c.Prices {
		if min(price.Input, price.Output, *cmp.Or(price.Cached, &price.Input), *cmp.Or(price.CacheWrite, &price.Input)) < 0 {
			report("prices."+model, "must not be negative")
		}
	}
	failover.CheckEntry(report, c.URL, c.Timeout, "https", "http")
}

// Moderates reports whether the provider may have /moderations, which Anthropic lacks.
func (c Config) Moderates() bool { return c.Provider != "anthropic" }
