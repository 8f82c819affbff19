package dialog

import "time"

// Told is the Text of a HandoverFailed whose caller has heard why already, so that the agent only asks how it can help.
const Told = "told"

// Say words a standard response outside any turn, for a conversation's language and channel.
func (a *Agent) Say(state State, name string, values Values) []Reply {
	var replies []Reply
	state.Language, _ = a.profile.Match(state.Language)
	speaker := Speaker{profile: &a.profile, state: state, now: time.Now(), emit: func(reply Reply) { replies = append(replies, reply) }}
	speaker.Standard(name, values)
	return replies
}

// OpenQuestion returns what the last turn asked, to be said again outside any turn.
func (s State) OpenQuestion() []Reply {
	var replies []Reply
	for _, said := range s.Progress.Question {
		replies = append(replies, said.reply())
	}
	return replies
}
