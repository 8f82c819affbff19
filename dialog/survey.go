package dialog

import (
	"slices"
	"strconv"
	"strings"

	"trunkline/dialog/entity"
)

// This file holds the one question that may follow a conversation. The core asks it and reads the answer, for both kinds of agent.

// SurveyReason is the Rule of the survey's turns, and the Reason of the exit that ends it.
const SurveyReason = "survey"

const (
	bestRating = 5
	// mostSurveyTries is how often a call asks before it gives up.
	mostSurveyTries = 2
)

// askForRating puts the question, with a button for each rating where the channel has buttons.
func (r *coreTurn) askForRating() Result {
	name := "survey"
	if r.state.Channel == Voice {
		name = "survey_call"
	}
	replies := r.Render(name, r.Response(name), nil)
	if _, buttons := limitsOf(r.state.Channel, QuickReply); buttons && len(replies) > 0 {
		last := &replies[len(replies)-1]
		last.Type, last.Choices = QuickReply, nil
		for rating := 1; rating <= bestRating; rating++ {
			last.Choices = append(last.Choices, Choice{Title: strconv.Itoa(rating), Payload: strconv.Itoa(rating)})
		}
	}
	for _, reply := range replies {
		r.Emit(reply)
	}
	listen := r.profile.listening(nil)
	listen.Keys, listen.KeyBargeIn, listen.Secure = true, true, false
	r.state.Expect = Expect{Length: 1, Listen: listen}
	r.state.Progress = Progress{SurveyTries: r.state.Progress.SurveyTries + 1, Reopened: true}
	return Result{State: r.state, Explain: Explanation{Rule: SurveyReason}}
}

// takeRating reads the answer. It reports false for a written message that is no rating, which is then the engine's.
func (r *coreTurn) takeRating() (Result, bool) {
	rating := r.rating()
	switch {
	case rating > 0:
		r.Standard("survey_thanks", nil)
	case r.state.Channel != Voice:
		r.state.Progress.SurveyTries = 0
		return Result{}, false
	case r.state.Progress.SurveyTries < mostSurveyTries && (r.input.Kind == Text || r.input.Kind == Keys):
		return r.askForRating(), true
	default:
		r.Standard(GoodbyeResponse, nil)
	}
	r.state.Progress.SurveyTries = 0
	return Result{State: r.state, Exit: &Exit{Kind: End, Reason: SurveyReason}, Explain: Explanation{Rule: SurveyReason, Rating: rating}}, true
}

// rating returns the one that the input gives, as in "four" or "4 out of 5", or else 0.
func (r *coreTurn) rating() int {
	if !slices.Contains([]InputKind{Text, Keys, Payload}, r.input.Kind) {
		return 0
	}
	number, _ := entity.Builtin("number")
	text := strings.ReplaceAll(r.input.Text, "/", "; ") // "4/5" is no fraction
	var values []string
	for _, match := range number.Find(text, entity.Env{Language: r.state.Language, Catalog: r.profile.Catalog, Now: r.now, Asked: true}) {
		values = append(values, match.Value)
	}
	words := Words(text)
	if len(values) == 0 && len(words) <= 2 { // a figure, in a language that has no grammar of numbers
		values = words
	}
	outOfBest := len(values) == 2 && values[1] == strconv.Itoa(bestRating)
	// In writing, a sentence with a number in it is more likely a new request.
	sentence := r.state.Channel != Voice && len(words) > 2*len(values)
	if len(values) != 1 && !outOfBest || sentence {
		return 0
	}
	rating, err := strconv.Atoi(values[0])
	if err != nil || rating < 1 || rating > bestRating {
		return 0
	}
	return rating
}

// Surveying reports whether the caller has been asked for a rating, and has yet to answer.
func (s State) Surveying() bool { return s.Progress.SurveyTries > 0 }
