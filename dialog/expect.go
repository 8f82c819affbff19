package dialog

import "time"

// Expect is what an agent is waiting for after a turn, and how a call listens for it.
type Expect struct {
	Digits bool `json:"digits,omitempty"`
	Length int  `json:"length,omitempty"` // keys that complete the answer; 0 if that is unknown
	YesNo  bool `json:"yes_no,omitempty"`
	// Consent says that a yes may run an action that changes something.
	Consent bool     `json:"consent,omitempty"`
	Phrases []string `json:"phrases,omitempty"` // values or choices that would answer
	// Alternatives says that a recogniser's other transcripts would help to read the answer.
	Alternatives bool `json:"alternatives,omitempty"`
	// Menu holds the keys that are each a whole request, so that no pause is needed after them.
	Menu string `json:"menu,omitempty"`
	// Pending says that the caller's request cannot be finished without the answer.
	Pending bool      `json:"pending,omitempty"`
	Listen  Listening `json:"listen"`
}

// Listening holds the settings in force for one prompt: the defaults, then the
// agent's listen block, then the prompt's.
type Listening struct {
	BargeIn    bool          `json:"barge_in"`
	KeyBargeIn bool          `json:"key_barge_in"`
	Voice      bool          `json:"voice"` // speech is accepted
	Keys       bool          `json:"keys"`  // keys are accepted
	NoInput    time.Duration `json:"no_input"`
	KeyGap     time.Duration `json:"key_gap"`
	Terminator string        `json:"terminator"` // one key, or empty for none
	MaxKeys    int           `json:"max_keys"`
	TypeAhead  bool          `json:"type_ahead"`
	Secure     bool          `json:"secure"`
}

// DefaultListening returns the settings of an agent that sets none.
func DefaultListening() Listening {
	return Listening{
		BargeIn: true, KeyBargeIn: true, Voice: true, Keys: true, TypeAhead: true,
		NoInput: 5 * time.Second, KeyGap: 3 * time.Second, Terminator: "#", MaxKeys: 32,
	}
}
