package e2e

import (
	"cmp"
	"encoding"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"trunkline/config"
	"trunkline/dialog"
	"trunkline/dialog/autonomous"
	"trunkline/dialog/scripted"
	"trunkline/internal/yamlfile"
)

// homes says which page describes the keys under a path, or those of a type, if it is not the page of the key above.
var homes = map[string]string{
	"sip": "sip.md", "rtc": "browser-and-twilio.md", "twilio": "browser-and-twilio.md", "studio": "studio.md", "chat": "chat.md",
	"queues": "queues.md", "operators": "queues.md", "limits": "limits.md", "stt": "providers.md", "tts": "providers.md", "llm": "providers.md",
	"models": "models.md", "retention": "privacy.md", "analytics": "conversations.md", "https": "operations.md", "admission": "operations.md",
	"telemetry": "monitoring.md", "webhooks": "webhooks.md", "realtime": "speech-to-speech.md", "audiohook": "genesys.md",
	"sms": "messaging.md", "whatsapp": "messaging.md", "email": "email.md", "outbound": "outbound.md",

	"understanding": "understanding.md", "flow.Step": "flows.md", "flow.Exit": "agents.md", "dialog.Version": "responses.md", "dialog.Choice": "responses.md", "entity.Definition": "entities.md", "action.Definition": "actions.md",
	"intents": "intents.md", "builtins": "intents.md", "follow_up": "intents.md", "actions": "actions.md", "entities": "entities.md",
	"flows": "flows.md", "start": "flows.md", "fallback": "assist.md", "tools": "tools.md",
	"queue.Hours": "queues.md", "dialog.Scorecard": "quality.md",
	"tool.Definition": "tools.md", "scripted.FallbackSources": "assist.md", "records.Definition": "knowledge.md",
}

// typeNames has the reference's words for a type, or else for a kind of shape. A struct that is not here is named by its path.
var typeNames = map[string]string{
	yamlfile.KindBool: "true or false", yamlfile.KindJSON: "any data",
	"dialog.Condition": "condition", "dialog.Expression": "expression", "dialog.Zone": "time zone", "guard.Pattern": "regular expression",
	"script.Script": "Starlark program", "queue.Duration": "duration", "entity.Values": "list or map",
	"dialog.Version": "response", "dialog.Choice": "choice", "flow.Step": "step", "flow.Exit": "exit", "queue.Hours": "hours",
}

const keysLegend = `Each heading below is a block of keys. A block that can stand in several places is listed once, and the types link to it.
Where the type is a list, one value may stand for a list of one. A map's keys are names that you choose. A duration is written as
in ` + "`300ms`, `5s` or `10m`" + `. Where no default is given, the key's page says what happens without it.
`

func deploymentShape() *yamlfile.Shape {
	return yamlfile.Describe(must(config.Parse("trunkline.yaml", []byte("{}"), nil)))
}

func deploymentBlocks() []*keyBlock {
	return blocksUnder(&keyBlock{title: "The top level", shape: deploymentShape(), page: "configuration.md"})
}

func agentBlocks() []*keyBlock {
	profile, usual := dialog.DefaultProfile(), dialog.DefaultListening()
	profile.Listen = dialog.Listen{ // a listen block holds only what it changes
		BargeIn: &usual.BargeIn, NoInput: dialog.Silence{After: usual.NoInput}, KeyGap: usual.KeyGap,
		Terminator: usual.Terminator, MaxKeys: usual.MaxKeys, TypeAhead: &usual.TypeAhead, Secure: &usual.Secure,
	}
	return blocksUnder(
		&keyBlock{title: "Every agent", shape: yamlfile.Describe(&profile), page: "agents.md"},
		&keyBlock{title: "A scripted agent", shape: yamlfile.Describe(new(scripted.DefaultDefinition())), page: "agents.md"},
		&keyBlock{title: "An autonomous agent", shape: yamlfile.Describe(new(autonomous.DefaultDefinition())), page: "autonomous.md"})
}

func deploymentFilePage() string {
	return "# Keys of the deployment file\n\n[The deployment file](../configuration.md) has an example to start from.\n\n" + keyTables(deploymentBlocks())
}

func agentFilePage() string {
	return "# Keys of an agent file\n\n[Agent files](../agents.md) has an example to start from. A file's top level takes the keys of every agent, and those of its own kind.\n\n" +
		keyTables(agentBlocks())
}

// keyBlock is a struct that a file may hold. Its path leaves out the names and numbers of items.
type keyBlock struct {
	title, path, page string
	shape             *yamlfile.Shape
	keys              []key
}

// key is a line of a block's table.
type key struct{ name, kind, preset, page string }

