package stt

import (
	"math"
	"strings"
	"time"

	"trunkline/internal/azureapi"
	"trunkline/internal/failover"
)

// Config is one entry of the deployment's stt list.
type Config struct {
	Provider string `yaml:"provider"` // embedded, azure, deepgram, google or openai
	URL      string `yaml:"url"`
	APIKey   string `yaml:"api_key"`
	Model    string `yaml:"model"`
	// Timeout replaces the default deadline; pass it on in Provider.
	Timeout time.Duration `yaml:"timeout"`
	Price   float64       `yaml:"price"` // of a minute of audio

	Region      string `yaml:"region"`      // Azure only
	Project     string `yaml:"project"`     // Google only
	Location    string `yaml:"location"`    // Google only; global by default
	Credentials string `yaml:"credentials"` // Google only: the path of a service account's key file
}

// Check reports each fault with the name of its field.
func (c Config) Check(report func(path, problem string)) {
	schemes := []string{"https", "http"}
	switch c.Provider {
	case "embedded":
	case "azure", "deepgram", "openai":
		if c.Provider != "openai" {
			schemes = nil
		}
		schemes = append(schemes, "wss", "ws")
		if c.URL == "" && c.APIKey == "" {
			report("api_key", "is needed unless url names your own server")
		}
	case "google":
		if c.Project == "" {
			report("project", "is needed for google")
		}
		if c.APIKey != "" && c.Credentials == "" && !strings.HasPrefix(c.URL, "http:") {
			report("api_key", "is refused by Google's recognition; remove it, and set credentials or use the default credentials")
		}
	default:
		report("provider", "must be embedded, azure, deepgram, google or openai")
	}
	if c.Provider != "google" && c.Project+c.Location+c.Credentials != "" {
		report("provider", "only google takes project, location and credentials")
	}
	azureapi.CheckRegion(report, c.Provider, c.Region, c.URL)
	if c.Price < 0 || math.IsNaN(c.Price) || math.IsInf(c.Price, 0) {
		report("price", "must be the cost of a minute of audio, and not negative")
	}
	failover.CheckEntry(report, c.URL, c.Timeout, schemes...)
}
