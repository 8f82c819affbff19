package autonomous_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"trunkline/dialog/agentfile"
)

func TestTheManualsExamplesAreValid(t *testing.T) {
	for _, page := range []string{"autonomous.md", "tools.md"} {
		text, err := os.ReadFile("../../docs/" + page)
		if err != nil {
			t.Fatal(err)
		}
		for _, block := range regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(string(text), -1) {
			source := block[1]
			if !strings.HasPrefix(source, "id:") {
				source = header + source
			}
			if strings.Contains(source, "find_order") {
				source += "tools: {find_order: {description: d, http: {url: 'https://shop.example'}}}"
			}
			if _, err := agentfile.Parse(page, []byte(source), nil); err != nil {
				t.Error(err)
			}
		}
	}
}
