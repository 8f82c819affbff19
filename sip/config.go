package sip

import (
	"path/filepath"
	"time"
)

// Config is the deployment file's sip block. Start from DefaultConfig.
type Config struct {
	// Listen is the IP address and port for UDP and TCP. Port 0 picks a free one.
	Listen string `yaml:"listen"`
	TLS    TLS    `yaml:"tls"`
	// Advertise is the public IP address, and optionally port, of a server behind NAT.
	Advertise string `yaml:"advertise"`
	// LocalNetworks are the address ranges that are given the real address instead.
	LocalNetworks []string `yaml:"local_networks"`
	// RTPPorts is the range of UDP ports for audio, written first-last.
	RTPPorts string `yaml:"rtp_ports"`
	// Codecs are in order of preference. Between pcmu and pcma the far end chooses.
	Codecs []string `yaml:"codecs"`
	// Region is the country in which national numbers are read, such as US or GB.
	Region string `yaml:"region"`
	// Headers are the X- headers that become start context. A last * matches any ending.
	Headers []string `yaml:"headers"`
	// MediaTimeout ends a call that is not on hold and sends nothing. Zero means never.
	MediaTimeout time.Duration `yaml:"media_timeout"`
	// HoldTimeout ends a call that stays on hold. Zero means never.
	HoldTimeout time.Duration `yaml:"hold_timeout"`
	// RingTimeout bounds the wait for a dialled call or a transfer to be answered.
	RingTimeout time.Duration `yaml:"ring_timeout"`
	// MaxCalls refuses incoming and outbound calls while this many are up. Zero means no limit.
	MaxCalls int `yaml:"max_calls"`
	// Trunks are the only peers that may call. With none, only this machine may.
	Trunks []Trunk `yaml:"trunks"`
}

// TLS sets up encrypted signalling.
type TLS struct {
	Listen      string `yaml:"listen"`      // IP address and port; empty accepts no TLS connections
	Certificate string `yaml:"certificate"` // PEM file, with any intermediate certificates
	Key         string `yaml:"key"`         // PEM file
	CA          string `yaml:"ca"`          // PEM file of the authorities to trust, in place of the system's
	// Hostname is our name in Contact headers over TLS, for peers that match it to the certificate.
	Hostname string `yaml:"hostname"`
	// VerifyClients refuses connections without a certificate from a trusted authority.
	VerifyClients bool `yaml:"verify_clients"`
}

// Trunk is a carrier or a PBX.
type Trunk struct {
	Name string `yaml:"name"`
	// Addresses are the IP addresses and ranges that its calls come from.
	Addresses []string `yaml:"addresses"`
	// Auth is what its calls must prove by digest. With Addresses, they must meet both.
	Auth Credentials `yaml:"auth"`
	// Server is the SIP URI that takes our calls and registration.
	Server string `yaml:"server"`
	// Domain is the host in the URIs that we send to Server, if not Server's own.
	Domain string `yaml:"domain"`
	// Login answers its digest challenges.
	Login Credentials `yaml:"login"`
	// Register keeps Login's user registered at Server, and admits calls from there.
	Register bool `yaml:"register"`
	// Number is our own number on the trunk.
	Number string `yaml:"number"`
	// ShowOwnNumber shows Number on dialled calls in place of the caller's.
	ShowOwnNumber bool `yaml:"show_own_number"`
	// SRTP is "optional" (the default), "required" or "off".
	SRTP string `yaml:"srtp"`
	// Codecs, if set, replace the server's.
	Codecs []string `yaml:"codecs"`
	// Headers are added to the server's.
	Headers []string `yaml:"headers"`
	// MaxCalls is the trunk's own limit. Zero means none.
	MaxCalls   int        `yaml:"max_calls"`
	UserToUser UserToUser `yaml:"user_to_user"`
}

// Credentials are a digest user name and password.
type Credentials struct {
	Username string `yaml:"username"`
	Password string `yaml:"password"`
}

// UserToUser says how the end context is written for a trunk.
type UserToUser struct {
	Header        string `yaml:"header"`        // "User-to-User" by default
	Encoding      string `yaml:"encoding"`      // "hex" (the default) or "ascii"
	Discriminator string `yaml:"discriminator"` // two hex digits, "00" by default, or "none"
}

// DefaultConfig returns the settings of a server that only this machine can call.
func DefaultConfig() Config {
	return Config{
		Listen:       "127.0.0.1:5060",
		RTPPorts:     "10000-32767", // up to where Linux's ephemeral ports begin
		Codecs:       []string{"pcmu", "pcma", "g722", "opus"},
		Region:       "US",
		MediaTimeout: time.Minute,
		HoldTimeout:  time.Hour,
		RingTimeout:  time.Minute,
	}
}

// Resolve makes the relative file paths start at dir. Call it before Check, which reads the files.
func (c *Config) Resolve(dir string) {
	for _, path := range []*string{&c.TLS.Certificate, &c.TLS.Key, &c.TLS.CA} {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(dir, *path)
		}
	}
}
