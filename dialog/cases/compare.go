package cases

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"math/big"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/unicode/norm"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/internal/plaintext"
)

// Seen is what an agent did in one turn, or in all the turns of a conversation. The zero value has seen nothing.
type Seen struct {
	explain  dialog.Explanation
	exit     *dialog.Exit
	said     string
	recorded string // said, without secure values
	whole    bool
}

func seenIn(result dialog.Result, replies []dialog.Reply) Seen {
	records := make([]dialog.Reply, len(replies))
	for i, reply := range replies {
		records[i] = reply.Record()
	}
	return Seen{explain: result.Explain, exit: result.Exit, said: shown(replies), recorded: shown(records)}
}

// Add takes in one more turn. The intent, the path and the exit are then the latest that there were.
func (s *Seen) Add(result dialog.Result, replies []dialog.Reply) {
	turn := seenIn(result, replies)
	s.whole, s.exit = true, cmp.Or(turn.exit, s.exit)
	s.said, s.recorded = strings.TrimSpace(s.said+" "+turn.said), strings.TrimSpace(s.recorded+" "+turn.recorded)
	all, latest := &s.explain, turn.explain
	all.Intent, all.Path, all.Language = cmp.Or(latest.Intent, all.Intent), cmp.Or(latest.Path, all.Path), latest.Language
	all.Tools, all.Variants = append(all.Tools, latest.Tools...), append(all.Variants, latest.Variants...)
	for _, run := range latest.Tools {
		s.AddValues(fieldsOf(run.Output))
	}
	s.AddValues(latest.Slots)
	if turn.exit != nil {
		s.AddValues(turn.exit.Context)
	}
}

// AddValues takes in variables, which a case's Slots are then compared with too.
func (s *Seen) AddValues(values map[string]string) {
	if s.explain.Slots == nil {
		s.explain.Slots = map[string]string{}
	}
	maps.Copy(s.explain.Slots, values)
}

// shown returns all the text that replies put before a caller.
func shown(replies []dialog.Reply) string {
	replies = slices.Clone(replies)
	for i, reply := range replies {
		replies[i].Text = reply.PlainText()
	}
	return dialog.Transcript(replies)
}

// says reports whether the agent said some words, or might have in another variant of a response.
func (s Seen) says(words string) bool {
	has := func(text string) bool { return strings.Contains(fold(text), fold(words)) }
	return has(s.said) || slices.ContainsFunc(s.explain.Variants, has)
}

// Compare lists the ways in which what was seen differs from what the case expects.
func (c Case) Compare(seen Seen) []string {
	var problems []string
	differs := func(what, got, want string) {
		if want != "" && !same(got, want) {
			problems = append(problems, fmt.Sprintf("%s is %q, not %q", what, got, want))
		}
	}
	explain := seen.explain
	switch among := slices.ContainsFunc(explain.Partial, func(name string) bool { return same(name, c.Intent) }); {
	case len(explain.Partial) == 0:
		differs("the intent", explain.Intent, c.Intent)
	case c.Intent != "" && (!among || !c.AcceptPartial):
		problems = append(problems, fmt.Sprintf("the intent is a partial match of %s, not %q", strings.Join(explain.Partial, " and "), c.Intent))
	}
	if strings.Contains(c.ExpectedLanguage, "-") {
		differs("the language", explain.Language, c.ExpectedLanguage)
	} else {
		differs("the language", dialog.Base(explain.Language), c.ExpectedLanguage)
	}
	if seen.whole {
		problems = append(problems, differences("the variable", explain.Slots, c.Slots)...)
	} else {
		problems = append(problems, differences("the slot", explain.Slots, c.Slots)...)
	}
	problems = append(problems, c.wordProblems(seen)...)
	differs("the path", explain.Path, c.Path)
	differs("the exit", string(cmp.Or(seen.exit, &dialog.Exit{Kind: none}).Kind), c.Exit)
	if problem := c.actionProblem(explain.Tools); problem != "" {
		problems = append(problems, problem)
	}
	for _, name := range c.ForbiddenActions {
		if slices.ContainsFunc(explain.Tools, func(run dialog.ToolRun) bool { return same(run.Name, name) && called(run) }) {
			problems = append(problems, fmt.Sprintf("the action %s was called, and must not be", name))
		}
	}
	return problems
}

