package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"trunkline/conversation/chat"
)

// inSource returns what a pattern captures in the code of some packages.
func inSource(pattern string, packages ...string) (found []string) {
	for _, name := range packages {
		for _, file := range must(filepath.Glob(filepath.Join("..", name, "*.go"))) {
			if !strings.HasSuffix(file, "_test.go") {
				found = append(found, captured(regexp.MustCompile(pattern), string(must(os.ReadFile(file))))...)
			}
		}
	}
	return found
}

// column returns the code in one column of a page's tables.
func (p page) column(first, title string) (names []string) {
	for _, row := range p.rows(first) {
		names = append(names, captured(codeSpan, row[title])...)
	}
	return names
}

func jsonNames(t reflect.Type) (names []string) {
	for _, field := range reflect.VisibleFields(t) {
		if name, _, _ := strings.Cut(field.Tag.Get("json"), ","); name != "" && name != "-" {
			names = append(names, name)
		}
	}
	return names
}

func TestTheManualHasEveryChatFrame(t *testing.T) {
	_, frames, _ := strings.Cut(string(manualPage("chat.md")), "## Frames from the client")
	first, second, _ := strings.Cut(frames, "## Frames from the server")
	client, server := page(first), page(second)
	words := regexp.MustCompile(`\w+`)

	accepted := inSource(`type is unknown: it must be (.*)"`, "web/chat")[0]
	expectSame(t, "client's frame", client.column("`type`", ""), words.FindAllString(strings.Replace(accepted, " or ", " ", 1), -1))
	fields := inSource(`(?s)type incoming struct \{(.*?)\n\}`, "web/chat")[0]
	expectSame(t, "client's field", append(client.column("`type`", "Fields"), "type"),
		strings.Fields(strings.ToLower(strings.Join(regexp.MustCompile(`\b[A-Z]\w*`).FindAllString(fields, -1), " "))))

	replies := slices.DeleteFunc(inSource(`\wReply += "(\w+)"`, "dialog"), func(kind string) bool { return kind == "comfort" }) // which is for calls
	expectSame(t, "server's frame", server.column("`type`", ""), append(replies, inSource(`\wFrame += "(\w+)"`, "conversation/chat")...))
	expectSame(t, "server's field", append(server.column("`type`", "Fields"), "type", "at"), jsonNames(reflect.TypeFor[chat.Frame]()))
	expectSame(t, "error code", server.column("Error `code`", ""), inSource(`\b(?:Problem|refuse)\("(\w+)"`, "conversation/chat", "web/chat"))
}

func TestTheManualsPathsAreServed(t *testing.T) {
	t.Parallel()
	s, _ := serveStudio(t, "")
	var api description
	s.stranger().do("GET", "/openapi.json", nil, &api)
	for name := range api.Components.Schemas["ChatTurn"].Properties {
		if !manualPage("chat.md").names(name) {
			t.Errorf("chat.md does not name the turn's field %s", name)
		}
	}

	served := append(slices.Collect(maps.Keys(api.Paths)), inSource(`"(?:GET |POST )?(/v1/[^"]+)"`, "gateway", "web/widget", "web/chat", "web/sms", "web/whatsapp")...)
	var patterns []string
	for _, path := range served {
		patterns = append(patterns, regexp.MustCompile(`\{.*?\}`).ReplaceAllString(path, `[^/]+`))
	}
	exists := regexp.MustCompile(`^(` + strings.Join(patterns, "|") + `)$`)
	for _, name := range manualPages() {
		for _, path := range regexp.MustCompile(`/v1/[\w{}./-]*[\w}]`).FindAllString(manualPage(name).code(), -1) {
			if !exists.MatchString(path) {
				t.Errorf("%s names %s, which is not served", name, path)
			}
		}
	}
}
