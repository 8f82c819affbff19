package rename

import (
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"strings"
	"testing"

	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
	"trunkline/examples"
	"trunkline/studio/draft"
)

// In these agents, ‹x› marks each place that has to follow the rename of x.
const energy = `# The main line.
id: energy
start: ‹find_caller›
welcome:
  text: Hello ${‹first_name›}, it is ${date}.
  choices: [{title: Pay, payload: ‹pay›}]
reportable: [‹size›]
scorecard:
  checks:
    - {name: Paid, must: {tool: ‹charge›}, if: {intent: ‹pay›}}
entities:
  ‹sizes›: {values: [amount, large]} # of meters
actions:
  lookup: {url: "https://crm.example/${caller}", pick: {‹first_name›: first_name}}
  # Takes money.
  ‹charge›:
    url: https://crm.example/amount/${‹amount›}
    body: {amount: "${ ‹amount› }", of: ["${‹account›}"]}
    pick: {‹balance›: balance}
flows:
  ‹find_caller›:
    steps: [{do: lookup, on_failure: []}]
  ‹verified›:
    slots:
      ‹account›: {entity: digits, prompt: Your account}
    steps: [{ask: ‹account›}]
intents:
  ‹pay›:
    utterances: ["pay [ten](‹amount›) as the amount"]
    needs: ‹verified›
    slots:
      # In pounds.
      ‹amount›: {entity: money, prompt: 'The amount for ${‹account›}', valid: '"é amount" != context.amount && ‹amount› > 0'}
    steps:
      - ask: ‹amount›
      - do: ‹charge› # once
      - set: {‹paid›: ‹amount› + 0}
      - if: ‹balance› < ‹amount›
        then:
          - say: ${‹amount›.money} leaves ${‹balance›}.
          - again: ‹amount›
  borrow:
    utterances: ["lend me [ten](amount)"]
    needs: ‹verified›
    slots:
      amount: {entity: money, prompt: How much}
    response: ${amount} after ${‹paid›}.
  meter:
    utterances: [a new meter]
    slots:
      ‹size›: {entity: ‹sizes›, prompt: Which size}
    exit_contexts: [metered]
    response: {type: form, name: booked, fields: [{name: ‹street›, label: Street}]}
  fit:
    event: booked
    entry_contexts: [metered]
    slots:
      ‹street›: {entity: text, prompt: Where}
    response: A ${‹size›} meter in ${‹street›}.
`

const helper = `id: helper
kind: autonomous
goal: Find an order for ${‹tier›} callers with ‹find_order›, or take ` + "`‹billing›`" + ` about billing.
context:
  ‹tier›: The plan
  order: The last one
end_context:
  asked: ‹find_order›.inputs.‹number›
  state: ‹find_order›.outputs.‹status›
  tier: context.‹tier›
paths:
  ‹billing›: {when: A bill, requires: 'context.‹tier› == "tier" || ‹tier› == context["‹tier›"]'}
tools:
  ‹find_order›:
    description: Finds one.
    inputs: {properties: {‹number›: {type: string}, plan: {type: string}}, required: [‹number›]}
    from_context: {plan: ‹tier›}
    http: {url: "https://shop.example/${‹number›}/${context.‹tier›}", pick: {‹status›: status}}
  cancel:
    description: Cancels one.
    inputs: {properties: {number: {type: string}}}
    http: {url: "https://shop.example/${number}"}
`

var mark = regexp.MustCompile(`‹(.*?)›`)

// written returns an agent without its marks, and with one name changed.
func written(marked, from, to string) string {
	return mark.ReplaceAllString(strings.ReplaceAll(marked, "‹"+from+"›", to), "$1")
}

