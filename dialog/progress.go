package dialog

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Progress is what the core remembers of a conversation, whichever engine runs it.
type Progress struct {
	Last        []Said         `json:"last,omitempty"`         // the last turn's replies
	Question    []Said         `json:"question,omitempty"`     // what to ask again after a silence
	Choices     []Choice       `json:"choices,omitempty"`      // those on offer
	Uses        map[string]int `json:"uses,omitempty"`         // of each response that has variants
	Repeats     int            `json:"repeats,omitempty"`      // turns in a row that said the same as the one before
	Silences    int            `json:"silences,omitempty"`     // in a row
	SurveyTries int            `json:"survey_tries,omitempty"` // how often the open survey has been asked
	Prompt      PromptRules    `json:"prompt,omitzero"`
	Redactor    Redactor       `json:"redactor,omitzero"` // for inputs that reach the core unredacted
	// News is what the last turn said of an action that changed something, and Exit where that turn would have gone on to.
	// They wait here in case the caller has spoken over them.
	News []Said `json:"news,omitempty"`
	Exit *Exit  `json:"exit,omitempty"`
	// These wait for the engine's next Input.
	Aside       string `json:"aside,omitempty"`
	Reopened    bool   `json:"reopened,omitempty"`
	Interrupted bool   `json:"interrupted,omitempty"`
	Played      string `json:"played,omitempty"`
}

// PromptRules are the settings of the open prompt that the core itself acts on.
type PromptRules struct {
	Secure  bool   `json:"secure,omitempty"` // words are secret too, not only keys
	Silence []Said `json:"silence,omitempty"`
	Retries *int   `json:"retries,omitempty"`
	Then    string `json:"then,omitempty"`
}

// Said is a reply kept in a State, with the fields that a Reply leaves out of its JSON.
type Said struct {
	Reply
	Kept  string `json:"kept,omitempty"`  // Reply.Stored
	Asked bool   `json:"asked,omitempty"` // Reply.Question
}

func (s Said) reply() Reply {
	s.Stored, s.Question, s.News, s.Voiced = s.Kept, s.Asked, false, false
	return s.Reply
}

func remember(replies []Reply) []Said {
	var said []Said
	for _, reply := range replies {
		switch {
		case reply.Type == EventReply:
		case reply.Continues && len(said) > 0:
			last := &said[len(said)-1]
			if last.Kept != "" || reply.Stored != "" {
				last.Kept = cmp.Or(last.Kept, last.Text) + cmp.Or(reply.Stored, reply.Text)
			}
			last.Text, last.Fixed = last.Text+reply.Text, false
		default:
			said = append(said, Said{reply, reply.Stored, reply.Question})
		}
	}
	return said
}

func (s *Speaker) replay(said []Said) {
	for _, old := range said {
		s.Emit(old.reply())
	}
}

// question picks out what a turn asked: the replies so marked, or else its
// last reply if that offers choices, or else that reply's last question.
func question(said []Said) []Said {
	unmarked := func(s Said) bool { return !s.Asked }
	if !slices.ContainsFunc(said, unmarked) {
		return said
	}
	if slices.ContainsFunc(said, func(s Said) bool { return s.Asked }) {
		return slices.DeleteFunc(slices.Clone(said), unmarked)
	}
	last := said[len(said)-1]
	if len(last.picks()) > 0 {
		return []Said{last}
	}
	end := strings.LastIndex(last.Text, "?")
	if end < 0 {
		return nil
	}
	if last.Kept == "" {
		last.Text = last.Text[sentenceStart(last.Text[:end]):]
	}
	return []Said{last}
}

// sentenceStart finds where the last sentence of text begins. A stop after a
// short capitalised word, as in "Dr. Lee", does not end one.
func sentenceStart(text string) int {
	for end := len(text); ; {
		end = max(strings.LastIndex(text[:end], ". "), strings.LastIndex(text[:end], "! "), strings.LastIndex(text[:end], "\n"))
		if end < 0 {
			return 0
		}
		word := text[strings.LastIndex(text[:end], " ")+1 : end]
		if text[end] != '.' || word == "" || len(word) > 3 || !unicode.IsUpper(rune(word[0])) {
			return len(text) - len(strings.TrimLeft(text[end+1:], " \n"))
		}
	}
}

func sameWords(a, b []Said) bool {
	return len(a) > 0 && slices.EqualFunc(a, b, func(x, y Said) bool { return x.Text == y.Text && x.URL == y.URL })
}
