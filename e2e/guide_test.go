package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestTheGuideWorksAsWritten saves the guide's files as a reader would, and checks each terminal session word for word.
func TestTheGuideWorksAsWritten(t *testing.T) {
	t.Parallel()
	dir, named := t.TempDir(), regexp.MustCompile(`^# (Add to )?(\S+)\n`)
	trunkline := func(stdin, line string) string {
		cmd := command(t, strings.Fields(line)[1:]...)
		cmd.Dir, cmd.Stdin, cmd.Env = dir, strings.NewReader(stdin), append(cmd.Env, "DEEPGRAM_API_KEY=key", "OPENAI_API_KEY=key")
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("%s: %v\n%s", line, err, out)
		}
		return string(out)
	}
	for _, block := range codeBlock.FindAllStringSubmatch(string(manualPage("first-flow.md")+manualPage("real-number.md")), -1) {
		switch text := block[2]; block[1] {
		case "yaml":
			name := named.FindStringSubmatch(text)
			if name[1] != "" {
				text = string(must(os.ReadFile(filepath.Join(dir, name[2])))) + text
			}
			write(t, dir, name[2], text)
		case "csv":
			write(t, dir, "cases.csv", text)
		case "console":
			for _, session := range strings.Split("\n"+text, "\n$ ")[1:] {
				line, shown, _ := strings.Cut(session, "\n")
				typed := regexp.MustCompile(`(?m)^you: (.*\n)`)
				got := trunkline(strings.Join(captured(typed, shown), ""), line)
				expectEqual(t, line, strings.TrimSpace(got), strings.TrimSpace(typed.ReplaceAllString(shown, "")))
			}
		}
	}
	trunkline("", "trunkline check trunkline.yaml")
}