func TestEveryUseFollowsAndNothingElseChanges(t *testing.T) {
	for source, renames := range map[string][]Rename{
		energy: {
			{Kind: Entity, From: "sizes"}, {Kind: Action, From: "charge"},
			{Kind: Intent, From: "pay"}, {Kind: Intent, From: "verified"}, {Kind: Intent, From: "find_caller"},
			{Variable, "amount", "", []string{"intents.pay"}}, {Variable, "account", "", []string{"flows.verified"}},
			{Variable, "balance", "", []string{"actions.charge"}}, {Variable, "first_name", "", []string{"actions.lookup"}},
			{Variable, "paid", "", []string{"intents.pay"}}, {Variable, "size", "", []string{"intents.meter"}},
			{Variable, "street", "", []string{"intents.fit"}},
		},
		helper: {
			{Kind: Action, From: "find_order"}, {Kind: Path, From: "billing"}, {Kind: Context, From: "tier"},
			{Variable, "number", "", []string{"tools.find_order"}}, {Output, "status", "", []string{"tools.find_order"}},
		},
	} {
		if _, err := agentfile.Parse("agent", []byte(written(source, "", "")), nil); err != nil {
			t.Fatal(err)
		}
		for _, r := range renames {
			r.To = "größe_2"
			got, err := r.Apply(written(source, "", ""))
			if want := written(source, r.From, r.To); err != nil || got.Source != want {
				t.Errorf("%s: got %v and\n%s\nwant\n%s", r.From, err, got.Source, want)
			}
		}
	}
}

const shared = `id: shop
reportable: [day]
actions:
  book: {url: "https://shop.example/${day}"}
intents:
  visit:
    utterances: [visit]
    slots: &slots
      day: {entity: date, prompt: When}
    action: book
    response: &answer Until ${day}.
  stay:
    utterances: [stay]
    slots: *slots
    action: book
    response: *answer
`

func TestIntentsThatShareAnActionOrAnAnchor(t *testing.T) {
	r := Rename{Variable, "day", "night", []string{"intents.visit"}}
	if got, err := r.Apply(shared); err != nil || got.Source != strings.ReplaceAll(shared, "day", "night") {
		t.Errorf("with one action: got %v and\n%s", err, got.Source)
	}
	got, err := r.Apply(strings.Replace(shared, "    action: book\n", "", 1))
	if err != nil {
		t.Fatal(err)
	}
	def, err := agentfile.Parse("agent", []byte(got.Source), nil)
	if err != nil {
		t.Fatal(err)
	}
	intents := def.Scripted().Intents
	if got := fmt.Sprint(intents[0].Value.Slots.Keys(), intents[1].Value.Slots.Keys(), def.Reportable); got != "[night] [day] [day night]" {
		t.Errorf("with only anchors: got %s", got)
	}
}

func TestANameThatWouldMeanTwoThingsIsRefused(t *testing.T) {
	pay := []string{"intents.pay"}
	for want, r := range map[string]Rename{
		"flows.verified has a value called account":    {Variable, "amount", "account", pay},
		"actions.lookup has a value called first_name": {Variable, "amount", "first_name", pay},
		"date is a built-in name":                      {Variable, "paid", "date", pay},
		"money is a built-in name":                     {Kind: Entity, From: "sizes", To: "money"},
		"this name is taken":                           {Kind: Intent, From: "pay", To: "verified"},
		`"true" cannot be a name`:                      {Variable, "amount", "true", pay},
		`"the sum" cannot be a name`:                   {Variable, "amount", "the sum", pay},
		"give it a name":                               {Kind: Action, From: "charge"},
		"nothing in the draft":                         {Kind: Action, From: "gone", To: "back"},
	} {
		if _, err := r.Apply(written(energy, "", "")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %s", r, err, want)
		}
	}
}

func TestEveryNameOfEveryExampleCanBeChanged(t *testing.T) {
	files, _ := fs.Glob(examples.Templates, "*/*.yaml")
	renamed := 0
	for _, file := range files {
		data, _ := fs.ReadFile(examples.Templates, file)
		def, err := agentfile.Parse(file, data, nil)
		if err != nil {
			continue // it needs files beside it, or is no agent
		}
		d, _ := draft.Parse(string(data))
		var renames []Rename
		collector := finder{def, func(ref reference) string {
			if ref.defines {
				renames = append(renames, Rename{ref.kind, ref.name, "renamed", []string{ref.part}})
			}
			return ref.name
		}}
		d.Walk(draft.ShapeOf(def.Kind), func(place draft.Place) { collector.rewrite(place) })
		for _, r := range renames {
			result, err := r.Apply(string(data))
			if err == nil {
				_, err = agentfile.Parse(file, []byte(result.Source), nil)
			}
			renamed++
			if err != nil {
				t.Errorf("%s: %+v: %v", file, r, err)
			}
		}
	}
	if renamed < 10 {
		t.Errorf("only %d names were found", renamed)
	}
}

