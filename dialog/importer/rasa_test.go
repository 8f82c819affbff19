package importer

import (
	"strings"
	"testing"
)

const rasaDiner = `
== config.yml
language: en
== domain.yml
version: "3.1"
intents: [greet, {book: {use_entities: []}}]
slots:
  dish: {type: text, mappings: [{type: from_entity, entity: dish}]}
  guests: {type: float, mappings: [{type: from_entity, entity: number}]}
  outside:
    type: bool
    mappings:
      - {type: from_intent, intent: affirm, value: true, conditions: [{active_loop: table_form}]}
      - {type: from_intent, intent: deny, value: false, conditions: [{active_loop: table_form}]}
  code: {type: text, mappings: [{type: from_entity, entity: code}]}
forms:
  table_form: {required_slots: [dish, guests, outside]}
responses:
  utter_greet: [{text: "Hello. Hungry?", buttons: [{title: Very, payload: '/book{{"dish": "pizza"}}'}]}]
  utter_ask_dish: [{text: "Which dish?"}]
  utter_ask_table_form_guests: [{text: "How many?"}]
  utter_ask_outside: [{text: "Outside?", buttons: [{title: Gladly, payload: /affirm}]}]
  utter_booked: [{text: "{dish} for {guests}."}]
  utter_coat: [{text: Bring a coat., condition: [{type: slot, name: outside, value: true}]}]
  utter_crowd: [{text: Inside is loud.}]
  utter_sorry: [{text: Sorry to hear that.}]
  utter_menu: [{text: Here is the menu.}]
  utter_recap: [{text: "You chose {dish}."}]
  utter_voucher: [{text: "Voucher {code}."}]
  utter_go_on: [{text: "Go on?"}]
  utter_lost: [{text: Eh?}]
  utter_faq/hours: [{text: Until ten.}]
  utter_faq/parking: [{text: At the back.}]
  utter_spare: [{text: Never said.}]
== data/nlu.yml
nlu:
  - {intent: greet, examples: "- hello\n- good morning"}
  - {intent: affirm, examples: "- indeed\n- yes"}
  - {intent: deny, examples: "- no\n- not really"}
  - {intent: stop, examples: "- never mind"}
  - {intent: recap, examples: [{text: what did I choose}]}
  - {intent: voucher, examples: "- my voucher is [V12](code)"}
  - {intent: faq/hours, examples: "- when do you close"}
  - {intent: faq/parking, examples: "- where can I park"}
  - intent: book
    examples: |
      - book a table
      - a table for [pasta](dish)
      - reserve for [chips]{"entity": "dish", "value": "fries"} in [Leeds](town)
  - {synonym: pasta, examples: "- spaghetti"}
  - {lookup: dish, examples: "- pizza"}
  - {lookup: wine, examples: "- merlot"}
  - {regex: code, examples: '- V\d+'}
== data/rules.yml
rules:
  - {rule: book, steps: [{intent: book}, {action: table_form}, {active_loop: table_form}]}
  - rule: submit
    condition: [{active_loop: table_form}]
    steps: [{action: table_form}, {active_loop: null}, {slot_was_set: [{requested_slot: null}]}, {action: action_reserve}, {action: utter_booked}, {action: utter_coat}]
  - {rule: faq, steps: [{intent: faq}, {action: utter_faq}]}
  - {rule: recap, condition: [{slot_was_set: [dish]}], steps: [{intent: recap}, {action: utter_recap}]}
  - {rule: voucher, steps: [{intent: voucher}, {action: utter_voucher}]}
  - {rule: ping, steps: [{intent: ping}, {action: utter_menu}]}
  - {rule: lost, steps: [{intent: nlu_fallback}, {action: utter_lost}]}
== data/stories.yml
stories:
  - {story: hello, steps: [{intent: greet}, {action: utter_greet}, {checkpoint: greeted}]}
  - {story: hungry, steps: [{checkpoint: greeted}, {intent: affirm}, {action: utter_menu}]}
  - {story: full, steps: [{intent: greet}, {action: utter_greet}, {intent: deny}, {action: utter_sorry}]}
  - {story: rival, steps: [{intent: greet}, {action: utter_crowd}]}
  - story: leave
    steps: [{intent: book}, {action: table_form}, {active_loop: table_form}, {intent: stop}, {action: utter_go_on}, {intent: deny}, {action: action_deactivate_loop}, {active_loop: null}]
== tests/test_stories.yml
stories: [{story: test, steps: [{intent: greet}, {action: utter_spare}]}]`