// blocksUnder fills in the keys of a file's top level, and adds the blocks within it. It goes breadth first,
// so that a block that can stand in several places is named by the shortest path.
func blocksUnder(top ...*keyBlock) []*keyBlock {
	blocks := slices.Clone(top)
	for i := 0; i < len(blocks); i++ {
		outer := blocks[i]
		for _, field := range outer.shape.Fields {
			path := yamlfile.Join(outer.path, field.Key)
			page := cmp.Or(homes[path], outer.page)
			item, kind := itemOf(field)
			if item.Kind == yamlfile.KindStruct && item.Custom == nil {
				at := slices.IndexFunc(blocks, func(b *keyBlock) bool { return b.covers(item) })
				if at < 0 {
					at = len(blocks)
					title := cmp.Or(typeNames[item.Type], path)
					blocks = append(blocks, &keyBlock{title: title, path: title, shape: item, page: cmp.Or(homes[item.Type], page)})
				}
				kind += fmt.Sprintf("[%s](#%s)", blocks[at].title, anchor(blocks[at].title))
			} else {
				kind += cmp.Or(typeNames[item.Type], typeNames[item.Kind], item.Kind)
			}
			outer.keys = append(outer.keys, key{field.Key, kind, presetOf(field), page})
		}
	}
	slices.SortFunc(blocks[len(top):], func(a, b *keyBlock) int { return strings.Compare(a.path, b.path) })
	return blocks
}

// itemOf looks through lists and maps to what they hold, and returns words such as "list of " for them.
func itemOf(shape *yamlfile.Shape) (item *yamlfile.Shape, within string) {
	for ; shape.Of != nil && shape.Custom == nil; shape = shape.Of {
		within += shape.Kind + " of "
	}
	return shape, within
}

// covers reports whether the block's table also describes a struct: one of its type that has no other defaults.
func (b *keyBlock) covers(other *yamlfile.Shape) bool {
	return b.shape.Type == other.Type && !slices.ContainsFunc(other.Fields, func(field *yamlfile.Shape) bool {
		own := b.shape.Field(field.Key)
		return own == nil || !field.Preset.IsZero() && presetOf(field) != presetOf(own)
	})
}

// presetOf returns a field's default as a file would have it, or nothing.
func presetOf(field *yamlfile.Shape) string {
	value := reflect.Indirect(field.Preset)
	switch {
	case field.Default != nil:
		return fmt.Sprint(field.Default)
	case !value.IsValid(), field.Kind == yamlfile.KindStruct, value.IsZero() && field.Kind != yamlfile.KindBool:
		return ""
	}
	if text, ok := value.Interface().(encoding.TextMarshaler); ok {
		return string(must(text.MarshalText()))
	}
	if field.Kind != yamlfile.KindList {
		return fmt.Sprint(value)
	}
	var items []string
	for _, item := range value.Seq2() {
		if item.Kind() == reflect.Struct { // a provider, which its first field names
			items = append(items, fmt.Sprintf("{%s: %v}", field.Of.Fields[0].Key, item.Field(0)))
		} else {
			items = append(items, fmt.Sprint(item))
		}
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func keyTables(blocks []*keyBlock) string {
	var text strings.Builder
	text.WriteString(keysLegend)
	for _, block := range blocks {
		fmt.Fprintf(&text, "\n## %s\n", block.title)
		if block.shape.Shorthand != "" {
			fmt.Fprintf(&text, "\nThe value of `%s` may stand for the whole block.\n", block.shape.Shorthand)
		}
		text.WriteString(tableHead("Key", "Type", "Default", "Explained in"))
		for _, k := range block.keys {
			if k.preset != "" {
				k.preset = "`" + k.preset + "`"
			}
			text.WriteString(tableRow("`"+k.name+"`", k.kind, k.preset, fmt.Sprintf("[%s](../%[1]s)", k.page)))
		}
	}
	return text.String()
}

func TestTheManualExplainsEveryKey(t *testing.T) {
	for _, block := range append(deploymentBlocks(), agentBlocks()...) {
		for _, k := range block.keys {
			if !manualPage(k.page).names(k.name) {
				t.Errorf("%s does not name %s; explain it there, or give it another page in homes", k.page, yamlfile.Join(block.path, k.name))
			}
		}
	}
}

// A page that explains keys in a table may give their defaults beside them. Those must be the code's.
func TestTheManualsTablesHaveTheCodesDefaults(t *testing.T) {
	presets := map[string][]string{} // by page and key
	for _, block := range append(deploymentBlocks(), agentBlocks()...) {
		for _, k := range block.keys {
			presets[k.page+k.name] = append(presets[k.page+k.name], k.preset)
		}
	}
	for _, name := range manualPages() {
		for _, row := range manualPage(name).rows("Key|Key (?:under|of) `\\w+`") {
			keys, stated := captured(codeSpan, row[""]), strings.Split(strings.ReplaceAll(row["Default"], "`, ", "`|"), "|")
			for i := range min(len(keys), len(stated)) {
				literal := regexp.MustCompile("^`(?:\\./)?([^`]+)`$").FindStringSubmatch(stated[i])
				if literal == nil || strings.HasPrefix(name, "reference/") {
					continue
				}
				real := presets[name+keys[i][strings.LastIndex(keys[i], ".")+1:]]
				if !slices.ContainsFunc(real, func(preset string) bool { return sameValue(cmp.Or(preset, "0"), literal[1]) }) {
					t.Errorf("%s says that %s is %s by default, but the keys of that name on its page have %q", name, keys[i], literal[1], real)
				}
			}
		}
	}
}

func sameValue(a, b string) bool {
	lengthA, errA := time.ParseDuration(a)
	lengthB, errB := time.ParseDuration(b)
	return a == b || errA == nil && errB == nil && lengthA == lengthB
}
