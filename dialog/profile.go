package dialog

import (
	"fmt"
	"io/fs"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
	_ "time/tzdata" // the program runs on machines that have no zone files

	bcp47 "golang.org/x/text/language"

	"trunkline/internal/yamlfile"
	"trunkline/language"
)

// The kinds of agent.
const (
	Scripted   = "scripted"
	Autonomous = "autonomous"
)

// Profile is the part of an agent's definition that both kinds share.
type Profile struct {
	ID          string `yaml:"id"`
	Kind        string `yaml:"kind"`
	DisplayName string `yaml:"display_name,omitempty"`
	Avatar      string `yaml:"avatar,omitempty"` // a picture's https: or data: address
	Description string `yaml:"description,omitempty"`

	Language  string            `yaml:"language"`            // the default
	Voices    map[string]string `yaml:"voices,omitempty"`    // the default language's, by provider
	Languages []Language        `yaml:"languages,omitempty"` // others, or all
	TimeZone  Zone              `yaml:"time_zone,omitempty"`
	// Channels are those whose limits every response must meet.
	Channels []Channel `yaml:"channels,omitempty"`

	Public bool `yaml:"public,omitempty"`
	// AccessToken opens the agent to the web. In a file it may be ${secrets.NAME}, which agentfile.Build fills in.
	AccessToken    string   `yaml:"access_token,omitempty"`
	AllowedOrigins []string `yaml:"allowed_origins,omitempty"`

	Welcome       Response            `yaml:"welcome,omitempty"`
	Responses     map[string]Response `yaml:"responses,omitempty"` // standard responses, reworded
	Listen        Listen              `yaml:"listen,omitempty"`
	Speaking      Speaking            `yaml:"speaking"`
	Comfort       ComfortSettings     `yaml:"comfort"`
	MaxCallLength time.Duration       `yaml:"max_call_length"`
	Handover      HandoverRules       `yaml:"handover,omitempty"`
	// Reportable names the context values and slots that analytics count.
	Reportable []string `yaml:"reportable,omitempty"`
	// Survey asks callers for a rating at the end.
	Survey bool `yaml:"survey,omitempty"`
	// Scorecard checks each conversation that has ended.
	Scorecard Scorecard `yaml:"scorecard"`

	// Version is the number that the studio published it under, or else a checksum of its file.
	Version string `yaml:"-" json:"-"`

	// Catalog has the words of the deployment's languages. If it is nil, they are the built-in ones.
	Catalog *language.Catalog `yaml:"-" json:"-"`
}

// DefaultProfile returns the settings of an agent that sets none.
func DefaultProfile() Profile {
	return Profile{
		Kind: Scripted, Language: "en-US", MaxCallLength: time.Hour, Speaking: Speaking{Rate: 1},
		Comfort:   ComfortSettings{Enabled: true, After: 1500 * time.Millisecond, Every: 5 * time.Second},
		Scorecard: Scorecard{DailyCost: 1, DailyReviews: 1000},
	}
}

// Language is one that an agent speaks.
type Language struct {
	Language string            `yaml:"language"`
	Voices   map[string]string `yaml:"voices,omitempty"` // by provider
	// Pronounce adds to the agent's respellings, or replaces some, in this language.
	Pronounce map[string]string `yaml:"pronounce,omitempty"`
}

// Shorthand lets a language be written as its tag.
func (Language) Shorthand() string { return "language" }

// ComfortSettings say what a call hears while a reply is late.
type ComfortSettings struct {
	Enabled    bool          `yaml:"enabled"`
	After      time.Duration `yaml:"after"`
	Every      time.Duration `yaml:"every"`
	Statements Response      `yaml:"statements,omitempty"`
}

// Shorthand allows `comfort: off`.
func (ComfortSettings) Shorthand() string { return "enabled" }

// HandoverRules count what may happen in a row before a person takes over. Zero turns a rule off.
type HandoverRules struct {
	Fallbacks         *int `yaml:"fallbacks,omitempty"`
	PartialMatches    *int `yaml:"partial_matches,omitempty"`
	RepeatedResponses int  `yaml:"repeated_responses,omitempty"`
	SlotRetries       *int `yaml:"slot_retries,omitempty"` // slots whose retries were used up
}

// Zone is a time zone, written by its name. The zero value is UTC.
type Zone struct{ location *time.Location }

// UnmarshalText looks the zone up.
func (z *Zone) UnmarshalText(name []byte) (err error) {
	z.location, err = time.LoadLocation(string(name))
	if err != nil {
		return fmt.Errorf("unknown time zone %q; use a name such as Europe/London or America/New_York", name)
	}
	return nil
}