func TestRasa(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, rasaDiner))
	talk(t, agent, `
> hello
< Hello. Hungry? (Very=a table for pizza)
> indeed
< Here is the menu.
> good morning
> not really
< Sorry to hear that.
@ ping
< Here is the menu.
> what did I choose
< Eh?
> a table for spaghetti
< How many?
> when do you close
< Until ten. Now, back to where we were. How many?
> four
< Outside? (Gladly=yes)
@ yes
< pasta for 4. Bring a coat.
> what did I choose
< You chose pasta.
> my voucher is V987
< Voucher V987.

> reserve for chips
> 2
> no
< fries for 2.

> book a table
> never mind
< All right, I've dropped that. What else can I help with?`)
	expectNotes(t, agent, "A webhook @ data/rules.yml:5", "does not list", "no examples @ rules[5]", "fills no slot", "different ways @ stories[3]", "ends a form early @ stories[4]",
		"uses this response @ utter_spare", `"nlu" @ nlu[11]`, "Nothing was taken @ test_stories.yml")
}

const rasaBank = `
== domain/pay.yml
slots: {amount: {type: float}, sure: {type: bool}, known: {type: bool, initial_value: false}}
responses:
  utter_hello: [{text: Bank here.}]
  utter_ask_amount: [{text: "How much?"}]
  utter_ask_sure: [{text: "Sure?"}]
  utter_less: [{text: Less.}]
  utter_sent: [{text: "Sent {amount}."}]
  utter_kept: [{text: Kept.}]
  utter_default: [{text: Not now.}]
== data/flows.yml
flows:
  pattern_session_start: {steps: [{action: utter_hello}]}
  sign_in: {description: log me in, steps: [{set_slots: [{known: true}]}, {action: utter_hello}]}
  pay:
    description: send some money
    if: slots.known
    steps:
      - id: ask
        collect: amount
        next: [{if: slots.amount > 100, then: [{action: utter_less, next: ask}]}, {else: check}]
      - id: check
        collect: sure
        next: [{if: slots.sure is not true, then: [{action: utter_kept, next: END}]}, {else: done}]
      - {id: done, action: utter_sent}`

func TestRasaFlows(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, rasaBank))
	talk(t, agent, `
< Bank here.
> send some money
< Not now.
> log me in
> send some money
> 500
< Less. How much?
> 50
> yes
< Sent 50.`)
	expectNotes(t, agent, "from its description")
}

const rasaPayments = `
== domain.yml
flows:
  pay:
    description: send some money
    steps: [{collect: amount}, {call: fee}, {collect: sure, ask_before_filling: true}, {action: utter_sent}]
  fee:
    description: what is the fee
    steps: [{action: utter_fee}]
slots: {amount: {type: float}, sure: {type: bool}}
responses:
  utter_ask_amount: [{text: "How much?"}]
  utter_ask_sure: [{text: "Sure?"}]
  utter_sent: [{text: "Sent {amount}."}]
  utter_fee: [{text: "No fee on {amount}."}]`

func TestAFlowOfRasaProAsksItsQuestionsEachTime(t *testing.T) {
	t.Parallel()
	talk(t, imported(t, filesOf(t, rasaPayments)), `
> send some money
> 20
< No fee on 20. Sure?
> yes
< Sent 20.
> send some money
< How much?
> 30
< No fee on 30. Sure?`)
}

func TestAPersistedSlotOfRasaProOutlastsItsFlow(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, strings.Replace(rasaPayments, "  pay:\n", "  pay:\n    persisted_slots: [amount]\n", 1)))
	talk(t, agent, `
> send some money
> 20
> yes
> what is the fee
< No fee on 20.`)
	expectNotes(t, agent, "from its description", "A slot was reset @ steps[2]")
}
