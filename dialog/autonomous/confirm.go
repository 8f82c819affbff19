package autonomous

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/autonomous/tool"
	"trunkline/dialog/consent"
	"trunkline/dialog/entity"
	"trunkline/dialog/llm"
)

// This file decides when a tool that changes something may run.

// proposal is such a call, with the inputs that the model gave.
type proposal struct {
	Tool      string `json:"tool"`
	Arguments string `json:"arguments"`
	// MustHear is the part of the question that the caller must have heard for a yes to count.
	MustHear string `json:"must_hear,omitempty"`
}

func proposalOf(o offer, inputs tool.Inputs) proposal {
	return proposal{Tool: o.name, Arguments: inputs.Key()}
}

func (p proposal) digest() string {
	sum := sha256.Sum256([]byte(p.Tool + " " + p.Arguments))
	return hex.EncodeToString(sum[:12])
}

// deed is a proposal that has run. One that failed may still have had its effect.
type deed struct {
	Turn      int  `json:"turn"`
	Succeeded bool `json:"succeeded,omitempty"`
}

func (r *run) noteDeed(p proposal, succeeded bool) {
	put(&r.memory.Done, p.digest(), deed{Turn: r.turn.State.Turn, Succeeded: succeeded})
}

func (r *run) propose(ctx context.Context, o offer, inputs tool.Inputs) string {
	p := proposalOf(o, inputs)
	earlier, repeated := r.memory.Done[p.digest()]
	sinceInterruption := r.turn.Input.Interrupted && earlier.Turn == r.turn.State.Turn-1
	if repeated && (earlier.Turn == r.turn.State.Turn || sinceInterruption) {
		return failed("not run again: this very call has just been made, and its result is above")
	}
	uncertain := r.uncertain(inputs.Given)
	grounded := r.turn.State.Channel != dialog.Voice && len(inputs.Given) > 0 && len(uncertain) == 0
	if grounded && !repeated && !o.tool.AlwaysConfirm && r.unconfirmed != o.name {
		return r.execute(ctx, o, inputs)
	}
	if len(uncertain) == 0 && r.turn.State.Channel != dialog.Voice {
		uncertain = slices.Sorted(maps.Keys(inputs.Given))
	}
	r.closeWith(func() {
		if earlier.Succeeded {
			r.sayOr(nil, "already_done", nil)
		}
		p.MustHear = r.askToConfirm(o, inputs, uncertain)
		if len(o.tool.Confirm) == 0 { // the engine's own words end in a question that holds no values
			p.MustHear = p.MustHear[:strings.LastIndex(p.MustHear, ". ")]
		}
		r.memory.Pending, r.result.Explain.Rule = &p, "confirm:"+o.name
		r.turn.State.Expect.YesNo, r.turn.State.Expect.Consent = true, true
	})
	return resultText("status", "not run yet: the system is asking the caller to confirm")
}

// uncertain returns the inputs that the caller did not type or key just as they are.
func (r *run) uncertain(given map[string]any) []string {
	var exact []string
	for _, message := range r.memory.History {
		keyed := strings.HasPrefix(message.Text, "(keyed) ")
		if message.Role == llm.User && (keyed || r.turn.State.Channel != dialog.Voice) {
			exact = append(exact, tokens(message.Text))
		}
	}
	var names []string
	for _, name := range slices.Sorted(maps.Keys(given)) {
		value := tokens(action.Text(given[name]))
		if strings.TrimSpace(value) == "" || !slices.ContainsFunc(exact, func(text string) bool { return strings.Contains(text, value) }) {
			names = append(names, name)
		}
	}
	return names
}

// tokens keeps the marks inside a word, so that 50 is not found in 50.99 or in 1,50.
func tokens(text string) string {
	fields := strings.Fields(strings.ToLower(text))
	for i, field := range fields {
		fields[i] = strings.TrimLeft(strings.TrimRight(field, `.,;:!?)"'”€`), `("'“#$£€`)
	}
	return " " + strings.Join(fields, " ") + " "
}

func (r *run) askToConfirm(o offer, inputs tool.Inputs, uncertain []string) (question string) {
	values := dialog.Values{}
	for name, value := range inputs.Given {
		values[name] = dialog.Value{Text: r.readable(value)}
	}
	details := []string{strings.NewReplacer("_", " ", "-", " ").Replace(o.name)}
	for _, name := range uncertain {
		details = append(details, o.Schema.Title(name)+" "+values[name].Text)
	}
	values["details"] = dialog.Value{Text: strings.Join(details, ", ")}
	return r.sayOr(o.tool.Confirm, "confirm", values)
}

var digitString = regexp.MustCompile(`^[0-9]{4,}$`)

// readable writes a value for reading back. On a call, a string of digits is given digit by digit.
func (r *run) readable(value any) string {
	var parts []string
	switch value := value.(type) {
	case string:
		if digits, _ := entity.Builtin("digits"); r.turn.State.Channel == dialog.Voice && digitString.MatchString(value) {
			return digits.Say(value, entity.Env{Language: r.turn.State.Language})
		}
	case []any:
		for _, item := range value {
			parts = append(parts, r.readable(item))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, strings.ReplaceAll(name, "_", " ")+" "+r.readable(value[name]))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), action.Text(value))
}

// agrees reports whether words are a yes to the proposal's question.
func (p *proposal) agrees(words, language string) bool {
	return words == yesKey || consent.Read(words, consent.Question{Text: p.MustHear, Language: language}).Verdict == consent.Yes
}

const yesKey = "1"

// settle acts on the answer to a request for confirmation. Only the caller's own yes runs the tool; the model cannot give one.
func (r *run) settle(ctx context.Context, p *proposal) {
	input := r.turn.Input
	heard := !input.Interrupted || strings.Contains(letters(input.Played), letters(p.MustHear))
	if input.Kind != dialog.Event && heard && p.agrees(input.Text, r.turn.State.Language) {
		r.memory.History.addResult(p.Tool, p.Arguments, r.resume(ctx, p.Tool, json.RawMessage(p.Arguments)))
		return
	}
	r.unconfirmed = p.Tool
	r.notes = append(r.notes, "The caller has not confirmed "+p.Tool+", so it has not run. Answer any question that they asked. "+
		"If they correct a value or still want it, call it again.")
}

// resume runs a call that was put off until somebody had agreed to it.
func (r *run) resume(ctx context.Context, name string, arguments json.RawMessage) string {
	o, inputs, err := r.reread(ctx, name, arguments)
	if err != nil {
		return failed(err.Error())
	}
	return r.execute(ctx, o, inputs)
}

func (r *run) reread(ctx context.Context, name string, arguments json.RawMessage) (offer, tool.Inputs, error) {
	t := r.tool(name)
	if t == nil {
		return offer{}, tool.Inputs{}, errToolGone
	}
	o, err := r.offerOf(ctx, t)
	if err != nil {
		return o, tool.Inputs{}, err
	}
	inputs, err := o.Schema.Read(string(arguments), r.value)
	return o, inputs, err
}

var errToolGone = errors.New("the agent no longer has this tool")

func letters(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsNumber(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}
