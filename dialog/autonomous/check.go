package autonomous

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/autonomous/tool"
	"trunkline/internal/yamlfile"
)

var (
	toolName     = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)
	variableName = regexp.MustCompile(`^[\pL_][\pL\pN_-]*$`)
	computedKey  = regexp.MustCompile(`["']([\pL\pN_-]+)["']|([\pL\pN_]+) *=`) // {"open": x}, or dict(open=x)
)

// Check reports the definition's problems.
func (d *Definition) Check(c dialog.Checker) {
	if strings.TrimSpace(d.Goal) == "" {
		c.Report("goal", "say what the agent is for")
	}
	if t := d.Temperature; t != nil && (*t < 0 || *t > 2) {
		c.Report("temperature", "must be from 0 to 2")
	}
	d.Guardrails.Check(c.Under("guardrails"))
	d.checkSpeech(c.Report)
	d.checkPrompt(c, "goal", d.Goal)
	d.checkPrompt(c, "instructions", d.Instructions)
	d.checkContext(c.Report)
	d.checkEndContext(c.Report)
	d.checkNames(c.Report)
	for i, name := range c.Profile.Reportable {
		if d.masks(name) || slices.Contains(d.MaskedOutputs(), name) {
			c.Report(yamlfile.Index("reportable", i), "is masked, so analytics may not show it")
		}
	}
	d.Repetition.Check(yamlfile.Under("repetition", c.Report))
	c.Response("exits.end_conversation.response", d.Exits.End.Response)
	c.Response("exits.escalate_to_human_agent.response", d.Exits.Escalate.Response)
	for i, entry := range d.Paths {
		d.Paths[i].Value.check(entry.Key, c.Under("paths."+entry.Key))
	}
	c = c.With(d.contextNames()...)
	for i, entry := range d.Tools {
		d.Tools[i].Value.Check(c.Under("tools." + entry.Key))
	}
}

// contextNames returns the context values that the file speaks of, with those that its code may compute.
func (d *Definition) contextNames() []string {
	names := slices.Concat(d.Context.Keys(), d.Remember.Keys(), dialog.Variables(d.Goal+d.Instructions), []string{tool.IdentityValue})
	if d.BeforeTurn != nil {
		source, _ := d.BeforeTurn.MarshalText()
		for _, key := range computedKey.FindAllStringSubmatch(string(source), -1) {
			names = append(names, key[1]+key[2])
		}
	}
	return names
}

func (d *Definition) checkPrompt(c dialog.Checker, path, template string) {
	c.Template(path, template)
	for _, name := range dialog.Variables(template) {
		if d.masks(name) || strings.HasPrefix(name, "secrets.") {
			c.Report(path, fmt.Sprintf("${%s} must never reach the model; give it to a tool instead", name))
		}
	}
}

func (d *Definition) checkContext(report func(path, problem string)) {
	for _, entry := range d.Context {
		path, variable := "context."+entry.Key, entry.Value
		if variable.Type != "" {
			dialog.OneOf(path+".type", variable.Type, []string{"string", "number", "integer", "boolean"}, report)
		}
		if variable.Default != "" && !variable.accepts(variable.Default) {
			report(path+".default", "is not a "+variable.Type)
		}
	}
	for _, name := range d.Remember.Keys() {
		_, declared := find(d.Context, name)
		if declared || reserved(name) || !variableName.MatchString(name) {
			report("remember."+name, "choose a name of letters, digits and _ that is neither built in nor in the start context")
		}
	}
}

// reserved reports whether a context value is the conversation's own, so that the agent may not set it.
func reserved(name string) bool {
	return slices.Contains(dialog.BuiltinVariables(), name) || slices.Contains([]string{"handover", "escalation", secureEntry, dialog.DelegatedKey, tool.IdentityValue}, name)
}

func (d *Definition) checkEndContext(report func(path, problem string)) {
	if len(d.EndContext) > d.EndContextLimit {
		report("end_context", fmt.Sprintf("has %d values, and end_context_limit is %d", len(d.EndContext), d.EndContextLimit))
	}
	for _, entry := range d.EndContext {
		parts := strings.SplitN(entry.Value, ".", 3)
		_, isTool := find(d.Tools, parts[0])
		path, _ := find(d.Paths, parts[0])
		fromTool := (isTool || path.Flow != "") && len(parts) == 3 && (parts[1] == "inputs" || parts[1] == "outputs")
		if !fromTool && (parts[0] != "context" || len(parts) != 2) {
			report("end_context."+entry.Key, "write context.NAME, or TOOL.inputs.NAME or TOOL.outputs.NAME for one of the agent's tools or paths into a flow")
		}
	}
}

// checkNames sees that tools and paths, which a model calls alike, can be told apart.
func (d *Definition) checkNames(report func(path, problem string)) {
	taken := builtinNames()
	claim := func(path, name string) {
		if !toolName.MatchString(name) || slices.Contains(taken, name) {
			report(path, fmt.Sprintf("%q must be a name of up to 64 letters, digits, - and _ that no other tool or path has", name))
		}
		taken = append(taken, name)
		if len(taken) == maxTools+1 {
			report(path, fmt.Sprintf("an agent has at most %d tools and paths, the built-in ones included", maxTools))
		}
	}
	for _, entry := range d.Tools {
		claim("tools."+entry.Key, entry.Key)
		if source := entry.Value.Records; source != nil && source.Card != nil {
			claim("tools."+entry.Key, tool.CardsPrefix+entry.Key)
		}
	}
	for _, name := range d.Paths.Keys() {
		claim("paths."+name, name)
	}
}

func (p *Path) check(name string, c dialog.Checker) {
	if p.When == "" && name != otherPath {
		c.Report("when", "say when the agent takes this path")
	}
	if targets := slices.DeleteFunc([]string{p.Agent, p.Transfer, p.Queue}, func(target string) bool { return target == "" }); len(targets) > 1 {
		c.Report("", "a path leads to one of agent, transfer and queue")
	}
	if p.Flow != "" && (p.Agent == "" || name == otherPath) {
		c.Report("flow", "name the scripted agent that has the flow under agent; the path other cannot lead into a flow")
	}
	if p.Mute && len(p.Response) > 0 {
		c.Report("response", "a muted path says nothing; remove one")
	}
	c.Response("response", p.Response)
}