// called reports whether a run is a call, and not the note that a tool could not be offered to the model.
func called(run dialog.ToolRun) bool { return run.Error == "" || run.Input != "" }

func (c Case) wordProblems(seen Seen) (problems []string) {
	switch {
	case seen.says(c.Response):
	case seen.whole:
		problems = append(problems, fmt.Sprintf("the agent never said %q", c.Response))
	default:
		problems = append(problems, fmt.Sprintf("the response %q does not have %q", seen.recorded, c.Response))
	}
	for _, words := range c.ForbiddenResponses {
		if seen.says(cmp.Or(strings.TrimSuffix(words, "."), words)) {
			problems = append(problems, fmt.Sprintf("the agent says %q, and must not", words))
		}
	}
	return problems
}

// differences compares named values. An empty one among the wanted must be empty.
func differences(what string, got, want map[string]string) (problems []string) {
	for _, name := range slices.Sorted(maps.Keys(want)) {
		have, wanted := cmp.Or(got[name], "(empty)"), cmp.Or(want[name], "(empty)")
		switch {
		case same(have, wanted), sameAmount(have, wanted):
		case have == dialog.Hidden:
			problems = append(problems, fmt.Sprintf("%s %s is secure, so its value is not kept; expect %s", what, name, dialog.Hidden))
		default:
			problems = append(problems, fmt.Sprintf("%s %s is %q, not %q", what, name, have, wanted))
		}
	}
	return problems
}

func (c Case) actionProblem(runs []dialog.ToolRun) string {
	if same(none, c.Action) && len(runs) > 0 {
		return fmt.Sprintf("the action %s ran, and none should have", runs[0].Name)
	}
	if c.Action == "" || same(none, c.Action) {
		return ""
	}
	problem := fmt.Sprintf("the action %s did not run", c.Action)
	for _, run := range runs {
		wrong := differences("its input", fieldsOf(run.Input), c.Inputs)
		switch {
		case !same(run.Name, c.Action):
		case run.Error != "":
			problem = fmt.Sprintf("the action %s failed: %s", run.Name, run.Error)
		case len(wrong) > 0:
			problem = fmt.Sprintf("the action %s ran, but %s", run.Name, strings.Join(wrong, ", and "))
		case c.Timeout > 0 && run.Took > c.Timeout:
			problem = fmt.Sprintf("the action %s took %s, more than %s", run.Name, run.Took.Round(time.Millisecond), c.Timeout)
		default:
			return ""
		}
	}
	return problem
}

// fieldsOf returns the values of a JSON object as text. Those of an object within it are also under names such as address.town.
func fieldsOf(object string) map[string]string {
	var raw map[string]json.RawMessage
	_ = json.Unmarshal([]byte(object), &raw) // what is no object has no fields
	fields := map[string]string{}
	for name, value := range raw {
		var text string
		if json.Unmarshal(value, &text) != nil {
			text = action.Text(value)
		}
		fields[name] = text
		for inner, text := range fieldsOf(string(value)) {
			fields[name+"."+inner] = text
		}
	}
	return fields
}

// typography undoes what a spreadsheet's autocorrection does to text.
var typography = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "…", "...", "–", "-", "—", "-")

func fold(text string) string {
	return plaintext.OneLine(strings.ToLower(typography.Replace(norm.NFKC.String(text))))
}

// same reports whether a cell names a value, with or without the full stop that people put after one.
func same(value, cell string) bool {
	value, cell = fold(value), fold(cell)
	return cell == value || cell == value+"."
}

// sameAmount reports whether two decimals differ only in their zeros, as 50 and 50.00 do. 007 is not 7.
func sameAmount(a, b string) bool {
	if !strings.Contains(a+b, ".") || strings.Trim(a+b, "0123456789.-") != "" {
		return false
	}
	x, isX := new(big.Rat).SetString(a)
	y, isY := new(big.Rat).SetString(b)
	return isX && isY && x.Cmp(y) == 0
}
