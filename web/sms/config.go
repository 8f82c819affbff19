// Package sms takes and sends text messages through Twilio. Package messaging stores them and
// joins them to chats; this one has Twilio's formats and rules. It starts no goroutines.
package sms

import (
	"encoding/base64"
	"regexp"
	"strings"
	"time"

	"trunkline/internal/yamlfile"
	"trunkline/messaging"
)

// Config is one entry of the deployment file's sms list.
type Config struct {
	Agent string `yaml:"agent"`
	// Number is in E.164, or a short code.
	Number     string `yaml:"number"`
	AccountSID string `yaml:"account_sid"`
	AuthToken  string `yaml:"auth_token"`
	// MessagingService, if it is set, is the sid of the service that the number belongs to.
	MessagingService string `yaml:"messaging_service"`
	// PublicURL is what comes before /v1 in the address that Twilio is given.
	PublicURL string `yaml:"public_url"`
	// URL is that of Twilio's API.
	URL       string               `yaml:"url"`
	MaxPerDay int64                `yaml:"max_per_day"`
	Texts     messaging.TextLimits `yaml:"texts"`
}

// SetDefaults fills in what a file may leave out.
func (c *Config) SetDefaults() {
	c.URL, c.MaxPerDay, c.Texts = "https://api.twilio.com", 200, messaging.DefaultTextLimits()
}

var (
	numberForm  = regexp.MustCompile(`^(\+[1-9]\d{6,14}|\d{3,8})$`)
	accountForm = regexp.MustCompile(`^AC\w+$`)
)

// Check reports each fault with its path.
func (c Config) Check(report func(path, problem string)) {
	if c.Agent == "" {
		report("agent", "is needed: the id of the agent that answers")
	}
	if !numberForm.MatchString(c.Number) {
		report("number", `must be the number as Twilio shows it, such as "+12025550100", or a short code`)
	}
	if !accountForm.MatchString(c.AccountSID) {
		report("account_sid", "must be the account's SID, which starts with AC")
	}
	if c.AuthToken == "" {
		report("auth_token", "is needed: Twilio signs its requests with the account's auth token, never with an API key")
	}
	if c.MaxPerDay < 1 {
		report("max_per_day", "must be at least 1")
	}
	messaging.CheckURL("public_url", c.PublicURL, report)
	messaging.CheckURL("url", c.URL, report)
	c.Texts.Check(yamlfile.Under("texts", report))
}

// Line returns the line of a config that has passed Check.
func (c Config) Line() *messaging.Line {
	c.PublicURL = strings.TrimSuffix(c.PublicURL, "/")
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(c.AccountSID+":"+c.AuthToken))
	// Twilio redirects the address of a file to a store that needs no credentials.
	stores := []string{".twiliocdn.com", "s3-external-1.amazonaws.com/media.twiliocdn.com/"}
	return &messaging.Line{
		Channel: messaging.SMS, Agent: c.Agent, Address: c.Number, MaxPerDay: c.MaxPerDay, Texts: &c.Texts,
		InFlight: messaging.InFlight, RetryFor: time.Hour,
		Carrier: &twilio{c, messaging.NewAPI(c.URL, authorization, []string{"api.twilio.com"}, stores)},
	}
}
