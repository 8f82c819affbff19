package rename

import (
	"cmp"
	"regexp"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/scripted"
	"trunkline/internal/expression"
	"trunkline/studio/draft"
)

// reference is one use of a name, or the place that defines it.
type reference struct {
	kind    Kind
	name    string
	part    string // the intent, flow, action or tool whose name it is, such as intents.pay; empty for the whole agent
	defines bool
}

// reported is the part of the names under reportable, each of which stands for every variable that has it.
const reported = "reportable"

// definitions are the maps whose keys define names, and referrers the fields whose whole value is a name.
var (
	definitions = map[string]Kind{
		"agent.entities": Entity, "agent.actions": Action, "agent.tools": Action, "agent.intents": Intent, "agent.flows": Intent,
		"agent.paths": Path, "agent.context": Context, "agent.remember": Context,
		"scripted.Intent.slots": Variable, "flow.Step.set": Variable, "action.Definition.pick": Variable,
	}
	referrers = map[string]Kind{
		"scripted.Slot.entity": Entity, "scripted.Slot.among": Variable, "flow.Step.ask": Variable, "flow.Step.again": Variable,
		"scripted.Intent.action": Action, "flow.Step.do": Action, "dialog.Occurrence.tool": Action,
		"agent.start": Intent, "scripted.Intent.needs": Intent, "flow.Step.run": Intent, "dialog.Occurrence.intent": Intent,
	}
)

var replyTypes = []string{"dialog.Version", "dialog.Reply"}

// finder knows which texts of a definition hold names. It puts in each name's place what visit returns for it.
type finder struct {
	def   *agentfile.Definition
	visit func(reference) string
}

// site is a finder at one place.
type site struct {
	finder
	draft.Place
	part string
}

func (f finder) rewrite(place draft.Place) string {
	s := site{finder: f, Place: place}
	switch place.Keys[0] {
	case "intents", "flows", "actions", "tools":
		s.part = strings.Join(place.Keys[:min(2, len(place.Keys))], ".")
	case reported:
		s.part = reported
	}
	if place.IsKey {
		return s.key()
	}
	return s.value()
}

func (s site) refer(kind Kind, name string) string {
	return s.visit(reference{kind: kind, name: name, part: s.part})
}

func (s site) define(kind Kind) string {
	return s.visit(reference{kind: kind, name: s.Text, part: s.part, defines: true})
}

func (s site) key() string {
	parent := s.Keys[len(s.Keys)-2]
	switch {
	case s.Field == "action.Definition.pick" && s.def.Scripted() == nil:
		return s.define(Output)
	case definitions[s.Field] != "":
		return s.define(definitions[s.Field])
	case s.Field == "action.Canned.result" && parent == "result" && s.def.Scripted() != nil && len(s.def.Scripted().Actions[s.Keys[1]].Pick) == 0:
		return s.define(Variable)
	case s.Field == "tool.Definition.inputs" && parent == "properties" && len(s.Keys) == 5:
		return s.define(Variable)
	case s.Field == "tool.Definition.from_context":
		return s.refer(Variable, s.Text)
	}
	return s.Text
}

func (s site) value() string {
	if kind, ok := referrers[s.Field]; ok {
		return s.refer(kind, s.Text)
	}
	if s.Type == "dialog.Condition" || s.Type == "dialog.Expression" {
		return expression.Rename(s.Text, s.inExpression)
	}
	switch s.Field {
	case "scripted.Utterances.text":
		return scripted.RenameMarks(s.Text, func(slot string) string { return s.refer(Variable, slot) })
	case "dialog.Choice.payload":
		return s.payload()
	case "dialog.Field.name":
		return s.formField()
	case "agent.reportable":
		return s.variable(s.Text)
	case "agent.end_context":
		return s.output()
	case "tool.Definition.from_context":
		s.part = ""
		return s.variable(s.Text)
	case "tool.Definition.identifies":
		return s.refer(Output, s.Text)
	case "tool.Definition.inputs":
		return s.requiredInput()
	case "agent.goal", "agent.instructions":
		return s.prose(dialog.RenameVariables(s.Text, s.variable))
	case "tool.Definition.description", "tool.Definition.before", "tool.Definition.after", "autonomous.Path.instructions":
		return s.prose(s.Text)
	}
	if s.Field == "scripted.Slot.default" || s.Within("action.Definition") || s.Within(replyTypes...) {
		return dialog.RenameVariables(s.Text, s.variable)
	}
	return s.Text
}

// variable follows a name as a template writes it: amount, amount.money or context.tier.
func (s site) variable(name string) string {
	if inContext, ok := strings.CutPrefix(name, "context."); ok {
		return "context." + s.refer(Context, inContext)
	}
	base, _, _ := strings.Cut(name, ".")
	kind := Variable
	if s.def.Scripted() == nil && !s.isInput(base) {
		kind = Context
	}
	return s.refer(kind, base) + name[len(base):]
}

func (s site) inExpression(name string) string {
	if strings.Contains(name, ".") && !strings.HasPrefix(name, "context.") {
		return name
	}
	return s.variable(name)
}

func (s site) isInput(name string) bool {
	for _, entry := range s.def.Autonomous().Tools {
		if "tools."+entry.Key == s.part {
			properties, _ := entry.Value.Inputs["properties"].(map[string]any)
			_, has := properties[name]
			return has
		}
	}
	return false
}

func (s site) requiredInput() string {
	if len(s.Keys) == 4 && s.Keys[3] == "required" {
		return s.refer(Variable, s.Text)
	}
	return s.Text
}

// payload starts the intent of its name, unless it answers a slot's question.
func (s site) payload() string {
	if s.Within("scripted.Slot") || len(dialog.Variables(s.Text)) > 0 {
		return dialog.RenameVariables(s.Text, s.variable)
	}
	return s.refer(Intent, s.Text)
}

// formField fills the slot of its name, in the intent that the form's event starts, or else in the one that shows the form.
func (s site) formField() string {
	if s.def.Scripted() == nil {
		return s.Text
	}
	event := s.Beside("name", replyTypes...)
	for _, intent := range s.def.Scripted().Intents {
		if event != "" && intent.Value.Event == event {
			s.part = "intents." + intent.Key
		}
	}
	return s.refer(Variable, s.Text)
}

// output follows the source of a value of the end context: context.NAME, TOOL.inputs.NAME or TOOL.outputs.NAME.
func (s site) output() string {
	parts := strings.SplitN(s.Text, ".", 3)
	if len(parts) < 3 {
		return s.variable(s.Text)
	}
	s.part = "tools." + parts[0]
	kind := cmp.Or(map[string]Kind{"inputs": Variable}[parts[1]], Output)
	return s.callable(parts[0]) + "." + parts[1] + "." + s.refer(kind, parts[2])
}

// callable follows a name that is a tool's or a path's. No two of those have the same.
func (s site) callable(name string) string { return s.refer(Path, s.refer(Action, name)) }

// codeWord is a word that is no ordinary one, since it has an underscore or is in backticks. A variable is matched so that it can be passed over.
var codeWord = regexp.MustCompile("\\$\\{[^{}]*\\}|`[\\pL\\pN_-]+`|[\\pL\\pN-]+(_[\\pL\\pN-]+)+")

// prose follows the tools and paths that a model's instructions name.
func (s site) prose(text string) string {
	return codeWord.ReplaceAllStringFunc(text, func(word string) string {
		name := strings.Trim(word, "`")
		return strings.Replace(word, name, s.callable(name), 1)
	})
}
