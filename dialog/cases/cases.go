// Package cases reads an agent's test cases from CSV, runs them and reports
// the results. It starts no goroutines.
package cases

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/internal/sheet"
	"trunkline/internal/yamlfile"
)

// Case is one row: an input, and what the turn should do. What is left empty is not checked.
type Case struct {
	Line int
	Name string

	Message string
	Input   dialog.InputKind
	// Continues says that the case goes on with the conversation of the one before.
	Continues bool
	// Language, Channel and Context are those that the conversation starts with.
	Language string
	Channel  dialog.Channel
	Context  map[string]string
	Now      time.Time // the present if zero
	// Mocks, in YAML or JSON, answer for actions and tools from this row on. The conversation then sends nothing.
	Mocks string

	Intent           string
	AcceptPartial    bool
	ExpectedLanguage string
	Slots            map[string]string // an empty value means that the slot must be empty
	Response         string            // part of what is said
	Action           string            // an action or tool that must succeed, or "none"
	Inputs           map[string]string // that it is given
	Timeout          time.Duration     // for that action
	Path             string
	Exit             string // a kind of exit, or "none"

	ForbiddenActions   []string // none may be called
	ForbiddenResponses []string // none may be part of what is said
}

// Review is the Input of a row that sends nothing, and whose expectations are of the whole conversation so far.
const Review dialog.InputKind = "review"

func (c *Case) needsMessage() bool { return c.Input != dialog.NoInput && c.Input != Review }

// conflict returns a column that does not go with the rest of the row, and why.
func (c *Case) conflict() (column, problem string) {
	switch {
	case len(c.Inputs) > 0 && (c.Action == "" || same(none, c.Action)):
		return "expected_inputs", "name the action or tool that takes them in expected_action"
	case c.Input == Review && c.Message != "":
		return "message", "a review sends nothing; leave the message empty"
	}
	return "", ""
}

// none is the cell that expects no action or no exit.
const none = "none"

// ExpectsNothing reports whether the case could never fail.
func (c *Case) ExpectsNothing() bool {
	return c.Intent+c.ExpectedLanguage+c.Response+c.Action+c.Path+c.Exit == "" && len(c.Slots)+len(c.ForbiddenActions)+len(c.ForbiddenResponses) == 0
}

// column reads one kind of cell into a case.
type column struct {
	names []string // the documented one first
	read  func(c *Case, cell string) error
}

func text(field func(*Case) *string) func(*Case, string) error {
	return func(c *Case, cell string) error {
		*field(c) = cell
		return nil
	}
}

var columns = []column{
	{[]string{"message", "utterance", "text", "query", "user_message"}, text(func(c *Case) *string { return &c.Message })},
	{[]string{"name", "case", "test_case", "id"}, text(func(c *Case) *string { return &c.Name })},
	{[]string{"language"}, text(func(c *Case) *string { return &c.Language })},
	{[]string{"expected_intent", "intent"}, text(func(c *Case) *string { return &c.Intent })},
	{[]string{"expected_language"}, text(func(c *Case) *string { return &c.ExpectedLanguage })},
	{[]string{"expected_response", "expected_text", "response"}, text(func(c *Case) *string { return &c.Response })},
	{[]string{"expected_action", "expected_tool", "action", "tool"}, text(func(c *Case) *string { return &c.Action })},
	{[]string{"expected_path", "path"}, text(func(c *Case) *string { return &c.Path })},
	{[]string{"expected_slots", "slots"}, func(c *Case, cell string) error { return readPairs(&c.Slots, cell) }},
	{[]string{"expected_inputs", "inputs", "expected_arguments"}, func(c *Case, cell string) error { return readPairs(&c.Inputs, cell) }},
	{[]string{"forbidden_action", "forbidden_tool", "forbidden_actions", "forbidden_tools", "not_called"}, func(c *Case, cell string) error {
		c.ForbiddenActions = readList(strings.ReplaceAll(cell, ",", ";"))
		return nil
	}},
	{[]string{"forbidden_response", "forbidden_text", "never_said", "not_said"}, func(c *Case, cell string) error {
		c.ForbiddenResponses = readList(cell)
		return nil
	}},
	{[]string{"mocks"}, func(c *Case, cell string) error {
		c.Mocks = straightQuotes(cell)
		_, err := action.ParseMocks(c.Mocks)
		return err
	}},
	{[]string{"context"}, func(c *Case, cell string) error { return readPairs(&c.Context, cell) }},
	{[]string{"reset_context", "reset", "reset_previous_context"}, func(c *Case, cell string) error {
		reset, err := readFlag(cell)
		c.Continues = !reset
		return err
	}},
	{[]string{"accept_partial", "accept_partial_match", "accept_partial_matches", "include_partial_matches"}, func(c *Case, cell string) (err error) {
		c.AcceptPartial, err = readFlag(cell)
		return err
	}},
	{[]string{"expected_exit", "exit"}, func(c *Case, cell string) (err error) {
		c.Exit, err = readChoice(cell, "end", "handover", "transfer", "agent", none)
		return err
	}},
	{[]string{"input"}, func(c *Case, cell string) error {
		kind, err := readChoice(cell, "text", "keys", "payload", "event", "no_input", string(Review))
		c.Input = dialog.InputKind(kind)
		return err
	}},
	{[]string{"channel"}, readChannel},
	{[]string{"timeout", "action_timeout"}, readTimeout},
	{[]string{"now"}, readNow},
}