// MarshalText returns the zone's name.
func (z Zone) MarshalText() ([]byte, error) { return []byte(z.Location().String()), nil }

// Location returns the zone for package time.
func (z Zone) Location() *time.Location {
	if z.location == nil {
		return time.UTC
	}
	return z.location
}

// Serves reports whether the agent is meant for a channel. One that lists no channels is meant for all.
func (p *Profile) Serves(channel Channel) bool {
	return len(p.Channels) == 0 || slices.Contains(p.Channels, channel)
}

// AllLanguages returns the agent's languages, the default first.
func (p *Profile) AllLanguages() []string {
	all := []string{p.Language}
	for _, other := range p.Languages {
		if !strings.EqualFold(other.Language, p.Language) {
			all = append(all, other.Language)
		}
	}
	return all
}

// Match returns the agent's language that is nearest to a tag: the same, or else
// the same but for its region. If there is none it returns the default and false.
func (p *Profile) Match(tag string) (string, bool) {
	if tag == p.Language {
		return tag, true
	}
	nearest, found := p.Language, false
	for _, own := range p.AllLanguages() {
		if strings.EqualFold(own, tag) {
			return own, true
		}
		if !found && Base(own) == Base(tag) {
			nearest, found = own, true
		}
	}
	return nearest, found
}

// VoicesFor returns the voice for each synthesis provider of the language that Match gives. It may be nil.
func (p *Profile) VoicesFor(tag string) map[string]string {
	tag, _ = p.Match(tag)
	for _, own := range p.Languages {
		if own.Language == tag && own.Voices != nil {
			return own.Voices
		}
	}
	if tag == p.Language {
		return p.Voices
	}
	return nil
}

var agentID = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9_.-]{0,63}$`)

// Check reports the profile's problems, and reads the audio files that it names from dir, which may be nil.
func (p *Profile) Check(dir fs.FS, report func(path, problem string), welcomeVariables ...string) {
	if !agentID.MatchString(p.ID) {
		report("id", "give the agent an id of up to 64 letters, digits, - and _, such as bank")
	}
	OneOf("kind", p.Kind, []string{Scripted, Autonomous}, report)
	checkLanguage("language", p.Language, report)
	for i, other := range p.Languages {
		checkLanguage(yamlfile.Index("languages", i), other.Language, report)
		checkRespellings(yamlfile.Index("languages", i)+".pronounce", other.Pronounce, report)
	}
	p.Speaking.check("speaking", report)
	p.Scorecard.check(report)
	checkChannels("channels", p.Channels, report)
	for i, origin := range p.AllowedOrigins {
		if u, err := url.Parse(origin); origin != "*" && (err != nil || u.Host == "" || strings.TrimSuffix(origin, "/") != u.Scheme+"://"+u.Host) {
			report(yamlfile.Index("allowed_origins", i), fmt.Sprintf("%q is not an origin; write it as https://www.example.com, with no path", origin))
		}
	}
	if p.MaxCallLength < time.Second {
		report("max_call_length", "must be at least 1s")
	}
	if p.Comfort.After <= 0 || p.Comfort.Every <= 0 {
		report("comfort", "after and every must be more than 0s; write comfort: off for no statements")
	}
	for _, count := range []*int{p.Handover.Fallbacks, p.Handover.PartialMatches, p.Handover.SlotRetries, &p.Handover.RepeatedResponses} {
		if count != nil && *count < 0 {
			report("handover", "a count cannot be negative; 0 turns its rule off")
		}
	}
	p.CheckResponses(Checker{Profile: p, Dir: dir, Report: report}, welcomeVariables...)
}

// CheckResponses is the part of Check that reads what the agent says.
func (p *Profile) CheckResponses(c Checker, welcomeVariables ...string) {
	c.With(welcomeVariables...).Response("welcome", p.Welcome)
	c.Response("comfort.statements", p.Comfort.Statements)
	p.Listen.Check("listen", c)
	for name, response := range p.Responses {
		path := "responses." + name
		if standard, known := englishDefaults()[name]; known {
			c.With(Variables(standard[0].Text)...).Response(path, response)
		} else {
			OneOf(path, name, StandardResponses(), c.Report)
		}
	}
}

func checkLanguage(path, tag string, report func(path, problem string)) {
	if _, err := bcp47.Parse(tag); err != nil || strings.Contains(tag, "_") {
		report(path, fmt.Sprintf("%q is not a language tag; write it as en-US, es or fr-CA", tag))
	}
}
