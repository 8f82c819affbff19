package piper

import (
	"context"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// maxPhonemeBytes is the most bytes of phonemes, some 15 s, that go through the
// model at once. Its cost grows with the square of their number.
const maxPhonemeBytes = 400

var (
	// clauseEnd matches the punctuation at which espeak-ng starts a new line.
	clauseEnd = regexp.MustCompile(`([,.;:!?])["'”’)]*(?:\s|$)`)
	// languageFlag is how espeak-ng marks a foreign word, as in (en)wiːkˈɛnd(fr).
	languageFlag = regexp.MustCompile(`\([a-z0-9-]+\)`)
)

// espeak is the path of the program. Its licence is the GPL, so it is never linked.
type espeak string

func findEspeak() (espeak, error) {
	path, err := exec.LookPath("espeak-ng")
	if err != nil {
		return "", errors.New("the embedded voice needs the espeak-ng program; install it (Debian: apt install espeak-ng) or name a provider under tts")
	}
	return espeak(path), nil
}

// phonemes returns text in the IPA, with its punctuation.
func (e espeak) phonemes(ctx context.Context, voice, text string) (string, error) {
	text = strings.Join(strings.Fields(strings.Map(literal, norm.NFC.String(text))), " ")
	command := exec.CommandContext(ctx, string(e), "-q", "--ipa", "-b", "1", "-v", voice, "--stdin")
	command.Stdin = strings.NewReader(text + "\n")
	out, err := command.Output()
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	if err != nil {
		return "", fmt.Errorf("espeak-ng failed with its voice %q; reinstall it with its data (Debian: apt install --reinstall espeak-ng espeak-ng-data): %w", voice, err)
	}
	return punctuate(norm.NFD.String(languageFlag.ReplaceAllString(string(out), "")), text), nil
}

// literal blanks what espeak-ng would obey: [[phonemes]], and commands that
// start with a control character. It also drops characters that cannot be seen.
func literal(r rune) rune {
	switch {
	case r == '[' || r == ']' || unicode.IsControl(r):
		return ' '
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// punctuate joins espeak-ng's lines, one a clause, with the marks that it
// dropped from text. If the two do not pair up, inner marks become commas.
func punctuate(lines, text string) string {
	var clauses, marks []string
	for line := range strings.Lines(lines) {
		line = strings.TrimSpace(line)
		if line != "" {
			clauses = append(clauses, line)
		}
	}
	text = strings.TrimRight(text, " ") + " "
	end := 0
	for _, at := range clauseEnd.FindAllStringSubmatchIndex(text, -1) {
		marks, end = append(marks, text[at[2]:at[3]]), at[1]
	}
	if end < len(text) {
		marks = append(marks, ".") // a voice cuts off a last word that has no mark
	}
	for i := range clauses {
		switch {
		case i == len(clauses)-1:
			clauses[i] += marks[len(marks)-1]
		case len(marks) == len(clauses):
			clauses[i] += marks[i]
		default:
			clauses[i] += ","
		}
	}
	return strings.Join(clauses, " ")
}

// splitPhonemes cuts phonemes into pieces of at most maxPhonemeBytes, after a mark if it can.
func splitPhonemes(phonemes string) (pieces []string) {
	for len(phonemes) > maxPhonemeBytes {
		cut := strings.LastIndexAny(phonemes[:maxPhonemeBytes], ",.;:!?") + 1
		if cut == 0 {
			cut = strings.LastIndex(phonemes[:maxPhonemeBytes], " ")
		}
		if cut <= 0 {
			cut = maxPhonemeBytes
		}
		pieces = append(pieces, phonemes[:cut])
		phonemes = strings.TrimSpace(phonemes[cut:])
	}
	if phonemes != "" {
		pieces = append(pieces, phonemes)
	}
	return pieces
}
