package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"trunkline/bench/rig"
	"trunkline/internal/dataset"
	"trunkline/media"
)

var (
	trainingRows = []row{
		{"Start, train and answer, s", "%.1f", "first_s"}, {"The same after one intent is edited, s", "%.1f", "edited_s"},
		{"A turn, median / 99th percentile, ms", "%.1f", "line_ms_p50 line_ms_p99"},
	}
	knowledgeRows = []row{{"Start, index and answer, s", "%.1f", "first_s"}, {"A search, median / 99th percentile, ms", "%.1f", "line_ms_p50 line_ms_p99"}}
	speechRows    = []row{{"Audio / the whole command, s", "%.1f", "audio_s took_s"}}
)

func training(t *trial, intents int) (rig.Figures, error) {
	k, err := t.corpus()
	if err != nil {
		return nil, err
	}
	messages, err := t.writeAgent(k, agent{id: "a", intents: intents, utterances: 20})
	if err != nil {
		return nil, err
	}
	chat := []string{"chat", "--json", t.path("agents", "a.json")}
	figures, err := t.ask(messages[:300], chat...)
	if err != nil {
		return nil, err
	}
	if _, err := t.writeAgent(k, agent{id: "a", intents: intents, utterances: 20, edited: true}); err != nil {
		return nil, err
	}
	edited, err := t.ask(messages[:2], chat...)
	figures["edited_s"] = edited["first_s"]
	return figures, err
}

// knowledge indexes the comments of Go's standard library: prose that is on every machine that builds Trunkline.
func knowledge(t *trial, kB int) (rig.Figures, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	files, _ := filepath.Glob(filepath.Join(strings.TrimSpace(string(root)), "src", "[n-z]*", "*.go")) // the pattern is valid
	var questions []string
	for i, left := 0, kB*1000; left > 0 && i < len(files); i++ {
		lines, err := comments(files[i])
		text := strings.Join(lines, "\n")
		if len(text) < 2000 && err == nil {
			continue
		}
		if err := errors.Join(err, t.write(fmt.Sprintf("documents/%d.txt", i), text[:min(left, len(text))])); err != nil {
			return nil, err
		}
		left, questions = left-len(text), append(questions, lines...)
	}
	questions = slices.DeleteFunc(questions, func(line string) bool { return len(line) < 40 })
	return t.ask(questions[:300], "knowledge", "search", "--json", t.path("documents"))
}

func comments(file string) (lines []string, err error) {
	source, err := os.ReadFile(file)
	for line := range strings.Lines(string(source)) {
		if text, ok := strings.CutPrefix(line, "//"); ok {
			lines = append(lines, strings.TrimSpace(text))
		}
	}
	return lines, err
}

func (t *trial) command(args ...string) (*exec.Cmd, error) {
	file, err := t.deployment("")
	cmd := t.pinned(slices.Concat([]string{t.Trunkline}, args, []string{"--config", file})...)
	cmd.Stderr = os.Stderr
	return cmd, err
}

// ask runs a command that answers each line with a line. It times the first from the command's start, and then the others.
func (t *trial) ask(lines []string, args ...string) (rig.Figures, error) {
	cmd, err := t.command(args...)
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	began := time.Now()
	if err := errors.Join(err, inErr, outErr, cmd.Start()); err != nil {
		return nil, err
	}
	answers := bufio.NewReader(out)
	var took []time.Duration
	for _, line := range lines {
		fmt.Fprintln(in, line)
		if _, err := answers.ReadString('\n'); err != nil {
			return nil, errors.Join(err, cmd.Wait())
		}
		took, began = append(took, time.Since(began)), time.Now()
	}
	first, rest := took[0], slices.Sorted(slices.Values(took[1:]))
	figures := rig.Figures{"first_s": first.Seconds(), "line_ms_p50": rig.Ms(rest[len(rest)/2]), "line_ms_p99": rig.Ms(rest[len(rest)*99/100])}
	return figures, errors.Join(in.Close(), cmd.Wait())
}

func transcribe(t *trial, recordings int) (rig.Figures, error) {
	files, err := t.column("requests-coffee", "file", recordings)
	if err != nil {
		return nil, err
	}
	return t.speech(files, append([]string{"transcribe"}, files...)...)
}

func say(t *trial, sentences int) (rig.Figures, error) {
	questions, err := t.column("qa-xquad", "text", sentences)
	if err != nil {
		return nil, err
	}
	return t.speech([]string{t.path("said.wav")}, "say", strings.Join(questions, " "), "-o", t.path("said.wav"))
}

// column returns a data set's last n values of one kind.
func (t *trial) column(set, name string, n int) (values []string, err error) {
	rows, err := dataset.Read(filepath.Join(t.Data, set, "index.tsv"))
	for _, row := range rows[max(0, len(rows)-n):] {
		values = append(values, row[name])
	}
	return values, err
}

// speech times a command that reads or writes some recordings.
func (t *trial) speech(recordings []string, args ...string) (rig.Figures, error) {
	cmd, err := t.command(args...)
	began := time.Now()
	if err := errors.Join(err, cmd.Run()); err != nil {
		return nil, err
	}
	figures := rig.Figures{"took_s": time.Since(began).Seconds()}
	for _, file := range recordings {
		data, err := os.ReadFile(file)
		if err != nil {
			return nil, err
		}
		pcm, rate, err := media.DecodeWAV(data)
		if err != nil {
			return nil, err
		}
		figures["audio_s"] += float64(len(pcm)) / float64(rate)
	}
	return figures, nil
}
