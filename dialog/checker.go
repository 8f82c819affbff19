package dialog

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
)

const maxAudioFile = 16 << 20

// Checker validates the responses and templates of one agent.
type Checker struct {
	Profile *Profile
	Dir     fs.FS // the folder of the agent's file, or nil if it has none
	Report  func(path, problem string)
	// Variables are the names that may be used besides the built-in ones. An
	// autonomous agent may use any, since its context is open, unless Closed is set.
	Variables []string
	Closed    bool
	// Later are variables that exist, but may not have been set yet. One may be read only under a condition that compares it with "".
	Later []string
	// Visit is shown each response that is checked. It may be nil.
	Visit func(path string, response Response)
	// Observe is shown each place that reads variables. It may be nil.
	Observe func(Scope)
}

// With returns a checker that also allows these variables.
func (c Checker) With(variables ...string) Checker {
	c.Variables = slices.Concat(c.Variables, variables)
	return c
}

// Under returns a checker for the part of a file at path.
func (c Checker) Under(path string) Checker {
	c.Report = yamlfile.Under(path, c.Report)
	if observe := c.Observe; observe != nil {
		c.Observe = func(scope Scope) {
			scope.Path = yamlfile.Join(path, scope.Path)
			observe(scope)
		}
	}
	return c
}

// File keeps an author to the agent's own folder, since what an agent reads can reach a caller.
func (c Checker) File(path, name string) {
	name = filepath.Clean(name)
	if c.Dir == nil || !fs.ValidPath(name) {
		c.Report(path, "must be in the folder of the agent's file, or below it")
	} else if _, err := fs.Stat(c.Dir, name); err != nil {
		c.Report(path, fmt.Sprintf("%v; give the path from the agent's file", err))
	}
}

// Response checks a response, and reads into it the audio files that it names.
func (c Checker) Response(at string, response Response) {
	if c.Visit != nil {
		c.Visit(at, response)
	}
	for i := range response {
		version, path := &response[i], yamlfile.Index(at, i)
		c := c.guardedBy(version.When)
		c.Reads(path, InTemplate)
		c.scope(path, version)
		channels := c.channelsOf(version, response)
		c.reply(path, &version.Reply, channels)
		for j := range version.Also {
			c.reply(yamlfile.Index(path+".also", j), &version.Also[j], channels)
		}
	}
}

// Complete is Response for a response that has no default, so that one version must always apply.
func (c Checker) Complete(at string, response Response) {
	c.Response(at, response)
	if len(response) == 0 {
		return
	}
	channels := c.Profile.Channels
	if len(channels) == 0 {
		channels = []Channel{Web, Voice}
	}
	for _, channel := range channels {
		if len(response.variants(c.Profile.Language, channel, func(*Condition) bool { return false })) == 0 {
			c.Report(at, fmt.Sprintf("there may be nothing to say on the %s channel; add a version with no when, language or channel", channel))
			return
		}
	}
}

// Template checks the variables of a template.
func (c Checker) Template(path, template string) {
	c.Reads(path, InTemplate)
	names := Variables(template)
	for _, name := range names {
		c.Variable(path, name)
	}
	if strings.Count(template, "${") != len(names)+strings.Count(template, dollar) {
		c.Report(path, "a ${ is not closed; write a variable as ${name}")
	}
}

// Condition checks the variables of a condition, which may be nil.
func (c Checker) Condition(path string, condition *Condition) {
	c.Reads(path, InExpression)
	c = c.guardedBy(condition)
	for _, name := range condition.Variables() {
		c.Variable(path, name)
	}
}

func (c Checker) guardedBy(condition *Condition) Checker {
	return c.With(slices.DeleteFunc(condition.Guarded(), func(name string) bool { return !slices.Contains(c.Later, name) })...)
}

// Language checks that the agent speaks a language, which may be empty.
func (c Checker) Language(path, language string) {
	if _, ok := c.Profile.Match(language); !ok && language != "" {
		c.Report(path, fmt.Sprintf("the agent does not speak %q; add it under languages", language))
	}
}

