// Package config reads the deployment file. It starts no goroutines.
package config

import (
	"bytes"
	"errors"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"time"

	"trunkline/conversation"
	"trunkline/dialog/embed"
	"trunkline/dialog/llm"
	"trunkline/internal/models"
	"trunkline/internal/yamlfile"
	"trunkline/language"
	"trunkline/outbound"
	"trunkline/sip"
	"trunkline/stt"
	"trunkline/studio"
	"trunkline/tts"
	"trunkline/tts/piper"
	"trunkline/voice/realtime"
	"trunkline/web/audiohook"
	"trunkline/web/rtc"
	"trunkline/web/twilio"
)

// Embedded is the name of the provider that runs in the process.
const Embedded = "embedded"

// Config is a deployment. Each package declares its own block.
type Config struct {
	Data     string   `yaml:"data"`
	Database string   `yaml:"database"`
	Agents   []string `yaml:"agents"` // none: the demo agents
	// Languages are directories whose folders add languages to the built-in ones, or reword them.
	Languages []string `yaml:"language_folders"`

	Records `yaml:",inline"`

	HTTP      HTTP             `yaml:"http"`
	SIP       sip.Config       `yaml:"sip"`
	RTC       rtc.Config       `yaml:"rtc"`
	Twilio    twilio.Config    `yaml:"twilio"`
	AudioHook audiohook.Config `yaml:"audiohook"`
	Routes    []Route          `yaml:"routes"`

	Messaging `yaml:",inline"`
	Outbound  outbound.Settings `yaml:"outbound"`

	Studio studio.Settings `yaml:"studio"`

	conversation.Settings `yaml:",inline"`

	STT        []stt.Config      `yaml:"stt"`
	TTS        []tts.Config      `yaml:"tts"`
	LLM        []llm.Config      `yaml:"llm"`
	Realtime   *realtime.Config  `yaml:"realtime"`
	Embeddings embed.Config      `yaml:"embeddings"`
	Models     models.Config     `yaml:"models"`
	Secrets    map[string]string `yaml:"secrets"`

	Operations `yaml:",inline"`

	// Drain is how long calls may go on after the gateway is told to stop.
	Drain time.Duration `yaml:"drain"`
	Log   Log           `yaml:"log"`

	// Path is the file that was read, or empty.
	Path string `yaml:"-"`
	// Catalog holds the built-in languages and those of Languages. It is nil if there are only the former.
	Catalog *language.Catalog `yaml:"-"`
	file    *yamlfile.File
}

// HTTP is the web listener.
type HTTP struct {
	Listen string `yaml:"listen"`
}

// Route leads a dialled number to an agent.
type Route struct {
	Number string `yaml:"number"` // or "*" for any that no other route has
	Agent  string `yaml:"agent"`
	// Context is start context for the agent.
	Context map[string]string `yaml:"context"`
	// Escalation false keeps the agent from handing these callers to a person.
	Escalation bool `yaml:"escalation"`
}

// SetDefaults fills in what a file may leave out.
func (r *Route) SetDefaults() { r.Escalation = true }

// Log says what is logged, and how.
type Log struct {
	Level  string `yaml:"level"`
	Format string `yaml:"format"`
}

// Default returns the deployment that needs no file: this machine only, the demo agents, embedded speech.
func Default() *Config {
	return &Config{
		HTTP:     HTTP{Listen: "127.0.0.1:8080"},
		SIP:      sip.DefaultConfig(),
		Outbound: outbound.DefaultSettings(),
		Studio:   studio.DefaultSettings(),
		Settings: conversation.DefaultSettings(),
		STT:      []stt.Config{{Provider: Embedded}},
		TTS:      []tts.Config{{Provider: Embedded}},
		Drain:    5 * time.Minute,
		Log:      Log{Level: "info", Format: "text"},

		Operations: defaultOperations(),
	}
}

