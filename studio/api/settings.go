package api

import (
	"net/url"
	"slices"
	"strings"
	"time"

	"trunkline/internal/yamlfile"
)

// Settings say how people sign in. They are part of the deployment's studio block.
type Settings struct {
	// URL is where browsers reach the gateway, if that is not its listening address.
	URL string `yaml:"url"`
	// Session is how long a sign-in lasts.
	Session time.Duration `yaml:"session"`
	OIDC    *OIDC         `yaml:"oidc"`
}

// OIDC is a single sign-on provider.
type OIDC struct {
	Issuer       string `yaml:"issuer"`
	ClientID     string `yaml:"client_id"`
	ClientSecret string `yaml:"client_secret"`
	// Role is given to someone who has no account yet. If it is empty, they are refused.
	Role string `yaml:"role"`
	// TrustEmail believes the addresses of a provider that sends no email_verified claim.
	TrustEmail bool `yaml:"trust_email"`
}

// DefaultSettings returns the settings of a deployment that sets none.
func DefaultSettings() Settings { return Settings{Session: 12 * time.Hour} }

// Check reports what is wrong with the settings.
func (s Settings) Check(report func(path, problem string)) {
	if (s.URL != "" || s.OIDC != nil) && !isWebAddress(s.URL) {
		report("url", "must be the address that browsers use, such as https://trunkline.example.com")
	}
	if s.Session < time.Minute {
		report("session", "must be a minute or more")
	}
	if s.OIDC == nil {
		return
	}
	if !isWebAddress(s.OIDC.Issuer) {
		report("oidc.issuer", "must be the provider's address, such as https://accounts.google.com")
	}
	if s.OIDC.ClientID == "" {
		report("oidc.client_id", "is needed")
	}
	if role := s.OIDC.Role; role != "" && !slices.Contains(Roles(), role) {
		report("oidc.role", "is not a role; "+yamlfile.Advise(role, Roles()))
	}
}

// Address returns URL, or else the address of the listener, with no slash at its end.
func (s Settings) Address(listener string) string {
	if s.URL == "" {
		return "http://" + listener
	}
	return strings.TrimSuffix(s.URL, "/")
}

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && address.Host != "" && (address.Scheme == "http" || address.Scheme == "https")
}
