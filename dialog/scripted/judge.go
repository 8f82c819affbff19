package scripted

import (
	"time"

	"trunkline/dialog"
	"trunkline/dialog/entity"
	"trunkline/dialog/sentence"
)

// Judge says whether words answer the open question in full. It is sure only
// where more words could not well change the value: "twenty" may yet become
// "twenty five", but eight digits of eight are all there are.
func (e *Engine) Judge(state dialog.State, words string) dialog.Completeness {
	m, err := e.recall(state)
	if err != nil {
		return dialog.Unsure
	}
	env := entity.Env{Language: state.Language, Catalog: e.profile.Catalog, Now: time.Now().In(e.profile.TimeZone.Location()), Asked: true}
	f := m.open()
	if state.Expect.YesNo {
		if view := e.judgeYesNo(words, env); view != dialog.Unsure {
			return view
		}
	}
	if f == nil {
		return e.judgeRequest(words, env)
	}
	if f.asked() == nil || state.Progress.Reopened {
		return dialog.Unsure
	}
	return judgeValue(f.asked(), words, env)
}

func (e *Engine) judgeYesNo(words string, env entity.Env) dialog.Completeness {
	for _, match := range e.entities[builtinPrefix+"yes_no"].Find(words, env) {
		if match.Value != "" && sentence.Read(env.Lang(), words[match.End:]).OnlyThanks() {
			return dialog.Complete
		}
	}
	return dialog.Unsure
}

func judgeValue(sl *slot, words string, env entity.Env) dialog.Completeness {
	matches := sl.entity.Find(words, env)
	if len(matches) == 0 {
		return dialog.Unsure
	}
	last := matches[len(matches)-1]
	rest := sentence.Read(env.Lang(), words[last.End:])
	switch {
	case last.Partial && rest.Courteous():
		return dialog.Incomplete
	case last.Value == "" || !rest.OnlyThanks():
		return dialog.Unsure
	}
	switch sl.entity.Type() {
	case "date", "list", "phone", "card_number":
		return dialog.Complete
	case "time": // "ten" may yet become "ten thirty"
		if sentence.Read(env.Lang(), last.Text).EndsWithDayPart() {
			return dialog.Complete
		}
	case "digits", "code":
		if len(last.Value) == sl.longest {
			return dialog.Complete
		}
	}
	return dialog.Unsure
}
