package importer

import "testing"

const lexFlorist = `
== Florist_Export.json
metadata: {importType: LEX}
resource:
  name: Florist
  locale: en-GB
  clarificationPrompt: {messages: [{contentType: PlainText, content: "Say again?"}]}
  slotTypes: [{name: Flower, valueSelectionStrategy: TOP_RESOLUTION, enumerationValues: [{value: roses, synonyms: [red ones]}, {value: tulips}]},
    {name: Member, slotTypeConfigurations: [{regexConfiguration: {pattern: "[A-Za-z0-9]{2,12}"}}]}]
  intents:
    - name: OrderFlowers
      sampleUtterances: ["order flowers", "send {Flower} on {Day}"]
      slots:
        - {name: Day, slotType: AMAZON.DATE, slotConstraint: Required, priority: 2, valueElicitationPrompt: {messages: [{content: "When for the {Flower}?"}]}}
        - name: Flower
          slotType: Flower
          slotConstraint: Required
          priority: 1
          valueElicitationPrompt:
            maxAttempts: 2
            messages: [{content: "Which?"}]
            responseCard: '{"version": 1, "genericAttachments": [{"buttons": [{"text": "Roses", "value": "roses"}], "glow": true}]}'
        - {name: Town, slotType: AMAZON.GB_CITY, slotConstraint: Optional, priority: 3}
      confirmationPrompt: {messages: [{content: "{Flower} on {Day}?"}]}
      rejectionStatement: {messages: [{content: Never mind.}]}
      fulfillmentActivity: {type: CodeHook, codeHook: {uri: "arn:aws:lambda:x"}}
      conclusionStatement: {messages: [{content: Thanks., groupNumber: 2}, {content: Ordered., groupNumber: 1}]}
    - name: Points
      sampleUtterances: [check my points]
      slots: [{name: Member, slotType: Member, slotConstraint: Required, valueElicitationPrompt: {messages: [{content: "Your number?"}]}}]
      conclusionStatement: {messages: [{content: "{Member} has none."}]}
    - {name: Stop, parentIntentSignature: AMAZON.StopIntent}`

func TestLexV1(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, lexFlorist))
	talk(t, agent, `
> order flowers
< Which? (Roses=roses)
> the red ones
< When for the roses?
> Friday
< roses on 5 March? (Yes) (No)
> yes
< Ordered. Thanks.
> check my points
< Your number?
> ab12
< AB12 has none.
> zebra crossing
< Say again?`)
	expectNotes(t, agent, "A webhook @ codeHook", "AMAZON.GB_CITY", "a no to a confirmation", "built-in intents @ intents[2]", `"glow" @ responseCard`)
}

const lexBank = `
== Manifest.json
metaData: {resourceType: BOT}
== Bank/Bot.json
{name: Bank, identifier: X1, version: DRAFT}
== Bank/BotLocales/de_DE/BotLocale.json
identifier: de_DE
== Bank/BotLocales/de_DE/Intents/Balance/Intent.json
name: Balance
sampleUtterances: [{utterance: wie ist mein Kontostand}]
intentClosingSetting: {closingResponse: {messageGroupsList: [{message: {plainTextMessage: {value: Alles gut.}}}]}}
== Bank/BotLocales/en_US/BotLocale.json
{identifier: en_US, nluConfidenceThreshold: 0.4}
== Bank/BotLocales/en_US/SlotTypes/Account/SlotType.json
name: Account
slotTypeValues: [{sampleValue: {value: checking}, synonyms: [{value: current}]}, {sampleValue: {value: savings}, synonyms: null}]
valueSelectionSetting: {resolutionStrategy: TOP_RESOLUTION}
== Bank/BotLocales/en_US/Intents/FallbackIntent/Intent.json
name: FallbackIntent
parentIntentSignature: AMAZON.FallbackIntent
intentClosingSetting: {isActive: true, closingResponse: {messageGroupsList: [{message: {plainTextMessage: {value: Not banking.}}}]}}
== Bank/BotLocales/en_US/Intents/Balance/Intent.json
name: Balance
sampleUtterances: [{utterance: "balance of my {account} account"}]
outputContexts: [{name: Checked, turnsToLive: 3}]
intentClosingSetting: {closingResponse: {messageGroupsList: [{message: {plainTextMessage: {value: "Your {account} is fine."}}}]}}
== Bank/BotLocales/en_US/Intents/Balance/Slots/account/Slot.json
{name: account, slotTypeName: Account, valueElicitationSetting: {slotConstraint: Optional}}
== Bank/BotLocales/en_US/Intents/Pay/Intent.json
name: Pay
sampleUtterances: [{utterance: make a payment}]
inputContexts: [{name: Checked}]
slotPriorities: [{slotName: source, priority: 1}, {slotName: amount, priority: 2}]
initialResponseSetting:
  nextStep: {dialogAction: {type: InvokeDialogCodeHook}}
  codeHook:
    isActive: true
    enableCodeHookInvocation: true
    postCodeHookSpecification:
      successNextStep: {dialogAction: {type: ElicitSlot, slotToElicit: source}}
      failureNextStep: {dialogAction: {type: EndConversation}}
intentConfirmationSetting: {isActive: false, promptSpecification: {messageGroupsList: [{message: {plainTextMessage: {value: "Sure?"}}}]}}
fulfillmentCodeHook:
  enabled: true
  postFulfillmentStatusSpecification:
    successResponse: {messageGroupsList: [{message: {plainTextMessage: {value: "Paid {amount} from {source}, [size]."}}}], allowInterrupt: true}
    successNextStep: {dialogAction: {type: EndConversation}}
    failureResponse: {messageGroupsList: [{message: {plainTextMessage: {value: Declined.}}}]}
== Bank/BotLocales/en_US/Intents/Pay/Slots/source/Slot.json
name: source
slotTypeName: Account
valueElicitationSetting:
  slotConstraint: Required
  defaultValueSpecification: {defaultValueList: [{defaultValue: "#Checked.account"}]}
  promptSpecification: {messageGroupsList: [{message: {plainTextMessage: {value: "From where?"}}}]}
== Bank/BotLocales/en_US/Intents/Pay/Slots/amount/Slot.json
name: amount
slotTypeName: AMAZON.Number
valueElicitationSetting:
  slotConstraint: Required
  promptSpecification: {maxRetries: 3, messageGroupsList: [{message: {plainTextMessage: {value: "How much?"}}}]}
  slotCaptureSetting:
    captureNextStep: {dialogAction: {type: EvaluateConditional}}
    captureConditional:
      isActive: true
      conditionalBranches:
        - name: much
          condition: {expressionString: "fn.IS_SET({amount}) AND {amount} > 500"}
          response: {messageGroupsList: [{message: {plainTextMessage: {value: Too much.}}}]}
          nextStep: {dialogAction: {type: ElicitSlot, slotToElicit: amount}, intent: {slots: {amount: {value: {interpretedValue: ""}}}}}
      defaultBranch: {nextStep: {dialogAction: {type: FulfillIntent}, sessionAttributes: {size: small}}}`

func TestLexV2(t *testing.T) {
	t.Parallel()
	agent := imported(t, filesOf(t, lexBank))
	talk(t, agent, `
> zebra crossing
< Not banking.
> balance of my current account
< Your checking is fine.
> make a payment
< How much?
> 900
< Too much. How much?
> 40
< Paid 40 from checking, small.

> wie ist mein Kontostand
< Alles gut.`)
	expectNotes(t, agent, "A webhook @ Pay/Intent.json", `"nluConfidenceThreshold"`)
}
