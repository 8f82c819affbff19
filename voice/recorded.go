package voice

import (
	"embed"

	"trunkline/media"
)

//go:embed recorded/*.ulaw
var recordings embed.FS

// Recorded is an English prompt inside the program, for when no synthesiser has ever worked.
type Recorded string

// The recorded prompts, as 8 kHz mu-law in the embedded voice.
const (
	Sorry     Recorded = "sorry"      // "I'm sorry, we are having technical trouble. One moment, please."
	CallLater Recorded = "call-later" // "Nobody is available right now. Please call again later. Goodbye."
)

// Audio returns the prompt in a line's format.
func (r Recorded) Audio(format media.Format) []byte {
	data, _ := recordings.ReadFile("recorded/" + string(r) + ".ulaw") // a test shows that each is there
	return format.FromPCM(media.ULaw.Decode(nil, data), media.ULaw.Rate())
}