func keyword(cell string) string { return strings.TrimSuffix(fold(cell), ".") }

func readFlag(cell string) (bool, error) {
	switch keyword(cell) {
	case "true", "yes", "y", "1", "x", "wahr", "vrai", "verdadero":
		return true, nil
	case "false", "no", "n", "0", "falsch", "faux", "falso":
		return false, nil
	}
	return false, fmt.Errorf("expected yes or no, not %.40q", cell)
}

func readChoice(cell string, choices ...string) (string, error) {
	cell = keyword(cell)
	if !slices.Contains(choices, cell) {
		return "", fmt.Errorf("%.40q is not known; %s", cell, yamlfile.Advise(cell, choices))
	}
	return cell, nil
}

func readChannel(c *Case, cell string) error {
	c.Channel = dialog.Channel(keyword(cell))
	if !c.Channel.Valid() {
		return fmt.Errorf("%.40q is not a channel; use one such as web, voice or whatsapp", cell)
	}
	return nil
}

// readTimeout takes a bare number for seconds.
func readTimeout(c *Case, cell string) (err error) {
	length := strings.Replace(fold(cell), ",", ".", 1)
	if seconds, err := strconv.ParseFloat(length, 64); err == nil {
		length = strconv.FormatFloat(seconds, 'f', -1, 64) + "s"
	}
	c.Timeout, err = time.ParseDuration(length)
	if err != nil || c.Timeout <= 0 {
		return fmt.Errorf("expected a length of time such as 2s or 500ms, not %.40q", cell)
	}
	return nil
}

// readNow gives a time in UTC's name, which Run moves to the agent's zone.
func readNow(c *Case, cell string) error {
	dayFirst, monthFirst := sheet.Date(cell)
	c.Now = cmp.Or(dayFirst, monthFirst)
	switch {
	case c.Now.IsZero():
		return fmt.Errorf("expected a date such as 2027-03-09 or 2027-03-09 15:30, not %.40q; format the column as text", cell)
	case !monthFirst.IsZero() && !monthFirst.Equal(c.Now):
		return fmt.Errorf("%.40q could have the day or the month first; write it as 2027-03-09, and format the column as text", cell)
	}
	return nil
}

// readList reads items with semicolons or line breaks between them.
func readList(cell string) []string {
	items := strings.FieldsFunc(cell, func(r rune) bool { return r == ';' || r == '\n' })
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

// straightQuotes undoes autocorrection in a cell that has no straight double quote left.
func straightQuotes(cell string) string {
	if strings.Contains(cell, `"`) {
		return cell
	}
	return strings.NewReplacer("“", `"`, "”", `"`).Replace(cell)
}

// readPairs reads "day=2027-03-09; time=15:30", or a JSON object.
func readPairs(into *map[string]string, cell string) error {
	pairs := map[string]string{}
	if strings.HasPrefix(cell, "{") {
		if json.Unmarshal([]byte(cell), &pairs) != nil {
			return errors.New(`expected a JSON object of strings, such as {"day": "2027-03-09"}`)
		}
		cell = ""
	}
	for _, pair := range readList(cell) {
		name, value, ok := strings.Cut(pair, "=")
		if !ok {
			return fmt.Errorf("expected name=value, with ; between pairs, not %.40q", pair)
		}
		pairs[strings.TrimSpace(name)] = strings.TrimSpace(value)
	}
	if *into == nil {
		*into = map[string]string{}
	}
	maps.Copy(*into, pairs)
	return nil
}
