package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^( *)```(.*?)\n(.*?)^ *```$") // its indent, language and text
	codeSpan  = regexp.MustCompile("`([^`\n]+)`")
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)

	punctuation = regexp.MustCompile(`[^\pL\d _-]`)
)

// page is the text of a page of the manual.
type page string

func manualPage(name string) page { return page(must(os.ReadFile(filepath.Join("../docs", name)))) }

// manualPages returns the names of all, as manualPage takes them.
func manualPages() []string {
	names := []string{"../README.md"}
	for _, path := range append(must(filepath.Glob("../docs/*.md")), must(filepath.Glob("../docs/*/*.md"))...) {
		names = append(names, strings.TrimPrefix(path, "../docs/"))
	}
	return names
}

// captured returns the last group of each match.
func captured(pattern *regexp.Regexp, text string) (all []string) {
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		all = append(all, match[len(match)-1])
	}
	return all
}

func (p page) prose() string { return codeBlock.ReplaceAllString(string(p), "") }

// code returns all that is set as code, a piece to a line.
func (p page) code() string {
	return strings.Join(append(captured(codeBlock, string(p)), captured(codeSpan, p.prose())...), "\n")
}

func (p page) names(word string) bool {
	return regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(word) + `\b`).MatchString(p.code())
}

// rows returns the rows of the tables whose first column has a heading that matches, each cell under its heading.
// The first cell is also under "".
func (p page) rows(first string) (rows []map[string]string) {
	for _, table := range regexp.MustCompile(`(?m)^\| (`+first+`) \|.*\n(\|.*\n)+`).FindAllString(p.prose(), -1) {
		lines := strings.Split(strings.TrimSpace(table), "\n")
		for _, line := range lines[2:] {
			cells := strings.Split(line, "|")
			row := map[string]string{}
			for i, title := range strings.Split(lines[0], "|")[:len(cells)] {
				row[strings.TrimSpace(title)] = strings.TrimSpace(cells[i])
			}
			row[""] = strings.TrimSpace(cells[1])
			rows = append(rows, row)
		}
	}
	return rows
}

// expectSame checks that the manual lists what the code has, and no more.
func expectSame(t *testing.T, what string, documented, real []string) {
	t.Helper()
	for _, name := range real {
		if !slices.Contains(documented, name) {
			t.Errorf("the manual lacks the %s %s", what, name)
		}
	}
	for _, name := range documented {
		if !slices.Contains(real, name) {
			t.Errorf("the manual has a %s %s, which does not exist", what, name)
		}
	}
}

// anchor returns what a link to a heading has after its #.
func anchor(title string) string {
	return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(title), ""), " ", "-")
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^):]+)\)`)
	for _, name := range manualPages() {
		if name != "../README.md" && !strings.Contains(string(manualPage("../README.md")), "(docs/"+name) {
			t.Errorf("the README does not list %s", name)
		}
		for _, target := range captured(link, codeSpan.ReplaceAllString(manualPage(name).prose(), "")) {
			file, section, _ := strings.Cut(target, "#")
			if file = filepath.Join(filepath.Dir(name), file); strings.HasPrefix(target, "#") {
				file = name
			}
			if _, err := os.Stat(filepath.Join("../docs", file)); err != nil {
				t.Errorf("%s links to %s, which is missing", name, target)
			} else if section != "" && !slices.ContainsFunc(captured(heading, manualPage(file).prose()), func(title string) bool { return anchor(title) == section }) {
				t.Errorf("%s links to %s, which has no such heading", name, target)
			}
		}
	}
}

// This covers the commands that are named in a sentence, and those that are given to a program that tests do not run.
func TestTheManualsFlagsExist(t *testing.T) {
	flag := regexp.MustCompile(`[\s\x60](--[a-z-]+)`)
	sections := strings.Split(string(manualPage("reference/commands.md")), "\n## ")
	for _, name := range manualPages() {
		code := strings.ReplaceAll(manualPage(name).code(), "\\\n", "")
		for _, section := range sections[1:] {
			command, _, _ := strings.Cut(section, "\n")
			for _, line := range regexp.MustCompile(`trunkline `+command+`\b[^|#\n]*`).FindAllString(code, -1) {
				own := captured(flag, sections[0]+section)
				if slices.ContainsFunc(captured(flag, line), func(used string) bool { return !slices.Contains(own, used) }) {
					t.Errorf("%s has a flag that does not exist: %s", name, line)
				}
			}
		}
	}
}
