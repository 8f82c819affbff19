// Package mail takes email by IMAP and answers it by SMTP. Package messaging stores the messages and joins them to chats;
// this one has the protocols, and the rules on what may be answered. Package body finds a message's own words.
//
// Each mailbox has one goroutine, which package messaging starts, and one for its connection.
package mail

import (
	"cmp"
	"net"
	"net/url"
	"strings"
	"time"

	"trunkline/messaging"
)

// Config is one entry of the deployment file's email list.
type Config struct {
	Agent   string `yaml:"agent"`
	Address string `yaml:"address"`
	// Name is shown beside Address in replies.
	Name string `yaml:"name"`
	// IMAP and SMTP are the servers, such as imaps://imap.example.com.
	IMAP   string `yaml:"imap"`
	SMTP   string `yaml:"smtp"`
	Folder string `yaml:"folder"`
	// Username is Address if it is empty.
	Username string `yaml:"username"`
	Password string `yaml:"password"`
	OAuth    OAuth  `yaml:"oauth"`
	// SMTPUsername and SMTPPassword are for a service that sends for the address, and has accounts of its own.
	SMTPUsername string `yaml:"smtp_username"`
	SMTPPassword string `yaml:"smtp_password"`
	MaxPerDay    int64  `yaml:"max_per_day"`
}

// SetDefaults fills in what a file may leave out.
func (c *Config) SetDefaults() { c.Folder, c.MaxPerDay = "INBOX", 20 }

// Check reports each fault with its path.
func (c Config) Check(report func(path, problem string)) {
	if c.Agent == "" {
		report("agent", "is needed: the id of the agent that answers")
	}
	if !plainAddress.MatchString(c.Address) {
		report("address", "must be an address alone, such as help@example.com")
	}
	for protocol, address := range map[string]string{"imap": c.IMAP, "smtp": c.SMTP} {
		if _, ok := parseServer(protocol, address); !ok {
			report(protocol, "must be "+protocol+"s://HOST, or "+protocol+"://HOST for STARTTLS, with perhaps a port")
		}
	}
	if (c.Password == "") == (c.OAuth.TokenURL == "") {
		report("", "needs either a password, or oauth with its token_url")
	}
	if (c.SMTPUsername == "") != (c.SMTPPassword == "") {
		report("", "smtp_username and smtp_password go together")
	}
	if c.MaxPerDay < 1 {
		report("max_per_day", "must be at least 1")
	}
	c.OAuth.check(report)
}

// Line returns the line of a config that has passed Check.
func (c Config) Line() *messaging.Line {
	own := credentials{username: cmp.Or(c.Username, c.Address), password: c.Password, tokens: c.OAuth.source()}
	m := &mailbox{Config: c, reading: own, sending: own}
	if c.SMTPUsername != "" {
		m.sending = credentials{username: c.SMTPUsername, password: c.SMTPPassword}
	}
	m.imap, _ = parseServer("imap", c.IMAP)
	m.smtp, _ = parseServer("smtp", c.SMTP)
	return &messaging.Line{
		Channel: messaging.Email, Agent: c.Agent, Address: strings.ToLower(c.Address), Claimed: true, MaxPerDay: c.MaxPerDay,
		InFlight: 3, // Exchange Online allows no more connections
		RetryFor: 3 * 24 * time.Hour, Carrier: m,
	}
}

// mailbox is one address's messaging.Carrier.
type mailbox struct {
	Config
	imap, smtp       server
	reading, sending credentials
}

var ports = map[string]string{"imap": "143", "imaps": "993", "smtp": "587", "smtps": "465"}

func parseServer(protocol, address string) (_ server, ok bool) {
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" || u.User != nil || strings.Trim(u.Path, "/")+u.RawQuery != "" || u.Scheme != protocol && u.Scheme != protocol+"s" {
		return server{}, false
	}
	s := server{host: u.Hostname(), address: net.JoinHostPort(u.Hostname(), cmp.Or(u.Port(), ports[u.Scheme])), tlsFirst: u.Scheme != protocol}
	s.startTLS = !s.tlsFirst && !messaging.IsLoopback(s.host)
	return s, true
}
