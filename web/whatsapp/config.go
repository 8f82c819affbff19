// Package whatsapp takes and sends messages through Meta's Cloud API. Package messaging stores them
// and joins them to chats; this one has Meta's formats and rules. It starts no goroutines.
package whatsapp

import (
	"regexp"
	"time"

	"trunkline/messaging"
)

// settleTime is how long a message waits for earlier ones, since Meta's requests overtake each other.
const settleTime = 200 * time.Millisecond

// Config is one entry of the deployment file's whatsapp list.
type Config struct {
	Agent         string `yaml:"agent"`
	PhoneNumberID string `yaml:"phone_number_id"`
	// AccessToken is for sending, AppSecret for checking signatures, and VerifyToken for registering the webhook.
	AccessToken string `yaml:"access_token"`
	AppSecret   string `yaml:"app_secret"`
	VerifyToken string `yaml:"verify_token"`
	// Template, if it has a name, is sent in place of a reply that comes too late.
	Template Template `yaml:"template"`
	// URL is that of the Graph API, with its version.
	URL       string `yaml:"url"`
	MaxPerDay int64  `yaml:"max_per_day"`
}

// Template names one that Meta has approved, and that has no parameters.
type Template struct {
	Name     string `yaml:"name"`
	Language string `yaml:"language"`
}

// SetDefaults fills in what a file may leave out.
func (c *Config) SetDefaults() { c.URL, c.MaxPerDay = "https://graph.facebook.com/v24.0", 200 }

var digits = regexp.MustCompile(`^\d+$`)

// Check reports each fault with its path.
func (c Config) Check(report func(path, problem string)) {
	need := func(key, value, what string) {
		if value == "" {
			report(key, "is needed: "+what)
		}
	}
	need("agent", c.Agent, "the id of the agent that answers")
	need("access_token", c.AccessToken, "a system user's token, for sending")
	need("app_secret", c.AppSecret, "Meta signs its requests with the app's secret")
	need("verify_token", c.VerifyToken, "any text that you also give Meta with the webhook's address")
	if !digits.MatchString(c.PhoneNumberID) {
		report("phone_number_id", "must be the number's id at Meta, which is not the number itself")
	}
	if (c.Template.Name == "") != (c.Template.Language == "") {
		report("template", "needs both a name and a language, such as en_US")
	}
	if c.MaxPerDay < 1 {
		report("max_per_day", "must be at least 1")
	}
	messaging.CheckURL("url", c.URL, report)
}

// Line returns the line of a config that has passed Check.
func (c Config) Line() *messaging.Line {
	// A file's address needs the access token too.
	api := messaging.NewAPI(c.URL, "Bearer "+c.AccessToken, []string{"lookaside.fbsbx.com"}, []string{".fbcdn.net", ".whatsapp.net"})
	return &messaging.Line{
		Channel: messaging.WhatsApp, Agent: c.Agent, Address: c.PhoneNumberID, MaxPerDay: c.MaxPerDay,
		InFlight: messaging.InFlight, Settle: settleTime, RetryFor: 4 * time.Hour, Carrier: &cloud{c, api},
	}
}
