package importer

import (
	"strings"
	"testing"
)

const esBakery = `
== agent.json
{language: en, supportedLanguages: [es], defaultTimezone: Europe/London, webhook: {url: "https://example.com/hook", password: hunter2}}
== entities/cake.json
{id: "1", name: cake, isEnum: false, automatedExpansion: true}
== entities/cake_entries_en.json
[{value: lemon, synonyms: [lemon, citrus]}, {value: chocolate, synonyms: ["🍫"]}, {value: "@nut"}, {value: "@sys.number:n layers"}]
== entities/cake_entries_es.json
[{value: lemon, synonyms: [limón]}]
== entities/nut.json
{name: nut}
== entities/nut_entries_en.json
[{value: walnut}]
== entities/ref.json
{name: ref, isRegexp: true}
== entities/ref_entries_en.json
[{value: '^R\d{3}$'}]
== intents/Welcome.json
name: Welcome
events: [{name: WELCOME}]
responses: [{action: input.welcome, affectedContexts: [{name: Fresh, lifespan: 1}], messages: [{type: 0, lang: en, speech: "<speak>Bakery<break time='1s'/>here.</speak>"}]}]
== intents/Fallback.json
{name: Fallback, fallbackIntent: true, responses: [{messages: [{type: "0", lang: en, speech: ["Come again?"]}]}]}
== intents/order.cake.json
name: order.cake
priority: 500000
webhookUsed: true
responses:
  - action: bake
    affectedContexts: [{name: Order-followup, lifespan: 2}]
    parameters:
      - {name: cake-kind, dataType: "@cake", value: $cake-kind, required: true, prompts: [{lang: en, value: "Which cake?"}, {lang: es, value: "¿Qué tarta?"}]}
      - {name: date, dataType: "@sys.date", value: $date, required: true}
    messages:
      - {type: 0, lang: en, speech: "One $cake-kind for $date, at $5 or ${price}."}
      - {type: 2, lang: en, title: "Candles?", replies: ["Yes", "No"]}
      - {type: 0, lang: es, speech: "Una de $cake-kind."}
      - {type: 0, lang: en, platform: slack, speech: "On Slack"}
== intents/order.cake_usersays_en.json
- data: [{text: "I want a "}, {text: "carrot ", alias: cake-kind, meta: "@cake"}, {text: "cake for "}, {text: Friday, alias: date}]
- data: [{text: "order a cake"}]
- {isTemplate: true, data: [{text: "bake me a @cake:cake-kind cake"}]}
== intents/order.cake_usersays_es.json
[{data: [{text: "quiero pedir una tarta"}]}]
== intents/order.cake - yes.json
name: order.cake - yes
contexts: [order-FOLLOWUP]
endInteraction: true
responses: [{messages: [{type: 0, speech: "Candles on the #order-followup.cake-kind for #Order-followup.date."}]}]
== intents/order.cake - yes_usersays_en.json
[{data: [{text: "yes"}]}, {data: [{text: "yes please"}]}]
== intents/order.cake - day.json
name: order.cake - day
contexts: [order-followup]
responses:
  - parameters: [{name: date, dataType: "@sys.date", value: $date, required: true, prompts: [{lang: en, value: "Which day instead?"}]}]
    messages: [{type: 0, speech: "Moved to $date."}]
== intents/order.cake - day_usersays_en.json
[{data: [{text: "change the day"}]}]
== intents/track.json
name: track
responses: [{parameters: [{name: ref, dataType: "@ref", value: $ref, isList: true}], messages: [{type: 0, speech: []}]}]
== intents/track_usersays_en.json
[{data: [{text: "where is parcel "}, {text: R123, alias: ref}]}]
== intents/vip.json
{name: vip, contexts: [vip], novelty: {colour: red}, responses: [{messages: [{type: 4, payload: {show: 3}}, {type: 3, imageUrl: "cake.png"}]}]}
== intents/vip_usersays_en.json
[{data: [{text: "my perks"}]}]
== intents/old.json
{name: old, priority: -1}
== functions/index.js
code`

