package e2e

import (
	"database/sql"
	"encoding/csv"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"trunkline/config"
	"trunkline/conversation/simulation"
	"trunkline/dialog/agentfile"
	"trunkline/language"
)

// blockChecks says what is done with a code block of each language. A block of any other language fails.
var blockChecks = map[string]func(*reader, string) error{
	"sh":      (*reader).runScript,
	"console": (*reader).runSessions,
	"yaml":    (*reader).loadYAML,
	"csv":     (*reader).saveCSV,
	"sql":     (*reader).runQuery,
	"json":    parseJSON,
	"xml":     parseXML,
	"js":      parseScript,
	"html":    parseInlineScripts,
	"text":    holdsNoCommand, // what a program prints or sends
	"ini":     holdsNoCommand, // for Asterisk, which Debian 12 does not have
}

// TestEveryCodeBlockOfTheManual goes through each page from the top, as a reader with a folder of their own would.
func TestEveryCodeBlockOfTheManual(t *testing.T) {
	t.Parallel()
	shared := serveTheManual(t)
	for _, name := range manualPages() {
		blocks := codeBlock.FindAllStringSubmatch(string(manualPage(name)), -1)
		if len(blocks) == 0 {
			continue
		}
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			r := newReader(t, name, shared)
			for _, block := range blocks {
				kind, text := block[2], regexp.MustCompile(`(?m)^`+block[1]).ReplaceAllString(block[3], "")
				if check := blockChecks[kind]; check == nil {
					t.Errorf("mark this block as one of %v:\n%s", slices.Sorted(maps.Keys(blockChecks)), text)
				} else if err := check(r, text); err != nil {
					t.Errorf("%s\n%v", text, err)
				}
			}
		})
	}
}

func holdsNoCommand(_ *reader, text string) error {
	if regexp.MustCompile(`(?m)^(\$|(bin/)?trunkline|curl) `).MatchString(text) {
		return errors.New("mark a block of commands as sh, or as console if it shows what they print")
	}
	return nil
}

// parseJSON takes one value, or several in a row.
func parseJSON(_ *reader, text string) error {
	return decodeAll(json.NewDecoder(strings.NewReader(text)).Decode, new(any))
}

func parseXML(_ *reader, text string) error {
	return decodeAll(xml.NewDecoder(strings.NewReader(text)).Decode, new(struct{}))
}

func decodeAll(decode func(any) error, into any) error {
	for {
		if err := decode(into); errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
	}
}

func parseScript(r *reader, text string) error {
	node := exec.CommandContext(r.t.Context(), "node", "--check", "--input-type=module")
	node.Stdin = strings.NewReader(text)
	if out, err := node.CombinedOutput(); err != nil && !errors.Is(err, exec.ErrNotFound) { // only make lint requires Node.js
		return fmt.Errorf("%w\n%s", err, out)
	}
	return nil
}

func parseInlineScripts(r *reader, text string) error {
	return parseScript(r, strings.Join(captured(regexp.MustCompile(`(?s)<script[^>]*>(.*?)</script>`), text), "\n"))
}

// runQuery asks the shared gateway's database.
func (r *reader) runQuery(text string) error {
	db := must(sql.Open("sqlite", "file:"+filepath.Join(r.shared.dir, "data", "trunkline.db")+"?mode=ro&_pragma=busy_timeout(60000)"))
	defer db.Close()
	_, err := db.ExecContext(r.t.Context(), text)
	return err
}

// saveCSV keeps a block as the test cases of later commands.
func (r *reader) saveCSV(text string) error {
	write(r.t, r.dir, "cases.csv", text)
	_, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	return err
}

// fileComment matches a block's first line, if that says which file it is, or belongs to.
var fileComment = regexp.MustCompile(`^# (Add to )?(\S+\.yaml)\n`)

// loadYAML checks a block with the product's own parsers, and keeps one that names its file for later commands.
func (r *reader) loadYAML(text string) error {
	if named := fileComment.FindStringSubmatch(text); named != nil {
		if named[1] != "" {
			text = r.saved[named[2]] + text
		}
		r.save(named[2], text)
		if strings.HasPrefix(named[2], "languages/") {
			_, err := language.Open(filepath.Join(r.dir, "languages"))
			return err
		}
	}
	return loadExample(r.dir, r.page, text)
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
	if top["scrape_configs"] != nil { // which is for Prometheus, too large to install for one block
		return nil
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
