package tool

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/script"
	"trunkline/dialog/records"
	"trunkline/internal/yamlfile"
)

// Definition is a tool as an author writes it.
type Definition struct {
	Description string            `yaml:"description,omitempty"`
	Inputs      map[string]any    `yaml:"inputs,omitempty"`       // a JSON Schema
	FromContext map[string]string `yaml:"from_context,omitempty"` // an input, and the context value that fills it

	// A tool is one of these kinds.
	HTTP      *action.Definition  `yaml:"http,omitempty"`
	MCP       *MCP                `yaml:"mcp,omitempty"`
	A2A       *Remote             `yaml:"a2a,omitempty"`
	Code      *script.Script      `yaml:"code,omitempty"`
	Agent     string              `yaml:"agent,omitempty"`
	Knowledge *Knowledge          `yaml:"knowledge,omitempty"`
	Records   *records.Definition `yaml:"records,omitempty"`
	Examples  []Example           `yaml:"examples,omitempty"`
	Builtin   string              `yaml:"builtin,omitempty"`
	Text      dialog.Response     `yaml:"text,omitempty"` // sent to the phone of a caller
	// Teams are the sales teams that create_lead chooses among.
	Teams []string `yaml:"teams,omitempty"`

	Before  string          `yaml:"before,omitempty"` // instructions
	After   string          `yaml:"after,omitempty"`
	Comfort dialog.Response `yaml:"comfort,omitempty"`
	// Background, if it is set, is what the model is told while the tool runs on beyond the turn.
	Background string `yaml:"background,omitempty"`

	// Changes says whether the tool changes something. By default it does if it
	// is an HTTP request other than GET, a remote agent, or an MCP tool not marked read-only.
	Changes       *bool           `yaml:"changes,omitempty"`
	AlwaysConfirm bool            `yaml:"always_confirm,omitempty"`
	Confirm       dialog.Response `yaml:"confirm,omitempty"` // the question
	// Preview works out what the tool would give, for a plan.
	Preview *script.Script `yaml:"preview,omitempty"`
	// Identifies names the result's field that holds the caller's number or address.
	Identifies string `yaml:"identifies,omitempty"`
}

// Check reports the definition's problems, with paths that start at the definition.
func (d *Definition) Check(c dialog.Checker) {
	d.checkKind(c.Report)
	switch {
	case d.HTTP != nil:
		d.HTTP.Check(yamlfile.Under("http", c.Report))
	case d.MCP != nil:
		d.MCP.check(yamlfile.Under("mcp", c.Report))
	case d.A2A != nil:
		d.A2A.check(yamlfile.Under("a2a", c.Report))
	case d.Knowledge != nil:
		d.Knowledge.check(c.Under("knowledge"))
	case d.Records != nil:
		d.checkRecords(c.Under("records"))
	case d.Builtin != "":
		dialog.OneOf("builtin", d.Builtin, []string{identifyCaller, earlierConversations, createLead}, c.Report)
	}
	for i, example := range d.Examples {
		if example.Caller == "" || example.Reply == "" {
			c.Report(yamlfile.Index("examples", i), "an example needs caller and reply")
		}
	}
	if schema := d.checkInputs(c.Report); schema != nil && (d.HTTP != nil || d.Code != nil || d.Text != nil) {
		// A misspelt variable would be sent, or read back to the caller, as an empty value.
		c.Variables, c.Closed = slices.Concat(slices.Sorted(maps.Keys(schema.properties)), c.Variables), true
	}
	if d.HTTP != nil {
		d.HTTP.Reads(c.Under("http"))
		for _, name := range d.HTTP.Variables() {
			c.Variable("http", name)
		}
	}
	c.Complete("text", d.Text)
	c.Response("comfort", d.Comfort)
	c.With("details").Complete("confirm", d.Confirm)
	if d.Agent != "" && (d.Background != "" || d.Changes != nil || d.AlwaysConfirm) {
		c.Report("agent", "an agent talks to the caller itself, so it takes no background, changes or always_confirm")
	}
}

func (d *Definition) checkRecords(c dialog.Checker) {
	source := d.Records
	source.Description = cmp.Or(source.Description, d.Description)
	source.Check(c.Report)
	if source.File != "" {
		c.File("file", source.File)
	}
	if _, secret := dialog.Sole(source.Database); !secret && source.Database != "" {
		c.File("database", source.Database)
	}
}

func (d *Definition) checkKind(report func(path, problem string)) {
	kinds := map[string]bool{
		"http": d.HTTP != nil, "mcp": d.MCP != nil, "a2a": d.A2A != nil, "code": d.Code != nil, "agent": d.Agent != "",
		"knowledge": d.Knowledge != nil, "records": d.Records != nil, "examples": d.Examples != nil, "builtin": d.Builtin != "", "text": d.Text != nil,
	}
	names := slices.Sorted(maps.Keys(kinds))
	maps.DeleteFunc(kinds, func(_ string, given bool) bool { return !given })
	if len(kinds) != 1 {
		report("", "give the tool exactly one of "+strings.Join(names, ", "))
	}
	if d.Description == "" && (kinds["http"] || kinds["a2a"] || kinds["code"] || kinds["text"]) {
		report("description", "say what the tool is for; the model chooses by it")
	}
	if d.Inputs != nil && len(kinds) == 1 && !kinds["http"] && !kinds["a2a"] && !kinds["code"] && !kinds["text"] {
		report("inputs", "this kind of tool has inputs of its own; remove these")
	}
}

// checkInputs returns the schema, or nil if it is not valid.
func (d *Definition) checkInputs(report func(path, problem string)) *Schema {
	schema, err := NewSchema(d.Inputs, d.FromContext)
	if err != nil {
		report("inputs", err.Error())
		return nil
	}
	described := slices.ContainsFunc([]string{"properties", "type", "$ref", "allOf", "anyOf", "oneOf"}, func(key string) bool { return d.Inputs[key] != nil })
	if len(d.Inputs) > 0 && !described {
		report("inputs", "this is a JSON Schema; list the inputs under properties")
	}
	for name := range d.FromContext {
		if !schema.Has(name) && d.MCP == nil {
			report("from_context."+name, "is not among the properties of inputs")
		}
	}
	return schema
}

// changes is the default for Changes, but for MCP, where the server gives it.
func (d *Definition) changes() bool {
	if d.HTTP == nil {
		return d.A2A != nil || d.Builtin == createLead
	}
	return d.HTTP.Changes()
}
