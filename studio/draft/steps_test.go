package draft

import (
	"encoding/json"
	"regexp"
	"testing"
)

const bill = `id: energy
intents:
  pay:
    steps:
      # Fetch it first.
      - do: get_bill # a GET
      # Nothing owed.
      - if: balance == 0
        then: [{say: Nothing to pay.}, stop]
      # Be polite.
      - say: "Thank you."
`

var origin = regexp.MustCompile(`"was": ".*?", `)

// withIntent gives the one intent of a source another tree.
func withIntent(source, intent string) string {
	return edit(source, func(string) string { return `{"id": "energy", "intents": [["pay", ` + intent + `]]}` })
}

func TestCommentsStayWithTheirSteps(t *testing.T) {
	const (
		do      = `{"was": "steps[0]", "do": "get_bill"}`
		nothing = `{"was": "steps[1].then[0]", "say": [{"text": "Nothing to pay."}]}, {"was": "steps[1].then[1]", "stop": "stop"}`
		thanks  = `{"was": "steps[2]", "say": [{"text": "Thank you."}]}`
	)
	for name, c := range map[string]struct{ steps, want string }{
		"moved into a branch": {do + `, {"was": "steps[1]", "if": "balance == 0", "then": [` + thanks + `, ` + nothing + `]}`, `
      # Fetch it first.
      - do: get_bill # a GET
      # Nothing owed.
      - if: balance == 0
        then:
          # Be polite.
          - say: "Thank you."
          - {say: Nothing to pay.}
          - stop
`},
		"moved into a new step": {`{"was": "", "if": "new", "else": [` + do + `]}, {"was": "steps[1]", "if": "balance == 0", "then": [` + nothing + `]}`, `
      - if: new
        else:
          # Fetch it first.
          - do: get_bill # a GET
      # Nothing owed.
      - if: balance == 0
        then: [{say: Nothing to pay.}, stop]
`},
		"edited below a new step": {`{"was": "", "ask": "account"}, {"was": "steps[0]", "do": "get_total"}, {"was": "steps[1]", "if": "total == 0", "then": [` + nothing + `]}, ` + thanks, `
      - ask: account
      # Fetch it first.
      - do: get_total # a GET
      # Nothing owed.
      - if: total == 0
        then: [{say: Nothing to pay.}, stop]
      # Be polite.
      - say: "Thank you."
`},
		"moved and reworded, beside a new one with its old words": {`{"was": "", "say": [{"text": "Thank you."}]}, {"was": "steps[2]", "say": [{"text": "Bye."}]}, ` + do, `
      - say: Thank you.
      # Be polite.
      - say: Bye.
      # Fetch it first.
      - do: get_bill # a GET
`},
		"replaced by another kind": {`{"was": "", "ask": "account"}, ` + thanks, `
      - ask: account
      # Be polite.
      - say: "Thank you."
`},
	} {
		intent := `{"steps": [` + c.steps + `]}`
		got := withIntent(bill, intent)
		if want := "id: energy\nintents:\n  pay:\n    steps:" + c.want; got != want {
			t.Errorf("%s: got\n%s\nwant\n%s", name, got, want)
		}
		var tree any
		_ = json.Unmarshal([]byte(`{"id": "energy", "intents": [["pay", `+origin.ReplaceAllString(intent, "")+`]]}`), &tree)
		if read := encode(must(Parse(got)).Tree(ShapeOf(""))); read != encode(tree) {
			t.Errorf("%s: it reads back as %s", name, read)
		}
	}
}

func TestCommentsOnShorthandGoToItsSteps(t *testing.T) {
	got := withIntent(`id: energy
intents:
  pay:
    # The bank insists.
    confirm: "Sure?"
    action: pay # a POST
    # It happens.
    on_failure: Declined.
    response: Paid.
`, `{"steps": [{"was": "confirm", "confirm": [{"text": "Sure?"}]},
		{"was": "action", "do": "pay", "on_failure": [{"was": "on_failure.response", "say": [{"text": "Refused."}]}]}, {"was": "response", "say": [{"text": "Paid."}]}]}`)
	want := `id: energy
intents:
  pay:
    steps:
      # The bank insists.
      - confirm: "Sure?"
      - do: pay # a POST
        # It happens.
        on_failure:
          - say: Refused.
      - say: Paid.
`
	if got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}
