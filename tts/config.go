package tts

import (
	"time"

	"trunkline/internal/failover"
)

// Config is one entry of the deployment's tts list.
type Config struct {
	Provider string `yaml:"provider"` // embedded, google or openai
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"`
	Voice    string `yaml:"voice"`
	// Timeout replaces the default deadline; pass it on in Provider.
	Timeout time.Duration `yaml:"timeout"`

	Credentials string `yaml:"credentials"` // Google only: the path of a service account's key file
}

// Check reports each fault with the name of its field.
func (c Config) Check(report func(path, problem string)) {
	schemes := []string{"https", "http"}
	switch c.Provider {
	case "embedded", "google":
	case "openai":
		schemes = append(schemes, "wss", "ws")
		if c.URL == "" && c.APIKey == "" {
			report("api_key", "is needed unless url names your own server")
		}
	default:
		report("provider", "must be embedded, google or openai")
	}
	if c.Provider != "google" && c.Credentials != "" {
		report("credentials", "is for google only")
	}
	failover.CheckEntry(report, c.URL, c.Timeout, schemes...)
}
