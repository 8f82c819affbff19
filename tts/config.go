package tts

import (
	"math"
	"strings"
	"time"

	"trunkline/internal/azureapi"
	"trunkline/internal/failover"
)

// Config is one entry of the deployment's tts list.
type Config struct {
	Provider string `yaml:"provider"` // embedded, azure, cartesia, elevenlabs, google or openai
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"`
	Voice    string `yaml:"voice"`
	// Timeout replaces the default deadline; pass it on in Provider.
	Timeout time.Duration `yaml:"timeout"`
	Price   float64       `yaml:"price"` // of a million characters
	// Hedge is false for a voice that is to be asked only when those above it fail, and not when they are late.
	Hedge *bool `yaml:"hedge"`

	Credentials string `yaml:"credentials"` // Google only: the path of a service account's key file
	Region      string `yaml:"region"`      // Azure only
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
	case "azure", "cartesia", "elevenlabs":
		schemes = append(schemes, "wss", "ws")
		if c.URL == "" && c.APIKey == "" {
			report("api_key", "is needed for "+c.Provider)
		}
	default:
		report("provider", "must be embedded, azure, cartesia, elevenlabs, google or openai")
	}
	if c.Provider == "elevenlabs" && (strings.HasPrefix(c.Model, "eleven_v3") || strings.HasPrefix(c.Model, "eleven_v4")) {
		report("model", "is not served on ElevenLabs' WebSocket; leave it out for eleven_flash_v2_5")
	}
	azureapi.CheckRegion(report, c.Provider, c.Region, c.URL)
	if c.Price < 0 || math.IsNaN(c.Price) || math.IsInf(c.Price, 0) {
		report("price", "must be the cost of a million characters, and not negative")
	}
	if c.Provider != "google" && c.Credentials != "" {
		report("credentials", "is for google only")
	}
	failover.CheckEntry(report, c.URL, c.Timeout, schemes...)
}
