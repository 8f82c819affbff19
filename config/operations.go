package config

import (
	"crypto/tls"
	"fmt"
	"net/url"
	"strings"

	"trunkline/internal/yamlfile"
	"trunkline/store"
	"trunkline/telemetry"
	"trunkline/webhook"
)

// Operations is the part of the deployment file that is about running in production.
type Operations struct {
	HTTPS     HTTPS              `yaml:"https"`
	Admission Admission          `yaml:"admission"`
	Telemetry telemetry.Config   `yaml:"telemetry"`
	Webhooks  []webhook.Endpoint `yaml:"webhooks"`
}

// HTTPS is a second web listener. Its certificate comes from files or by ACME.
type HTTPS struct {
	Listen      string `yaml:"listen"`
	Certificate string `yaml:"certificate"` // PEM file, with any intermediate certificates
	Key         string `yaml:"key"`         // PEM file
	ACME        ACME   `yaml:"acme"`
}

// ACME says which certificates to ask for. Setting it accepts the authority's terms.
type ACME struct {
	Domains   []string `yaml:"domains"`
	Email     string   `yaml:"email"`
	Directory string   `yaml:"directory"` // Let's Encrypt's by default
}

// Admission holds one node's caps.
type Admission struct {
	// MaxCalls is for all voice channels together. Zero leaves it to the signs of overload.
	MaxCalls int `yaml:"max_calls"`
	// MaxConnections is for HTTP and HTTPS together, WebSockets included.
	MaxConnections int `yaml:"max_connections"`
}

// Location returns where the deployment's data is.
func (c *Config) Location() store.Location {
	return store.Location{Dir: c.Data, Postgres: c.Database, Key: c.EncryptionKey}
}

func defaultOperations() Operations {
	return Operations{Admission: Admission{MaxConnections: 25_000}, Telemetry: telemetry.DefaultConfig()}
}

func (o Operations) checkOperations(report report) {
	o.HTTPS.check(report)
	o.Telemetry.Check(yamlfile.Under("telemetry", report))
	if o.Admission.MaxCalls < 0 {
		report("admission.max_calls", "must be 0, for no cap, or more")
	}
	if o.Admission.MaxConnections < 1 {
		report("admission.max_connections", "must be at least 1")
	}
	seen := map[string]bool{}
	for i, endpoint := range o.Webhooks {
		path := yamlfile.Index("webhooks", i)
		endpoint.Check(yamlfile.Under(path, report))
		if seen[endpoint.URL] {
			report(path+".url", "an earlier webhook has the same address; list all its events there")
		}
		seen[endpoint.URL] = true
	}
}

func (h HTTPS) check(report report) {
	files, acme := h.Certificate != "" || h.Key != "", len(h.ACME.Domains) > 0
	if h.Listen == "" && !files && !acme {
		return
	}
	checkListen("https.listen", h.Listen, report)
	if files == acme {
		report("https", "needs either certificate and key, or acme.domains")
	} else if _, err := h.KeyPair(); err != nil {
		report("https.certificate", err.Error())
	}
	for i, domain := range h.ACME.Domains {
		if !strings.Contains(domain, ".") || strings.ContainsAny(domain, "*:/ ") {
			report(yamlfile.Index("https.acme.domains", i), "must be a full host name, such as calls.example.com")
		}
	}
	if address, err := url.Parse(h.ACME.Directory); h.ACME.Directory != "" && (err != nil || address.Scheme != "https") {
		report("https.acme.directory", "must be an address that starts with https://")
	}
}

// KeyPair reads the certificate's files. It returns nil if none are named.
func (h HTTPS) KeyPair() (*tls.Certificate, error) {
	if h.Certificate == "" && h.Key == "" {
		return nil, nil
	}
	pair, err := tls.LoadX509KeyPair(h.Certificate, h.Key)
	if err != nil {
		return nil, fmt.Errorf("certificate and key must be PEM files that belong together: %w", err)
	}
	return &pair, nil
}