// Variable checks that a name is known.
func (c Checker) Variable(path, name string) {
	if base, format, _ := strings.Cut(name, "."); c.Profile.Kind != Autonomous && slices.Contains(Formats(), format) && base != "context" {
		if slices.Contains(c.Variables, base) || slices.Contains(c.Later, base) {
			name = base
		}
	}
	known := slices.Concat(c.Variables, BuiltinVariables())
	switch {
	case slices.Contains(c.Variables, name), !c.Closed && c.Profile.Kind == Autonomous, strings.HasPrefix(name+".", "context."):
	case slices.Contains(c.Later, name):
		c.Report(path, fmt.Sprintf(`%s may be read here before it is set; set it on every way to this step, or test it first with %s != ""`, name, name))
	case !slices.Contains(known, name):
		c.Report(path, fmt.Sprintf("unknown variable %q; %s", name, adviseVariable(name, known)))
	}
}

func adviseVariable(name string, known []string) string {
	if base, format, _ := strings.Cut(name, "."); slices.Contains(known, base) && !slices.Contains(BuiltinVariables(), base) {
		return "after the dot comes a format; " + yamlfile.Advise(format, Formats())
	}
	advice := yamlfile.Advise(name, known)
	if yamlfile.Suggest(name, known) != "" || strings.Contains(name, ".") {
		return advice
	}
	return fmt.Sprintf("write context.%s for a value that a route, a trunk or a web client gives, or %s", name, advice)
}

func (c Checker) scope(path string, version *Version) {
	c.Condition(path+".when", version.When)
	c.Language(path+".language", version.Language)
	checkChannels(path+".channel", version.Channel, c.Report)
}

// channelsOf returns the channels whose limits a version must meet: its own,
// or those of the agent's that have no version of their own.
func (c Checker) channelsOf(version *Version, response Response) []Channel {
	if len(version.Channel) > 0 {
		return version.Channel
	}
	return slices.DeleteFunc(slices.Clone(c.Profile.Channels), func(channel Channel) bool {
		return slices.ContainsFunc(response, func(v Version) bool { return slices.Contains(v.Channel, channel) })
	})
}

func (c Checker) reply(path string, reply *Reply, channels []Channel) {
	if problem := cmp.Or(missing(*reply), misplaced(*reply), malformed(*reply)); problem != "" {
		c.Report(path, problem)
		return
	}
	emptied := func(template string) string {
		c.Template(path, template)
		return Fill(template, func(string) string { return "" })
	}
	bare := rewriter{emptied, emptied, func(template string) string {
		c.address(path, template)
		return template
	}}.reply(*reply)
	c.times(path, *reply)
	for _, channel := range channels {
		if limit, shown := limitsOf(channel, reply.kind()); shown {
			for _, problem := range limit.broken(bare) {
				c.Report(path, fmt.Sprintf("on %s, %s", channel, problem))
			}
		}
	}
	if reply.File != "" {
		reply.WAV = c.audio(path+".file", reply.File)
	}
}

func (c Checker) address(path, template string) {
	c.Template(path, template)
	if _, sole := Sole(template); !sole && template != "" && !isWebAddress(Fill(template, func(string) string { return "x" })) {
		c.Report(path, fmt.Sprintf("%q is not a web address; start it with https://", template))
	}
}

func isWebAddress(text string) bool {
	address, err := url.Parse(text)
	return err == nil && (address.Scheme == "https" || address.Scheme == "http") && address.Host != ""
}

func (c Checker) audio(at, name string) []byte {
	name = path.Clean(name)
	if c.Dir == nil || !fs.ValidPath(name) {
		c.Report(at, "an audio file must be in the folder of the agent's file, or below it")
		return nil
	}
	if info, err := fs.Stat(c.Dir, name); err == nil && info.Size() > maxAudioFile {
		c.Report(at, fmt.Sprintf("%s is larger than the limit of %d MB", name, maxAudioFile>>20))
		return nil
	}
	data, err := fs.ReadFile(c.Dir, name)
	switch {
	case err != nil:
		c.Report(at, fmt.Sprintf("%v; give the path from the agent's file", err))
	case !bytes.HasPrefix(data, []byte("RIFF")):
		c.Report(at, name+" is not a WAV file; convert it to one")
	}
	return data
}

func checkChannels(path string, channels []Channel, report func(path, problem string)) {
	for _, channel := range channels {
		OneOf(path, string(channel), channelNames(), report)
	}
}

// OneOf reports a value that is not among the choices.
func OneOf(path, value string, choices []string, report func(path, problem string)) {
	if !slices.Contains(choices, value) {
		report(path, fmt.Sprintf("%q is not known; %s", value, yamlfile.Advise(value, choices)))
	}
}
