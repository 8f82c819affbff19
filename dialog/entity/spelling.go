package entity

import "trunkline/internal/phrase"

// Spelled is what the tokens from one place in a text on would stand for in something that is spelled out.
type Spelled struct {
	End  int      // the token after them
	Ways []string // letters in capitals, or digits
	// Misheard says that the tokens stand for these only if the recogniser erred: "said" for Z.
	Misheard bool
}

// Spell divides a text into tokens, and returns for each the letters and digits that could begin there:
// "bravo", "B as in Bob", "double four", and also "see" and "for". A pasted table gives no tokens.
func Spell(text string, env Env) (*phrase.Stream, [][]Spelled) {
	env.Asked = true
	s := newSearch(&Entity{}, text, env)
	if s.isPastedTable() {
		return phrase.NewStream(""), nil
	}
	p := newCodeParser(s)
	all := make([][]Spelled, s.Len())
	for i := range all {
		add := func(end int, ways ...string) {
			if end > i {
				all[i] = append(all[i], Spelled{End: end, Ways: ways})
			}
		}
		ways, end := p.digits.piece(i)
		add(end, ways...)
		letters, end := p.letters.repeated(i)
		add(end, letters)
		ways, end = p.soundAlike(i)
		add(end, ways...)
		letters, end = p.words.Misheard.At(p.Stream, i)
		for _, letter := range letters {
			all[i] = append(all[i], Spelled{End: end, Ways: []string{string(letter)}, Misheard: true})
		}
		letter, end := p.words.LetterSounds.At(p.Stream, i)
		add(end, letter)
	}
	return s.Stream, all
}
