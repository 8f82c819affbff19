package language

import "trunkline/internal/phrase"

// Consent is consent.yaml: every phrase that an answer may have and still be a yes to "Shall I go ahead?".
// In a phrase, {a|b|} stands for a, b or nothing. Where phrases overlap, the longest counts.
type Consent struct {
	// Contractions gives the words that a short form stands for. Words are split at apostrophes first.
	Contractions map[string]string `yaml:"contractions"`

	// KeepAccents says that words which differ only in an accent are different, as Vietnamese "đúng" (right) and "đừng" (don't) are.
	KeepAccents bool `yaml:"keep_accents"`

	// Yes holds the words that mean nothing but yes, and Assent the other ways to agree.
	Yes    []string `yaml:"yes"`
	Assent []string `yaml:"assent"`
	// Rebuttals agree, except after a question with a negation, which they contradict: German "doch".
	Rebuttals []string `yaml:"rebuttals"`
	// Abroad holds the ways to agree that are understood in a conversation in another language. They must mean nothing else in any.
	Abroad phrase.Set `yaml:"abroad"`
	// Wishes agree to get something. They are no yes to a question that takes something away.
	Wishes []string `yaml:"wishes"`
	// Orders are verbs such as "pay". One is a wish if the question has that verb. Otherwise it may be another request, and needs a Yes word.
	Orders []string `yaml:"orders"`
	// Filler neither agrees nor objects: courtesies, and the small words around an approval.
	Filler []string `yaml:"filler"`
	// AfterYes is filler only beside one of the Yes words. "Okay, goodbye" may be a way to leave.
	AfterYes []string `yaml:"after_yes"`
	// Alone holds the phrases that agree only if they are the whole answer.
	Alone []string `yaml:"alone"`
	// Unfinished holds the phrases that an answer cannot end with, since more was coming: "okay, so".
	Unfinished []string `yaml:"unfinished"`
	// Asides are questions that no decision depends on. One may follow a yes.
	Asides []string `yaml:"asides"`
	// Doubts are never part of a yes, even if they are made of the words above or the question has them.
	Doubts []string `yaml:"doubts"`

	// Roles are the words that give the value after them its meaning, as "from" and "to" do.
	Roles []string `yaml:"roles"`
	// Excluding holds the words that rule out what comes next, as "without" does.
	Excluding []string `yaml:"excluding"`
	// Undoing holds the words with which a question takes something away or alters it.
	Undoing []string `yaml:"undoing"`
	// Options holds the words that show a sentence to offer more than one answer.
	Options []string `yaml:"options"`
}
