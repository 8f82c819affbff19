package dialog

// Reply is one thing that an agent says or shows, already fitted to the
// conversation's channel. On a call its Type is text, audio, comfort or event.
type Reply struct {
	Type string `json:"type"`
	Text string `json:"text,omitempty"`
	URL  string `json:"url,omitempty"`
	// Continues says that Text, which then begins with its own white space, belongs to the reply before.
	// A streamed reply comes in whole clauses.
	Continues bool `json:"continues,omitempty"`
	// Fixed says that Text is the author's own, with nothing filled in, so its audio may be cached.
	Fixed bool `json:"-"`
	// Stored, if not empty, stands for Text in records, because Text holds a secure value.
	Stored string `json:"-"`
	// WAV is the content of an audio reply on a call.
	WAV []byte `json:"-"`
}

// Types of reply that a call acts on.
const (
	TextReply  = "text"
	AudioReply = "audio"
	// ComfortReply is not said at once: it is what to say if the rest of the turn is late.
	ComfortReply = "comfort"
)
