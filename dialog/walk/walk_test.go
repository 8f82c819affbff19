package walk

import (
	"fmt"
	"strings"
	"testing"

	"trunkline/dialog"
	"trunkline/dialog/action"
	"trunkline/dialog/agentfile"
)

func build(t testing.TB, source string) *dialog.Agent {
	t.Helper()
	def, err := agentfile.Parse("a.yaml", []byte("id: a\n"+strings.ReplaceAll(source, "\t", " ")), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	return agent
}

// problems returns what a walk says of the branches that have a status.
func problems(t *testing.T, source string, hints Hints, statuses ...Status) string {
	t.Helper()
	branches, err := Run(t.Context(), build(t, source), hints)
	if err != nil {
		t.Fatal(err)
	}
	var text strings.Builder
	for _, b := range branches {
		for _, status := range statuses {
			if b.Status == status {
				fmt.Fprintf(&text, "%s, %s: %s\n", b.Path, b.Way, b.Problem)
			}
		}
	}
	return text.String()
}

// intent returns an agent with one intent, and with what goes beside it.
func intent(keys, beside string) string {
	return "intents: {go: {utterances: [start my request], " + keys + "}}\n" + beside
}

func server(picks string) string {
	return "actions: {ask_server: {url: 'https://crm.example/', pick: {" + picks + "}}}\n"
}

func TestEveryBranchOfASoundAgentCompletes(t *testing.T) {
	for name, source := range map[string]string{
		"a narrow range": intent(`slots: {n: {entity: number, prompt: "N?", valid: n > 41 and n < 42}}, response: Ok.`, ""),
		"a limit from a server": intent(`slots: {sum: {entity: big, prompt: "Sum?", valid: sum <= limit}}, steps: [{do: ask_server}, {ask: sum}, {say: Ok.}]`,
			server("limit: limit")+`entities: {big: {type: money, min: "9000"}}`),
		"two dates": intent(`slots: {from: {entity: date, prompt: "From?", valid: from > date}, to: {entity: date, prompt: "To?", valid: to > from}}, response: Ok.`, ""),
		"fields and lists": intent(`steps: [{do: ask_server}, {if: 'order.items[0].price > 50 and order.state == "paid"', then: {say: A.}, else: {say: B.}},
			{if: 'len(tags) > 2', then: {say: C.}}, {if: '"vip" in tags', then: {say: D.}}]`, server("order: order, tags: tags")),
		"statuses": intent(`steps: [{do: ask_server, on_failure: [{if: http_status == 404, then: {say: None.}, else: {exit: handover}}]}, {say: Ok.}]`, server("")),
		"hours and channels": intent(`steps: [{if: 'weekday == "Sunday" or time >= "18:00"', then: [{say: Closed.}, stop]},
			{if: 'channel == "sms" and context.tier == "gold"', then: {say: Gold.}}, {say: Ok.}]`, ""),
		"a pattern": intent(`slots: {ref: {entity: ref, prompt: "Which?", confirm: true}}, response: Ok.`, `entities: {ref: {pattern: 'ORD-\d{4,6}(-[A-F]+)?'}}`),
		"a canned PIN": intent(`slots: {pin: {entity: pin, prompt: "PIN?", listen: {secure: true}}}, steps: [{ask: pin}, {do: check}, {if: not ok, then: {again: pin}}, {say: Ok.}]`,
			`entities: {pin: {type: digits, length: 4}}`+"\n"+`actions: {check: {canned: [{when: pin == "0917", result: {ok: true}}, {result: {ok: false}}]}}`),
		"a product": intent(`slots: {n: {entity: number, prompt: "N?"}}, steps: [{ask: n}, {do: ask_server}, {set: {total: n * price}},
			{if: total > 500, then: {confirm: "Sure?"}}, {say: Ok.}]`, server("price: price")),
		"a conditional slot": intent(`slots: {size: {entity: size, prompt: "Size?"}, more: {entity: yes_no, prompt: "Extra?", when: size == "large"}},
			response: Ok., exit: [{when: more == "yes", to: handover}, end]`, "entities: {size: {values: [small, large]}}"),
		"an optional member": intent(`slots: {at: {entity: time, among: times, required: false, prompt: "I have ${times}. Which?"}},
			steps: [{do: ask_server}, {ask: at}, {if: at == "", then: [{say: No.}, stop]}, {say: Ok.}]`, server("times: times")),
		"a slot that is never asked for": `entities: {size: {values: [small, large]}}
intents: {go: {utterances: ["price of a [small](size) one"], slots: {size: {entity: size, required: false}}, steps: [{if: size == "large", then: {say: A.}, else: {say: B.}}]}}`,
		"a text message": intent(`steps: [{text: Here it is., on_failure: {say: Sorry.}}, {say: Sent.}]`, ""),
		"a shared flow":  intent("response: Ok.", `flows: {who: {shared: true, slots: {who: {entity: name, prompt: "Who?"}}}}`),
		"a start flow":   intent("response: Ok.", "start: hello\n"+`flows: {hello: {slots: {known: {entity: yes_no, prompt: "Customer?"}}, steps: [{ask: known}, {if: known == "no", then: {exit: handover}}]}}`),
		"earlier intents": `intents:
  first: {utterances: [alpha], steps: [{set: {plan: '"gold"'}}, {say: One.}], exit_contexts: [one]}
  second: {utterances: [bravo], entry_contexts: [one], response: Two., exit_contexts: [two]}
  third: {utterances: [charlie], entry_contexts: [two], response: Three.}
  other: {utterances: [delta], steps: [{if: plan == "gold", then: {say: A.}, else: {say: B.}}]}`,
		"every entity": intent(`slots: {a: {entity: ordinal, prompt: "?"}, b: {entity: code, prompt: "?"}, c: {entity: duration, prompt: "?"}, d: {entity: phone, prompt: "?"},
			e: {entity: email, prompt: "?"}, f: {entity: date_range, prompt: "?"}, g: {entity: time_range, prompt: "?"}, h: {entity: address, prompt: "?"},
			i: {entity: card_number, prompt: "?"}, j: {entity: card_expiry, prompt: "?"}, k: {entity: text, prompt: "?"}, l: {entity: born, prompt: "?"}}, confirm: "Sure?", response: Ok.`,
			"entities: {born: {type: date, prefer: past, needs_year: true, max: 2000-01-01}}"),
		"one try": intent(`slots: {n: {entity: number, prompt: "N?", retries: 0}}, steps: [{ask: n}, {if: n > 3, then: {again: n}}, {say: Ok.}]`, ""),
		"a list from another intent": `intents:
  find: {utterances: [alpha], steps: [{set: {sizes: '["small", "large"]'}}, {say: Found.}]}
  pick: {utterances: [bravo], slots: {size: {entity: text, among: sizes, prompt: "Which?"}}, response: Ok.}`,
		"many choices in a row": manyChoices(12),
	} {
		if got := problems(t, source, Hints{}, Fails, Unchecked, Unreached); got != "" {
			t.Errorf("%s:\n%s", name, got)
		}
	}
}

func manyChoices(n int) string {
	var slots, steps string
	for i := range n {
		slots += fmt.Sprintf(`s%d: {entity: number, prompt: "Number?"}, `, i)
		steps += fmt.Sprintf(`{ask: s%d}, {if: s%[1]d > 5, then: {say: Big.}}, `, i)
	}
	return intent("slots: {"+slots+"}, steps: ["+steps+"{say: Ok.}]", "")
}

func TestABranchThatCannotCompleteFailsWithItsCause(t *testing.T) {
	const number = `slots: {n: {entity: number, prompt: "N?"}, m: {entity: number, prompt: "M?", valid: m > 10 and m < 5}}, `
	for want, source := range map[string]string{
		"intents.go.steps[1].if, when n > 3: intents.go.slots.m: no answer satisfies m > 10 and m < 5": intent(number+`steps: [{ask: n}, {if: n > 3, then: {ask: m}}, {say: Ok.}]`, ""),
		"intents.go.slots.n: no answer satisfies n > 50":                                               intent(`slots: {n: {entity: few, prompt: "N?", valid: n > 50}}, response: Ok.`, `entities: {few: {type: number, max: "20"}}`),
		"when ask_server succeeds: intents.go.slots.m":                                                 intent(number+`steps: [{ask: n}, {do: ask_server, on_failure: {say: Sorry.}}, {ask: m}, {say: Ok.}]`, server("")),
		"every answer leads back to asking for pin": intent(`slots: {pin: {entity: digits, prompt: "PIN?"}},
			steps: [{ask: pin}, {do: check, on_failure: {exit: handover}}, {if: not ok, then: {again: pin}}, {say: Ok.}]`, `actions: {check: {canned: {result: {ok: false}}}}`),
		`every answer leads back to asking for size`: intent(`slots: {size: {entity: size, prompt: "Size?"}}, steps: [{ask: size}, {if: size != "Large", then: {again: size}}, {say: Ok.}]`,
			"entities: {size: {values: [small, large]}}"),
		"every answer leads back to asking for at": intent(`slots: {at: {entity: time, among: times, prompt: "When?"}},
			steps: [{do: ask_server}, {ask: at}, {if: at != "never", then: {again: at}}, {say: Ok.}]`, server("times: times")),
		"the list times is empty":                               intent(`slots: {at: {entity: time, among: times, prompt: "When?"}}, steps: [{do: free}, {ask: at}, {say: Ok.}]`, `actions: {free: {canned: {result: {times: []}}}}`),
		"the action book fails, and the step has no on_failure": intent(`action: book, response: Ok.`, `actions: {book: {canned: {fail: true}}}`),
		"intents.go.steps[1].if: its variables do not hold":     intent(`slots: {pin: {entity: digits, prompt: "PIN?"}}, steps: [{ask: pin}, {if: pin > 5, then: {say: A.}}, {say: Ok.}]`, ""),
		"intents.go.steps[1].then[0].set.x: its variables":      intent(`slots: {day: {entity: date, prompt: "Day?"}}, steps: [{ask: day}, {if: day > date, then: {set: {x: day - 1}}}, {say: Ok.}]`, ""),
		"flows.checked: it always stops before its end": intent(`needs: checked, response: Ok.`,
			`flows: {checked: {slots: {age: {entity: number, prompt: "Age?"}}, steps: [{ask: age}, {if: age < 18 or age >= 18, then: [{say: No.}, stop]}]}}`),
		"intents.go, from its start: intents.go.slots.m": intent(number+`steps: [{ask: n}, {if: n > 3, then: {again: n}}, {ask: m}, {say: Ok.}]`, ""),
	} {
		if got := problems(t, source, Hints{}, Fails); !strings.Contains(got, want) {
			t.Errorf("want %s, got:\n%s\nunchecked:\n%s", want, got, problems(t, source, Hints{}, Unchecked))
		}
	}
}

func TestWhatOtherValuesMightCompleteIsUncheckedUntilAHintGivesThem(t *testing.T) {
	mocks, err := action.ParseMocks(`ask_server: {result: {items: [{price: 2}]}}`)
	if err != nil {
		t.Fatal(err)
	}
	for _, source := range []string{
		intent(`slots: {n: {entity: number, prompt: "N?", valid: n * n == 1369}}, response: Ok.`, ""),
		intent(`slots: {ref: {entity: code, prompt: "Which?", valid: 'ref matches "^ZX[0-9]{3}Q$"'}}, response: Ok.`, ""),
		intent(`steps: [{do: ask_server}, {set: {total: "items[len(items) - 1].price + 1"}}, {say: Ok.}]`, server("items: items")),
	} {
		if problems(t, source, Hints{}, Fails) != "" || problems(t, source, Hints{}, Unchecked) == "" {
			t.Errorf("%s:\n%s", source, problems(t, source, Hints{}, Fails, Completes))
		}
		if got := problems(t, source, Hints{Mocks: []action.Mocks{mocks}, Answers: []string{"37", "ZX123Q"}}, Fails, Unchecked, Unreached); got != "" {
			t.Errorf("with hints: %s", got)
		}
	}
}

func BenchmarkWalk(b *testing.B) {
	for _, n := range []int{5, 50} {
		b.Run(fmt.Sprint(n, " questions"), func(b *testing.B) {
			agent := build(b, manyChoices(n))
			for b.Loop() {
				if _, err := Run(b.Context(), agent, Hints{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