func TestCasesFollowOnlyTheirOwnIntentsSlot(t *testing.T) {
	all, err := cases.FromRows([]cases.Row{
		{"message": "pay", "expected_intent": "pay"},
		{"message": "ten", "reset_context": "no", "expected_slots": "amount=10; account=1"},
		{"message": "lend me ten", "expected_intent": "borrow", "expected_slots": "amount=10"},
	})
	if err != nil {
		t.Fatal(err)
	}
	result, err := Rename{Variable, "amount", "sum", []string{"intents.pay"}}.Apply(written(energy, "", ""))
	if err != nil {
		t.Fatal(err)
	}
	changed := result.Done.Cases(all)
	if got := fmt.Sprint(changed, all[1].Slots, all[2].Slots); got != "1 map[account:1 sum:10] map[amount:10]" {
		t.Errorf("got %s", got)
	}
}

func TestMocksAndProhibitionsFollow(t *testing.T) {
	marked := cases.Row{
		"message": "pay", "expected_intent": "‹pay›", "expected_action": "‹charge›", "expected_inputs": "‹amount›=10", "forbidden_action": "lookup; ‹charge›",
		"mocks": `‹charge›: {when: ‹amount› > 5, result: {‹balance›: "${‹amount›}"}}`,
	}
	row := func(from, to string) cases.Row {
		cells := cases.Row{}
		for column, cell := range marked {
			cells[column] = written(cell, from, to)
		}
		return cells
	}
	for _, r := range []Rename{
		{Intent, "pay", "x", nil}, {Action, "charge", "x", nil},
		{Variable, "amount", "x", []string{"intents.pay"}}, {Variable, "balance", "x", []string{"actions.charge"}},
	} {
		all, err := cases.FromRows([]cases.Row{row("", "")})
		result, applyErr := r.Apply(written(energy, "", ""))
		if err != nil || applyErr != nil {
			t.Fatal(err, applyErr)
		}
		result.Done.Cases(all)
		if got, want := all[0].Row(), row(r.From, r.To); !maps.Equal(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func TestScenariosFollow(t *testing.T) {
	const marked = `mocks:
  ‹charge›: {result: {‹balance›: 5}} # never real
scenarios:
  - goal: charge the amount
    facts: {amount: ten}
    mocks: {‹charge›: {when: ‹amount› > 5, fail: true}}
    expect:
      - {action: ‹charge›, inputs: {‹amount›: "10"}}
      - not_called: [lookup, ‹charge›]
`
	parts := []string{"intents.pay", "actions.charge"}
	for _, r := range []Rename{{Action, "charge", "x", nil}, {Variable, "amount", "x", parts}, {Variable, "balance", "x", parts}} {
		if got, changed := r.Scenarios(written(marked, "", "")); !changed || got != written(marked, r.From, r.To) {
			t.Errorf("%s: got\n%s", r.From, got)
		}
	}
}

func BenchmarkApply(b *testing.B) {
	for _, intents := range []int{10, 1000} {
		var source strings.Builder
		source.WriteString("id: big\nintents:\n")
		for i := range intents {
			fmt.Fprintf(&source, "  intent_%d:\n    utterances:\n%s    slots: {day: {entity: date, prompt: When}}\n    response: On ${day}.\n",
				i, strings.Repeat("      - come on [Monday](day)\n", 20))
		}
		b.Run(fmt.Sprint(intents), func(b *testing.B) {
			for b.Loop() {
				if _, err := (Rename{Variable, "day", "night", []string{"intents.intent_1"}}).Apply(source.String()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestANameInCodeIsReportedInAnyAlphabet(t *testing.T) {
	const agent = `
id: helper
kind: autonomous
tools:
  add:
    description: Adds.
    inputs: {properties: {NAME: {type: number}}}
    code: |
      def run(inputs, context): return inputs["WORD"]
`
	for _, c := range []struct {
		name, word string
		inCode     bool
	}{{"sum", "sum", true}, {"сумма", "сумма", true}, {"gr", "größe", false}} {
		source := strings.NewReplacer("NAME", c.name, "WORD", c.word).Replace(agent)
		got, err := Rename{Variable, c.name, "total", []string{"tools.add"}}.Apply(source)
		if err != nil || got.InCode != c.inCode {
			t.Errorf("%s in %s: got %v and %v", c.name, c.word, got.InCode, err)
		}
	}
}