func TestDialogflowES(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, esBakery))
	talk(t, agent, `
< Bakery here.
> I want a citrus cake for Friday
< One lemon for March 5, at $5 or ${price}. Candles? (Yes) (No)
@ Yes
< Candles on the lemon for March 5. [end]

> order a cake
< Which cake?
> walnut
< Date?
> tomorrow
> change the day
< Which day instead?
> Monday
< Moved to March 8.

> yes please
< Come again?
> where is parcel R456
< All right, R456.

> quiero pedir una tarta
< ¿Qué tarta?`)
	expectNotes(t, agent,
		"no letter or digit @ entities/cake.json", "does not list", "made of other entities @ cake_entries_en.json", "SSML @ Welcome.json",
		"A webhook @ order.cake.json", "no prompt @ parameters[1]", "for a platform @ messages[3]", "list of values @ track.json", "no words of its own @ track.json",
		"only code set @ vip.json", "custom payload", "does not allow it @ vip.json", "switched off @ old.json",
		`"webhook" @ agent.json`, `"novelty" @ intents/vip.json:6: novelty`, "Nothing was taken @ functions/index.js")
	for _, note := range agent.Notes {
		if strings.Contains(note.Problem+note.Advice+strings.Join(note.Places, "")+agent.Source, "hunter2") {
			t.Error("the webhook's password was copied")
		}
	}
}

const cxHotel = `
== agent.json
{displayName: Hôtel Bleu, defaultLanguageCode: en, timeZone: Mars/Olympus, startFlow: Main}
== entityTypes/room/room.json
{displayName: room, kind: KIND_MAP}
== entityTypes/room/entities/en.json
entities: [{value: single, synonyms: [single], languageCode: en}, {value: suite, synonyms: [penthouse]}]
== intents/book/book.json
{displayName: book, parameters: [{id: Room, entityType: "@room"}]}
== intents/book/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "book a room"}]}, {parts: [{text: "book a "}, {text: single, parameterId: Room}]}]
== intents/best/best.json
displayName: best
== intents/best/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "give me your finest"}]}]
== intents/yes/yes.json
displayName: "yes"
== intents/yes/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "yes"}]}]
== intents/no/no.json
displayName: "no"
== intents/no/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "no"}]}]
== intents/hours/hours.json
displayName: hours
== intents/hours/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "when is breakfast"}]}]
== intents/spare/spare.json
displayName: spare
== intents/spare/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "unused"}]}]
== flows/Main/Main.json
displayName: Main
transitionRouteGroups: [faq]
transitionRoutes:
  - {intent: Default Welcome Intent, triggerFulfillment: {messages: [{text: {text: [Welcome.]}}]}, targetPage: Menu}
  - {intent: book, targetFlow: Booking}
  - {intent: best, triggerFulfillment: {setParameterActions: [{parameter: room, value: suite}]}, targetFlow: Booking}
eventHandlers: [{event: sys.no-match-default, triggerFulfillment: {messages: [{text: {text: ["Pardon?"]}}]}}]
== flows/Main/transitionRouteGroups/faq.json
{displayName: faq, transitionRoutes: [{intent: hours, triggerFulfillment: {messages: [{text: {text: [At seven.]}}]}}]}
== flows/Main/pages/Menu.json
displayName: Menu
entryFulfillment: {messages: [{text: {text: ["What now?"]}}, {payload: {richContent: [[{type: chips, options: [{text: book a room}]}]]}}]}
== flows/Main/pages/Ping.json
{displayName: Ping, transitionRoutes: [{condition: "true", targetPage: Pong}]}
== flows/Main/pages/Pong.json
{displayName: Pong, transitionRoutes: [{condition: "$sys.func.RAND() < 0.5", targetPage: Menu}, {condition: "true", targetPage: Ping}]}
== flows/Booking/Booking.json
displayName: Booking
transitionRoutes: [{intent: book, targetPage: "Stay "}, {condition: "true", targetPage: "Stay "}]
== flows/Booking/pages/Stay .json
displayName: "Stay "
form:
  parameters:
    - {displayName: room, entityType: "@room", required: true, fillBehavior: {initialPromptFulfillment: {messages: [{text: {text: ["Which room?"]}}]}}}
    - displayName: nights
      entityType: "@sys.number"
      required: true
      fillBehavior:
        initialPromptFulfillment: {messages: [{text: {text: ["How many nights?"]}}]}
        repromptEventHandlers: [{event: sys.no-match-1, triggerFulfillment: {messages: [{text: {text: ["A number, please?"]}}]}}]
transitionRoutes:
  - condition: $page.params.status = "FINAL" AND $session.params.nights > 9
    triggerFulfillment: {messages: [{text: {text: [That needs a manager.]}}, {liveAgentHandoff: {}}]}
  - {condition: $page.params.status = FINAL, targetPage: Check}
== flows/Booking/pages/Check.json
displayName: Check
entryFulfillment:
  messages: [{text: {text: ["$session.params.nights nights in a $session.params.Room?"]}}]
transitionRoutes:
  - intent: "yes"
    triggerFulfillment:
      webhook: hotel
      tag: reserve
      conditionalCases:
        - cases:
            - {condition: $session.params.room = "suite", caseContent: [{message: {text: {text: [Splendid.]}}}]}
            - {caseContent: [{message: {text: {text: ["Booked as $session.params.code."]}}}]}
    targetPage: End Session
  - {intent: "no", triggerFulfillment: {setParameterActions: [{parameter: room, value: null}, {parameter: nights}]}, targetPage: "Stay "}`

