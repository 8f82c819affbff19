package bot

import "slices"

// Translate adds to an intent what the same intent has in another language. If their steps
// differ in more than words, the conversation's language chooses between them.
func (b *Bot) Translate(in, other *Intent, language string) {
	in.Utterances = append(in.Utterances, other.Utterances...)
	for _, slot := range other.Slots {
		if own := in.Slot(slot.Name); own != nil {
			own.Prompt, own.Retry = append(own.Prompt, slot.Prompt...), append(own.Retry, slot.Retry...)
			if own.Kind != slot.Kind {
				b.include(own.Entity, slot.Entity)
			}
		} else {
			in.Slots = append(in.Slots, slot)
		}
	}
	twins := map[*Step]*Step{}
	if !pair(in.Steps, other.Steps, twins) {
		in.Steps = Branch(other.Place, "${language} == "+Quote(language), other.Steps, in.Steps)
		return
	}
	for own, twin := range twins {
		own.Say, own.Confirm = slices.Concat(own.Say, twin.Say), slices.Concat(own.Confirm, twin.Confirm)
	}
}

// include makes one entity take the values of another too.
func (b *Bot) include(name, other string) {
	for _, e := range b.Entities {
		if e.Name == name && !slices.Contains(e.Includes, other) {
			e.Includes = append(e.Includes, other)
		}
	}
}

// pair reports whether two lists of steps differ only in their words, and notes each step's twin.
func pair(a, b []*Step, twins map[*Step]*Step) bool {
	return slices.EqualFunc(a, b, func(x, y *Step) bool {
		if twin, paired := twins[x]; paired {
			return twin == y
		}
		twins[x] = y
		return x.outline() == y.outline() && pair(x.Then, y.Then, twins) && pair(x.Else, y.Else, twins)
	})
}

// outline is a step without its words and its branches.
type outline struct {
	ask, again, set, to, condition, exit, code string
	run                                        *Intent
	says, confirms, fallback                   bool
}

func (s *Step) outline() outline {
	return outline{s.Ask, s.Again, s.Set, s.To, s.If, s.Exit, s.Code, s.Run, len(s.Say) > 0, len(s.Confirm) > 0, s.Fallback}
}
