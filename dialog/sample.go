package dialog

import (
	"encoding/json"
	"slices"
	"time"
)

// Sample returns a response as a channel would get it in the default language, for its author to look at.
// A variable that only a conversation could fill shows as its name.
func (p *Profile) Sample(response Response, channel Channel) (replies []Reply) {
	values := Values{}
	for _, version := range response {
		words, _ := json.Marshal(version.replies())
		for _, name := range Variables(string(words)) {
			if name == "caller" || !slices.Contains(BuiltinVariables(), name) {
				values[name] = Value{Text: "‹" + name + "›"}
			}
		}
	}
	speaker := &Speaker{
		profile: p, state: State{Channel: channel, Language: p.Language}, now: time.Now(),
		emit: func(reply Reply) { replies = append(replies, reply) },
	}
	speaker.Say("sample", response, values)
	return replies
}