func TestDialogflowCX(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, cxHotel))
	if agent.ID != "hotel-bleu" || agent.Product != "Dialogflow CX" {
		t.Errorf("it is %s from %s", agent.ID, agent.Product)
	}
	talk(t, agent, `
< Welcome. What now? (book a room)
> yes
< Pardon?
> book a single
< How many nights?
> purple
< A number, please?
> two
< 2 nights in a single?
> when is breakfast
< At seven.
> no
< Which room?
> the penthouse
> three
< 3 nights in a suite?
> yes
< Splendid. [end]

> give me your finest
< How many nights?
> two
> no
< Which room?`)
	expectNotes(t, agent, "does not allow it @ timeZone", "A webhook @ Check.json", "sets code", "No route uses @ spare.json",
		"Nothing leads @ Ping.json", "led back to themselves", "A condition or a value @ Pong.json")
}

func TestNegativeNumbersFieldsAndMixedLogicOfCX(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, `
== agent.json
{displayName: Bank, defaultLanguageCode: en, startFlow: Main}
== intents/balance/balance.json
displayName: balance
== intents/balance/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "what is my balance"}]}]
== flows/Main/Main.json
displayName: Main
transitionRoutes:
- intent: balance
  targetPage: Tell
  triggerFulfillment: {setParameterActions: [{parameter: left, value: -1}, {parameter: user, value: Ann}]}
== flows/Main/pages/Tell.json
displayName: Tell
transitionRoutes:
- condition: $session.params.left < 0 AND $session.params.left > -5 OR $session.params.left > 9
  triggerFulfillment: {messages: [{text: {text: ["You are overdrawn, $session.params.user.first_name."]}, languageCode: en}]}`))
	talk(t, agent, `
> what is my balance
< You are overdrawn, Ann.`)
	expectNotes(t, agent, "one field of it @ Tell.json", "both AND and OR @ Tell.json")
}

func TestCXComparesNumbersWithQuotedOnes(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, `
== agent.json
{displayName: Inn, defaultLanguageCode: en, startFlow: Main}
== intents/book/book.json
displayName: book
== intents/book/trainingPhrases/en.json
trainingPhrases: [{parts: [{text: "book a room"}]}]
== flows/Main/Main.json
displayName: Main
transitionRoutes: [{intent: book, targetPage: Stay, triggerFulfillment: {setParameterActions: [{parameter: member, value: true}]}}]
== flows/Main/pages/Stay.json
displayName: Stay
form:
  parameters:
    - {displayName: nights, entityType: "@sys.number", required: true, fillBehavior: {initialPromptFulfillment: {messages: [{text: {text: ["Nights?"]}}]}}}
    - {displayName: floor, entityType: "@sys.any", required: true, fillBehavior: {initialPromptFulfillment: {messages: [{text: {text: ["Floor?"]}}]}}}
transitionRoutes:
- condition: $session.params.nights != "2" OR $session.params.nights > "2"
  triggerFulfillment: {messages: [{text: {text: [Wrong.]}}]}
- condition: ("2" = $session.params.nights) AND $session.params.floor = 3 AND $session.params.member = "true"
  triggerFulfillment: {messages: [{text: {text: [Right.]}}]}`))
	talk(t, agent, `
> book a room
< Nights?
> two
< Floor?
> 3
< Right.`)
}
