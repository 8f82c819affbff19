package voice

import (
	"trunkline/dialog"
	"trunkline/stt"
)

// recognitionOf returns what a recogniser is told of the answer that an agent is waiting for.
// A question such as "Anything else?" is no confirmation, and is often answered with a request.
func recognitionOf(expect dialog.Expect) stt.Expect {
	return stt.Expect{
		Digits:       expect.Digits,
		YesNo:        expect.YesNo && (expect.Consent || expect.Pending),
		Answer:       expect.Pending,
		Phrases:      expect.Phrases,
		Alternatives: expect.Alternatives,
	}
}