// Load reads a deployment file. With an empty path it returns the default, with data in the user's own folder.
func Load(path string) (*Config, error) {
	if path == "" {
		c := Default()
		c.file = yamlfile.Parse("defaults", []byte("{}"))
		home, err := os.UserHomeDir()
		if err != nil {
			return nil, fmt.Errorf("find a place for data: %w; or name one in a deployment file", err)
		}
		c.Data = filepath.Join(home, ".local", "share", "trunkline")
		return c, nil
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the deployment file: %w", err)
	}
	if len(bytes.TrimSpace(data)) == 0 { // as a failed copy leaves it; the demo must not take the place of a deployment
		return nil, fmt.Errorf("%s is empty: an agent file needs a definition, and a deployment file its settings, or {} for the defaults", path)
	}
	return Parse(path, data, os.LookupEnv)
}

// Parse reads the content of the file at path. The error lists every problem with its line.
func Parse(path string, data []byte, env func(string) (string, bool)) (*Config, error) {
	c := Default()
	c.Path, c.Data, c.file = path, "data", yamlfile.Parse(path, data)
	c.file.ExpandEnv(env)
	c.file.Decode(c)
	c.resolvePaths()
	c.check(c.file.Report)
	catalog, err := language.Open(c.Languages...)
	c.Catalog = catalog
	return c, errors.Join(c.file.Err(), err)
}

// resolvePaths makes relative paths start at the file.
func (c *Config) resolvePaths() {
	c.SIP.Resolve(filepath.Dir(c.Path))
	paths := []*string{&c.Data, &c.Models.Folder, &c.Studio.Allow.Files, &c.HTTPS.Certificate, &c.HTTPS.Key}
	for i := range c.Agents {
		paths = append(paths, &c.Agents[i])
	}
	for i := range c.Languages {
		paths = append(paths, &c.Languages[i])
	}
	for i := range c.STT {
		paths = append(paths, &c.STT[i].Credentials)
	}
	for i := range c.TTS {
		paths = append(paths, &c.TTS[i].Credentials)
		if piper.IsFile(c.TTS[i].Voice) {
			paths = append(paths, &c.TTS[i].Voice)
		}
	}
	for _, path := range paths {
		if *path != "" && !filepath.IsAbs(*path) {
			*path = filepath.Join(filepath.Dir(c.Path), *path)
		}
	}
}

// KeepFixed takes from old the blocks that a reload cannot change, and lists those that differed.
func (c *Config) KeepFixed(old *Config) []string {
	var changed []string
	for name, values := range map[string][2]any{
		"data": {&c.Data, &old.Data}, "database": {&c.Database, &old.Database}, "http": {&c.HTTP, &old.HTTP},
		"sip": {&c.SIP, &old.SIP}, "rtc": {&c.RTC, &old.RTC}, "models": {&c.Models, &old.Models}, "log": {&c.Log, &old.Log},
		"studio":       {&c.Studio.Settings, &old.Studio.Settings},
		"https.listen": {&c.HTTPS.Listen, &old.HTTPS.Listen}, "https.acme": {&c.HTTPS.ACME, &old.HTTPS.ACME}, "telemetry.otlp": {&c.Telemetry.OTLP, &old.Telemetry.OTLP},
		"admission.max_connections": {&c.Admission.MaxConnections, &old.Admission.MaxConnections}, "encryption_key": {&c.EncryptionKey, &old.EncryptionKey},
	} {
		if !reflect.DeepEqual(values[0], values[1]) {
			changed = append(changed, name)
			reflect.ValueOf(values[0]).Elem().Set(reflect.ValueOf(values[1]).Elem())
		}
	}
	slices.Sort(changed)
	return changed
}

// Dialable turns a listening address such as 0.0.0.0:8080 into one that can be dialled.
func Dialable(address string) string {
	if host, port, err := net.SplitHostPort(address); err == nil && net.ParseIP(host).IsUnspecified() {
		return net.JoinHostPort("127.0.0.1", port)
	}
	return address
}
