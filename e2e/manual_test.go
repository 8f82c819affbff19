package e2e

import (
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"trunkline/config"
	"trunkline/conversation/simulation"
	"trunkline/dialog/agentfile"
)

var (
	codeBlock = regexp.MustCompile("(?s)```(\\w*)\n(.*?)```")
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

func TestTheManualsExamplesLoad(t *testing.T) {
	dir := t.TempDir()
	selfSigned(t, dir, 1)
	write(t, dir, "fullchain.pem", string(must(os.ReadFile(filepath.Join(dir, "cert.pem")))))
	write(t, dir, "privkey.pem", string(must(os.ReadFile(filepath.Join(dir, "key.pem")))))
	for _, file := range []string{"agents/help/a.md", "help/a.md", "shared/a.md", "languages/README.md"} {
		write(t, dir, file, "Text.")
	}
	for _, name := range manualPages() {
		for _, block := range codeBlock.FindAllStringSubmatch(string(manualPage(name)), -1) {
			if block[1] != "yaml" || strings.Contains(block[2], "scrape_configs") { // which is for Prometheus
				continue
			}
			if err := loadExample(dir, name, block[2]); err != nil {
				t.Errorf("%s:\n%s%v", name, block[2], err)
			}
		}
	}
}

// loadExample reads a deployment or an agent, or a part of one, to which it adds the rest.
func loadExample(dir, pageName, source string) error {
	indented := regexp.MustCompile(`(?m)^`).ReplaceAllString(source, "      ")
	if strings.HasPrefix(source, "- ") {
		source = "sip:\n  trunks:\n" + indented
	} else if pageName == "knowledge.md" && strings.Contains(source, "\nfields:") {
		source = "tools:\n  orders:\n    records:\n" + indented
	}
	var top map[string]any
	if err := yaml.Unmarshal([]byte(source), &top); err != nil {
		return err
	}
	if top["scenarios"] != nil {
		_, file := simulation.Parse(pageName, []byte(source), nil)
		return file.Err()
	}
	deployment := deploymentShape()
	if !slices.ContainsFunc(slices.Collect(maps.Keys(top)), func(name string) bool { return deployment.Field(name) == nil }) {
		_, err := config.Parse(filepath.Join(dir, "trunkline.yaml"), []byte(source), exampleEnvironment)
		return err
	}
	rest := map[string]string{"id": "a", "intents": "{a: {utterances: [b], response: c}}"}
	if top["goal"] != nil || top["tools"] != nil || pageName == "autonomous.md" {
		rest = map[string]string{"id": "a", "goal": "Help.", "tools": "{find_order: {description: d, http: {url: 'https://shop.example'}}}"}
	}
	for name, value := range rest {
		if top[name] == nil {
			source += "\n" + name + ": " + value
		}
	}
	_, err := agentfile.Parse(filepath.Join(dir, "agent.yaml"), []byte(source), os.DirFS(dir))
	return err
}

func exampleEnvironment(name string) (string, bool) {
	value := strings.Repeat("ab", 32)
	if name == "WEBHOOK_SECRET" {
		value = "whsec_" + value
	}
	return value, true
}
