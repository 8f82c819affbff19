package mail

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"trunkline/internal/dataset"
	"trunkline/mail/body"
)

func readFile(t *testing.T, path string) []byte {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// wordedLines returns the lines that have words and are not quoted.
func wordedLines(text string) (lines []string) {
	for line := range strings.Lines(text) {
		if strings.ContainsFunc(line, unicode.IsLetter) && !strings.HasPrefix(line, ">") {
			lines = append(lines, strings.Join(strings.Fields(line), " "))
		}
	}
	return lines
}

// The set's own labels keep a closing such as "Best regards", so a line that is taken for the signature is counted apart.
func TestRepliesInPublicMail(t *testing.T) {
	rows, clean, signed := dataset.Index(t, "mail-replies"), 0, 0
	for _, row := range rows {
		parts := body.Read(append([]byte("Subject: Re: Hello\n\n"), readFile(t, row["file"])...)).Divide(body.WordsOf(nil), "")
		own, want := wordedLines(parts.Own), wordedLines(string(readFile(t, filepath.Join(dataset.Dir(t, "mail-replies"), row["label"]))))
		if !slices.ContainsFunc(own, func(line string) bool { return !slices.Contains(want, line) }) {
			clean++
		}
		for _, line := range want {
			switch {
			case slices.Contains(own, line):
			case strings.Contains(parts.Signature, line):
				signed++
			default:
				t.Errorf("%s has lost %q", row["file"], line)
			}
		}
	}
	t.Logf("%d of %d keep nothing but the writer's words; %d of their lines are taken for a signature", clean, len(rows), signed)
}

func TestBouncesInPublicMail(t *testing.T) {
	all, answered := map[string]int{}, map[string][]string{}
	for _, row := range dataset.Index(t, "mail-bounces") {
		raw := readFile(t, row["file"])
		if bytes.HasPrefix(raw, []byte("From ")) { // a mailbox file's own line, which IMAP does not give
			_, raw, _ = bytes.Cut(raw, []byte("\n"))
		}
		all[row["label"]]++
		if _, why := (rules{words: body.WordsOf(nil)}).read(raw); why == "" {
			answered[row["label"]] = append(answered[row["label"]], filepath.Base(row["file"]))
		}
	}
	for set, count := range all {
		t.Logf("%s: %d of %d would be answered: %v", set, len(answered[set]), count, answered[set])
		if len(answered[set]) > count/20 {
			t.Errorf("too many of %s are answered", set)
		}
	}
}
