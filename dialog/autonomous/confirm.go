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
	"trunkline/language"
)

// confirmer decides when a tool that changes something may run.
type confirmer struct {
	*exchange
	// unconfirmed names the tool that the caller was just asked about, and did not agree to.
	unconfirmed string
}

// proposal is a call of such a tool, with the inputs that the model gave.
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

func (c *confirmer) noteDeed(p proposal, succeeded bool) {
	put(&c.memory.Done, p.digest(), deed{Turn: c.turn.State.Turn, Succeeded: succeeded})
}

func (c *confirmer) propose(ctx context.Context, o offer, inputs tool.Inputs) string {
	p := proposalOf(o, inputs)
	earlier, repeated := c.memory.Done[p.digest()]
	sinceInterruption := c.turn.Input.Interrupted && earlier.Turn == c.turn.State.Turn-1
	if repeated && (earlier.Turn == c.turn.State.Turn || sinceInterruption) {
		return failed("not run again: this very call has just been made, and its result is above")
	}
	uncertain := c.uncertain(inputs.Given)
	grounded := c.turn.State.Channel != dialog.Voice && len(inputs.Given) > 0 && len(uncertain) == 0
	if grounded && !repeated && !o.tool.AlwaysConfirm && c.unconfirmed != o.name {
		return c.execute(ctx, o, inputs)
	}
	if len(uncertain) == 0 && c.turn.State.Channel != dialog.Voice {
		uncertain = slices.Sorted(maps.Keys(inputs.Given))
	}
	c.closeWith(func() {
		if earlier.Succeeded {
			c.sayOr(nil, "already_done", nil)
		}
		p.MustHear = c.askToConfirm(o, inputs, uncertain)
		if len(o.tool.Confirm) == 0 { // the engine's own words end in a question that holds no values
			p.MustHear = withoutLastSentence(p.MustHear)
		}
		c.memory.Pending, c.result.Explain.Rule = &p, "confirm:"+o.name
		c.turn.State.Expect.YesNo, c.turn.State.Expect.Consent = true, true
	})
	return resultText("status", "not run yet: the system is asking the caller to confirm")
}

// withoutLastSentence returns all of a text that has only one.
func withoutLastSentence(text string) string {
	if ends := innerStop.FindAllStringIndex(text, -1); ends != nil {
		return text[:ends[len(ends)-1][0]]
	}
	return text
}

var innerStop = regexp.MustCompile(`[.।] |。.`)

// uncertain returns the inputs that the caller did not type or key just as they are.
func (c *confirmer) uncertain(given map[string]any) []string {
	var exact []string
	for _, message := range c.memory.History {
		keyed := strings.HasPrefix(message.Text, "(keyed) ")
		if message.Role == llm.User && (keyed || c.turn.State.Channel != dialog.Voice) {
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

func (c *confirmer) askToConfirm(o offer, inputs tool.Inputs, uncertain []string) (question string) {
	values := dialog.Values{}
	for name, value := range inputs.Given {
		values[name] = dialog.Value{Text: c.readable(value)}
	}
	details := []string{strings.NewReplacer("_", " ", "-", " ").Replace(o.name)}
	for _, name := range uncertain {
		details = append(details, o.Schema.Title(name)+" "+values[name].Text)
	}
	values["details"] = dialog.Value{Text: strings.Join(details, ", ")}
	return c.sayOr(o.tool.Confirm, "confirm", values)
}

var digitString = regexp.MustCompile(`^[0-9]{4,}$`)

// readable writes a value for reading back. On a call, a string of digits is given digit by digit.
func (c *confirmer) readable(value any) string {
	var parts []string
	switch value := value.(type) {
	case string:
		if digits, _ := entity.Builtin("digits"); c.turn.State.Channel == dialog.Voice && digitString.MatchString(value) {
			return digits.Say(value, entity.Env{Language: c.turn.State.Language, Catalog: c.catalog})
		}
	case bool:
		answers := c.catalog.For(c.turn.State.Language).YesNo().Written
		return cmp.Or(answers[map[bool]string{true: "yes", false: "no"}[value]], action.Text(value))
	case []any:
		for _, item := range value {
			parts = append(parts, c.readable(item))
		}
	case map[string]any:
		for _, name := range slices.Sorted(maps.Keys(value)) {
			parts = append(parts, strings.ReplaceAll(name, "_", " ")+" "+c.readable(value[name]))
		}
	}
	return cmp.Or(strings.Join(parts, ", "), action.Text(value))
}

// agrees reports whether words are a yes to the proposal's question.
func (p *proposal) agrees(words, tag string, catalog *language.Catalog) bool {
	return words == yesKey || consent.Read(words, consent.Question{Text: p.MustHear, Language: tag, Catalog: catalog}).Verdict == consent.Yes
}

const yesKey = "1"

// settle acts on the answer to a request for confirmation. Only the caller's own yes runs the tool; the model cannot give one.
func (c *confirmer) settle(ctx context.Context, p *proposal) {
	input := c.turn.Input
	heard := !input.Interrupted || strings.Contains(letters(input.Played), letters(p.MustHear))
	if input.Kind != dialog.Event && heard && p.agrees(input.Text, c.turn.State.Language, c.catalog) {
		c.memory.History.addResult(p.Tool, p.Arguments, c.resume(ctx, p.Tool, json.RawMessage(p.Arguments)))
		return
	}
	c.unconfirmed = p.Tool
	c.notes = append(c.notes, "The caller has not confirmed "+p.Tool+", so it has not run. Answer any question that they asked. "+
		"If they correct a value or still want it, call it again.")
}

// resume runs a call that was put off until somebody had agreed to it.
func (c *confirmer) resume(ctx context.Context, name string, arguments json.RawMessage) string {
	o, inputs, err := c.reread(ctx, name, arguments)
	if err != nil {
		return failed(err.Error())
	}
	return c.execute(ctx, o, inputs)
}

func (c *confirmer) reread(ctx context.Context, name string, arguments json.RawMessage) (offer, tool.Inputs, error) {
	t := c.tool(name)
	if t == nil {
		return offer{}, tool.Inputs{}, errToolGone
	}
	o, err := c.offerOf(ctx, t)
	if err != nil {
		return o, tool.Inputs{}, err
	}
	inputs, err := o.Schema.Read(string(arguments), c.variables.value)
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
