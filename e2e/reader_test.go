package e2e

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"go.yaml.in/yaml/v4"

	"trunkline/internal/sim"
)

// notRun lists the programs whose commands are only parsed, with the reason.
var notRun = map[string]string{
	"make":   "CI itself runs it",
	"go":     "it would run these tests again",
	"tsc":    "make lint runs it",
	"sudo":   "it would change the machine; make test-bare installs the package",
	"docker": "there is no Docker engine in CI; make test-bare follows the Dockerfile",
	"uvx":    "it fetches another project's program and models",
}

// reallyRun lists the programs other than trunkline that a command may use. The shell finds no others.
var reallyRun = []string{"cat", "curl", "openssl"}

// reader is somebody who follows one page, in a folder of their own.
type reader struct {
	t         *testing.T
	page, dir string
	shared    *manualGateway
	model     *sim.OpenAI
	own       *server           // which runs once the page has said to serve
	saved     map[string]string // the page's files as it gives them
	variables []string          // of the shell
	prepared  map[string]bool   // by the keys of givens
}

// newReader fills a folder with the files that the manual's examples name and do not give.
func newReader(t *testing.T, page string, shared *manualGateway) *reader {
	r := &reader{t: t, page: page, dir: t.TempDir(), shared: shared, model: shared.model, variables: slices.Clone(shared.variables),
		saved: map[string]string{}, prepared: map[string]bool{}}
	r.own = &server{t: t, dir: r.dir}
	r.own.share("cache/agents")
	selfSigned(t, r.dir, 1)
	for link, target := range map[string]string{"fullchain.pem": "cert.pem", "privkey.pem": "key.pem", "examples": example("")} {
		if err := os.Symlink(target, filepath.Join(r.dir, link)); err != nil {
			t.Fatal(err)
		}
	}
	for _, name := range []string{"agents/help/a.md", "help/a.md", "shared/a.md", "languages/README.md", "backups/README.md", "fees.html"} {
		write(t, r.dir, name, "Parcels can be returned for thirty days.")
	}
	write(t, r.dir, "receipt.pdf", "%PDF-1.4\n")
	write(t, r.dir, "agent.yaml", strings.Replace(orderAgent, "SERVER", "https://shop.example", 1))
	write(t, r.dir, "scenarios.yaml", orderScenarios)
	for _, block := range captured(codeBlock, string(manualPage("first-flow.md"))) { // later pages go on with the shop's agent
		if strings.HasPrefix(block, "# agents/shop.yaml") {
			r.save("agents/shop.yaml", block)
		}
	}
	r.save("defaults.yaml", "")
	r.save("trunkline.yaml", "")
	return r
}

// save writes one of the page's files. Of a deployment it keeps the keys that neither listen nor reach another machine.
func (r *reader) save(name, text string) {
	r.saved[name] = text
	if name == "trunkline.yaml" || name == "defaults.yaml" {
		settings := object{}
		_ = yaml.Unmarshal([]byte(text), &settings) // loadYAML reports a fault
		maps.DeleteFunc(settings, func(key string, _ any) bool {
			return !slices.Contains([]string{"agents", "language_folders", "routes", "queues", "operators", "secrets"}, key)
		})
		settings["http"], settings["sip"] = object{"listen": "127.0.0.1:0"}, object{"listen": "127.0.0.1:0"}
		text = r.shared.providers(r.model) + string(must(yaml.Marshal(settings)))
		text = regexp.MustCompile(`\$\{[A-Z_]+\}`).ReplaceAllString(text, "secret")
	}
	write(r.t, r.dir, name, text)
}

// runScript runs a block's commands one after another.
func (r *reader) runScript(text string) error {
	pending := ""
	for line := range strings.Lines(text) {
		pending += line
		if complaint, _ := exec.Command("bash", "-n", "-c", pending).CombinedOutput(); len(complaint) > 0 || strings.HasSuffix(line, "\\\n") {
			continue // the command goes on in the next line
		}
		if _, err := r.run(pending, ""); err != nil {
			return err
		}
		pending = ""
	}
	if pending != "" {
		return fmt.Errorf("the shell cannot read %s", pending)
	}
	return nil
}

// runSessions runs each command that follows a $, types the lines that follow "you:", and compares the rest word for word.
func (r *reader) runSessions(text string) error {
	typed := regexp.MustCompile(`(?m)^you: (.*\n)`)
	sessions := strings.Split("\n"+text, "\n$ ")
	if sessions[0] != "" {
		return errors.New("a console block begins with $ and a command")
	}
	for _, session := range sessions[1:] {
		line, shown, _ := strings.Cut(session, "\n")
		got, err := r.run(line, strings.Join(captured(typed, shown+"\n"), ""))
		if err != nil {
			return err
		}
		expectEqual(r.t, line, strings.TrimSpace(got), strings.TrimSpace(typed.ReplaceAllString(shown+"\n", "")))
	}
	return nil
}

var (
	sipHost      = regexp.MustCompile(`(trunkline .*call +"?sips?:[^@\s]+@)[^\s";]+`)
	absolutePath = regexp.MustCompile(`([\s=>])/`)
	// A simulated caller who hangs up at once fails the scenario, and the case that is saved from it.
	failsByDesign = regexp.MustCompile(`simulate .*scenarios\.yaml|test .*failures\.csv`)
)

// run gives one command to a shell, and returns its standard output.
func (r *reader) run(line, stdin string) (string, error) {
	line = strings.ReplaceAll(line, "bin/trunkline ", "trunkline ")
	if slices.Equal(shellWords(line), append([]string{"trunkline"}, readmeCall()...)) {
		return "", nil // TestTheDemoCall makes it, with real speech
	}
	for mention, prepare := range givens {
		if strings.Contains(line, mention) && !r.prepared[mention] {
			r.prepared[mention] = true
			prepare(r)
		}
	}
	line = sipHost.ReplaceAllString(line, "${1}"+cmp.Or(r.own.sip, r.shared.sip))
	line = strings.ReplaceAll(absolutePath.ReplaceAllString(line, "$1./"), "https://", "http://")
	if args := shellWords(line); len(args) > 1 && args[0] == "trunkline" && args[1] == "serve" {
		r.own.cmd = command(r.t, append([]string{"--config", "defaults.yaml"}, args[1:]...)...)
		r.own.cmd.Dir = r.dir
		r.own.launch()
		return "", nil
	}
	var stdout, stderr bytes.Buffer
	shell := exec.CommandContext(r.t.Context(), "bash", "-euo", "pipefail", "-c", r.shared.functions+line)
	shell.Dir, shell.Env = r.dir, append(command(r.t).Env, r.variables...)
	shell.Stdin, shell.Stdout, shell.Stderr = strings.NewReader(stdin), &stdout, &stderr
	err := shell.Run()
	if err == nil || shell.ProcessState.ExitCode() == 1 && failsByDesign.MatchString(line) && strings.Contains(stdout.String(), " passed") {
		return stdout.String(), nil
	}
	return "", fmt.Errorf("%s: %w\n%s%s", strings.TrimSpace(line), err, &stdout, &stderr)
}

// shellWords splits a command that has double quotes at most, and leaves out its comment.
func shellWords(line string) (all []string) {
	line, _, _ = strings.Cut(line, " #")
	for _, word := range regexp.MustCompile(`"[^"]*"|[^\s\\]+`).FindAllString(line, -1) {
		all = append(all, strings.Trim(word, `"`))
	}
	return all
}
