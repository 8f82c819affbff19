package scripted_test

import (
	"testing"

	"trunkline/dialog"
)

const lookUps = `
language: en-GB
entities:
  account: {type: digits, length: 8}
  birth: {type: date, prefer: past, needs_year: true}
  postcode: {type: code, pattern: '[A-Z]{1,2}\d[A-Z\d]?\d[A-Z]{2}'}
intents:
  balance: {utterances: [balance], slots: {account: {entity: account, prompt: "Account?"}}, response: Done.}
  verify: {utterances: [verify me], slots: {born: {entity: birth, prompt: "Born?"}}, response: Done.}
  deliver: {utterances: [deliver it], slots: {to: {entity: postcode, prompt: "Postcode?"}}, response: Done.}
`

func TestAValueSaidInPiecesIsPutTogether(t *testing.T) {
	talk(t, build(t, lookUps), dialog.Voice, `
		> balance
		> it's 1234
		< And the rest?
		> five six
		< And the rest?
		> hold on
		> 78
		= balance account=12345678

		> balance
		> 1234
		> 8765 4321
		= balance account=87654321

		> balance
		> 1234567
		> 89
		< Sorry, I need 8 digits. Account?
		> 1234
		> no sorry 4321
		< Sorry, I need 8 digits. Account?

		> verify me
		> the fifth of March
		> nineteen eighty
		= verify born=1980-03-05`)
	talk(t, build(t, lookUps), dialog.Web, `
		> balance
		> 1234
		< And the rest?
		> 5678
		= balance account=12345678

		> balance
		> 1234
		> 567890
		< Sorry, I need 8 digits. Account?`)
}

func TestAMendedCodeIsAskedAbout(t *testing.T) {
	talk(t, build(t, lookUps), dialog.Voice, `
		> deliver it
		> m 1 4 9 said t
		= deliver
		> yes
		= deliver to=M149ZT

		> deliver it
		> m 1 4 9 said t
		> no
		< Postcode?`)
}

func TestALengthOfTimeGivesBothTheDayAndTheTime(t *testing.T) {
	talk(t, build(t, `
intents:
  table:
    utterances: [book a table]
    slots: {day: {entity: date, prompt: "Day?"}, at: {entity: time, prompt: "Time?"}}
    response: Done.`), dialog.Web, `
		> book a table in half an hour
		= table at=10:30 day=2027-03-03`)
}
