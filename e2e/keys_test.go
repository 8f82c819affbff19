package e2e

import (
	"cmp"
	"encoding"
	"fmt"
	"path/filepath"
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
	"queues": "queues.md", "operators": "queues.md", "limits": "queues.md", "stt": "providers.md", "tts": "providers.md", "llm": "providers.md",
	"models": "models.md", "retention": "conversations.md", "analytics": "conversations.md", "https": "operations.md", "admission": "operations.md",
	"telemetry": "monitoring.md", "webhooks": "webhooks.md", "realtime": "speech-to-speech.md", "audiohook": "genesys.md",
	"sms": "messaging.md", "whatsapp": "messaging.md", "email": "email.md", "outbound": "outbound.md",

	"understanding": "understanding.md", "flow.Step": "flows.md", "flow.Exit": "agents.md", "dialog.Version": "responses.md", "dialog.Choice": "responses.md", "entity.Definition": "entities.md", "action.Definition": "agents.md",
	"dialog.Scorecard": "quality.md",
	"tool.Definition":  "tools.md", "scripted.FallbackSources": "assist.md", "records.Definition": "knowledge.md",
}

// decidedInUse lists the keys that stay empty if a file leaves them out. Their packages' tests show what that means.
var decidedInUse = []string{
	"listen.input", "listen.no_input.retries", "listen.no_input.then", "actions.method", "actions.timeout", "queues.modes",
	"intents.slots.required", "intents.slots.confirm", "intents.slots.update",
}

// key is one that a file may have.
type key struct {
	path, page string
	preset     reflect.Value // before the file is read
}

func deploymentKeys() []key {
	return keysOf(yamlfile.Describe(must(config.Parse("trunkline.yaml", []byte("{}"), nil))), "", "configuration.md")
}

func agentKeys() []key {
	return slices.Concat(keysOf(yamlfile.Describe(new(dialog.DefaultProfile())), "", "agents.md"),
		keysOf(yamlfile.Describe(new(scripted.DefaultDefinition())), "", "agents.md"),
		keysOf(yamlfile.Describe(new(autonomous.DefaultDefinition())), "", "autonomous.md"))
}

// keysOf lists the keys under a shape. A path leaves out the names and numbers of items.
func keysOf(shape *yamlfile.Shape, path, page string) (keys []key) {
	page = cmp.Or(homes[shape.Type], homes[path], page)
	if shape.Of != nil {
		return keysOf(shape.Of, path, page)
	}
	for _, field := range shape.Fields {
		own := yamlfile.Join(path, field.Key)
		keys = append(append(keys, key{own, page, field.Preset}), keysOf(field, own, page)...)
	}
	return keys
}

func TestTheManualHasEveryKey(t *testing.T) {
	reported := map[string]bool{}
	for _, k := range append(deploymentKeys(), agentKeys()...) {
		name := k.path[strings.LastIndex(k.path, ".")+1:]
		if !reported[k.page+name] && !manualPage(k.page).names(name) {
			t.Errorf("%s does not name %s", k.page, k.path)
		}
		reported[k.page+name] = true
	}
}

func TestTheManualsKeysExistAndHaveItsDefaults(t *testing.T) {
	all, compared := append(deploymentKeys(), agentKeys()...), 0
	for _, name := range manualPages() {
		for _, row := range manualPage(name).rows("Key|Key under `\\w+`|Setting") {
			stated := strings.Split(strings.ReplaceAll(row["Default"], "`, ", "`|"), "|")
			for i, written := range captured(codeSpan, row[""]) {
				meant := slices.DeleteFunc(slices.Clone(all), func(k key) bool { return k.page != name || !strings.HasSuffix("."+k.path, "."+written) })
				literal := regexp.MustCompile("^`([^`]+)`( \\(.*\\))?$").FindStringSubmatch(stated[min(i, len(stated)-1)])
				if len(meant) == 0 {
					t.Errorf("%s has a key %s, which does not exist or belongs on another page", name, written)
				} else if literal != nil {
					if compared++; !slices.ContainsFunc(meant, func(k key) bool { return k.defaultIs(strings.Trim(literal[1], `"`)) }) {
						t.Errorf("%s says that %s is %s by default, but it is %v", name, meant[0].path, literal[1], meant[0].preset)
					}
				}
			}
		}
	}
	if compared < 50 {
		t.Errorf("only %d defaults were found", compared)
	}
}

func (k key) defaultIs(stated string) bool {
	listening := dialog.DefaultListening() // a listen block holds only what it changes
	real := cmp.Or(map[string]any{
		"listen.barge_in": listening.BargeIn, "listen.no_input.after": listening.NoInput, "listen.key_gap": listening.KeyGap, "listen.secure": listening.Secure,
		"listen.terminator": listening.Terminator, "listen.max_keys": listening.MaxKeys, "listen.type_ahead": listening.TypeAhead,
	}[k.path], k.preset.Interface())
	if text, ok := real.(encoding.TextMarshaler); ok {
		real = string(must(text.MarshalText()))
	}
	return sameValue(fmt.Sprint(real), stated) || k.preset.IsZero() && slices.Contains(decidedInUse, k.path)
}

func sameValue(real, stated string) bool {
	length, err := time.ParseDuration(stated)
	return real == filepath.Clean(strings.ReplaceAll(stated, ", ", " ")) || err == nil && real == length.String()
}
