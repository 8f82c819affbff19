package config

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func parse(t *testing.T, text string) (*Config, error) {
	dir := t.TempDir()
	if err := os.Mkdir(filepath.Join(dir, "agents"), 0o700); err != nil {
		t.Fatal(err)
	}
	return Parse(filepath.Join(dir, "t.yaml"), []byte(text), func(name string) (string, bool) { return "value of " + name, name != "UNSET" })
}

func TestAFileKeepsTheDefaultsThatItLeavesOut(t *testing.T) {
	c, err := parse(t, "agents: ./agents\nstt: [{provider: deepgram, api_key: '${KEY}'}]\nroutes: [{number: (202) 555-0143, agent: a}]\ntransfers: {x: {to: 'tel:+12025550100'}}")
	if err != nil {
		t.Fatal(err)
	}
	dir := filepath.Dir(c.Path)
	got := []any{c.Data, c.Agents[0], len(c.STT), c.STT[0].APIKey, c.TTS[0].Provider, c.Number(c.Routes[0]), c.Routes[0].Escalation, c.Transfers["x"].Timeout}
	want := []any{filepath.Join(dir, "data"), filepath.Join(dir, "agents"), 1, "value of KEY", Embedded, "+12025550143", true, 30 * time.Second}
	if !slices.Equal(got, want) {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

func TestAReloadKeepsWhatOnlyARestartChanges(t *testing.T) {
	old, _ := parse(t, "data: /old")
	c, err := parse(t, "{data: /new, sip: {region: GB}, drain: 7s}")
	if err != nil {
		t.Fatal(err)
	}
	if changed := c.KeepFixed(old); !slices.Equal(changed, []string{"data", "sip"}) || c.Data != "/old" || c.SIP.Region != "US" || c.Drain != 7*time.Second {
		t.Errorf("%v differ; data %s, region %s, drain %v", changed, c.Data, c.SIP.Region, c.Drain)
	}
}

func TestProblems(t *testing.T) {
	for text, want := range map[string]string{
		"secrets: {a: '${UNSET}'}":                "UNSET",
		"http: {listen: 8080}":                    "an address and a port",
		"studio: {allow: {networks: [intranet]}}": "an IP address, or a range",
		"database: mysql://x":                     "postgres://",
		"agents: [./nowhere]":                     "no file or folder",
		"tts: []":                                 "at least one provider",
		"log: {level: warning}":                   "debug, info",
		"handover: {bridge: true}":                "handover.to",
		"recording: {accept_key: '12'}":           "one key",
		"routes: [{number: '+12025550143', agent: a}, {number: 202 555 0143, agent: b}]": "same number",
	} {
		if _, err := parse(t, text); err == nil || !strings.Contains(err.Error(), "t.yaml:1") || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
}

func TestAnAddressIsARangeOfOne(t *testing.T) {
	c, err := parse(t, "studio: {allow: {networks: [10.0.0.5, 10.1.0.0/16]}}")
	if got := fmt.Sprint(c.Studio.Allow.Networks); err != nil || got != "[10.0.0.5/32 10.1.0.0/16]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestAnEmptyFileIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "t.yaml")
	if err := os.WriteFile(path, []byte("\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, err := Load(path); err == nil || !strings.Contains(err.Error(), "is empty") {
		t.Errorf("got %v", err)
	}
}
