// Package agentyaml writes the description of a bot as an agent file that passes its checks. It starts no goroutines.
//
// It writes the file, checks it as any other is checked, and mends the part of the bot that each problem is in.
// So the rules of agent files are not repeated here, and whatever breaks one is reported with the checker's own words.
package agentyaml

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog/agentfile"
	"trunkline/dialog/importer/bot"
	"trunkline/dialog/importer/export"
	"trunkline/internal/yamlfile"
)

// mostRounds bounds the times that a file is checked and mended.
const mostRounds = 40

// Write returns the agent file for a bot, which it changes, and what the file defines. It notes what it cannot write.
func Write(b *bot.Bot, report *export.Report) (*agentfile.Definition, error) {
	if !slices.ContainsFunc(b.Intents, func(in *bot.Intent) bool { return !in.IsFlow() }) {
		return nil, errors.New("the bot has no intent with utterances; export all of it")
	}
	b.Speak("")
	m := &mender{report: report, dropped: map[any]bool{}}
	plan := newPlan(b, report)
	for round := 1; ; round++ {
		w := &writer{plan: plan, mender: m, owners: map[*yaml.Node]*part{}, reads: map[*yaml.Node][]string{}}
		root := w.agent()
		if w.steps > mostSteps {
			return nil, fmt.Errorf("the bot's branches make more than the limit of %d steps", mostSteps)
		}
		source, err := yamlfile.Write(root)
		if err != nil {
			return nil, err
		}
		def, file := agentfile.Inspect("the agent", source, nil)
		if file.Err() == nil {
			return def, nil
		}
		if round == mostRounds || file.Root() == nil || !m.mend(file.Problems(), w.partsByLine(root, file.Root())) {
			first := file.Problems()[0]
			return nil, fmt.Errorf("the bot cannot be written as an agent file: %s", strings.TrimPrefix(first.Path+": "+first.Message, ": "))
		}
	}
}

// part is a piece of the bot that the file can do without.
type part struct {
	piece any // a pointer into the bot
	place string
	reads []string // variables
}

// mender remembers the remedies for the problems of earlier rounds.
type mender struct {
	report  *export.Report
	dropped map[any]bool
	// declared holds variables that are read where they may have no value yet. The start flow makes them empty.
	declared []string
}

// mend finds a remedy for each problem, and reports whether it found any. The first is to declare
// the variables of the problem's part, and the second is to leave that part out.
func (m *mender) mend(problems []yamlfile.Problem, parts map[int]*part) (mended bool) {
	before := m.declared
	for _, problem := range problems {
		p := parts[problem.Line]
		if p == nil {
			continue
		}
		mended = true
		if !slices.ContainsFunc(p.reads, func(name string) bool { return !slices.Contains(before, name) }) {
			m.dropped[p.piece] = true
			m.report.Add(p.place, export.Loss{Problem: "This was left out, because an agent does not allow it.", Advice: "The check says: " + problem.Message})
		}
		m.declared = slices.Compact(slices.Sorted(slices.Values(slices.Concat(m.declared, p.reads))))
	}
	return mended
}

// partsByLine returns the innermost part on each line, given the nodes that were written and those that were read back.
func (w *writer) partsByLine(written, read *yaml.Node) map[int]*part {
	parts := map[int]*part{}
	var walk func(written, read *yaml.Node, within *part)
	walk = func(written, read *yaml.Node, within *part) {
		if own := w.owners[written]; own != nil {
			within = own
		}
		parts[read.Line] = within
		if within != nil {
			within.reads = append(within.reads, w.reads[written]...)
		}
		for i, child := range written.Content[:min(len(written.Content), len(read.Content))] {
			if written.Kind == yaml.MappingNode && i%2 == 0 && w.owners[written.Content[i+1]] != nil {
				walk(child, read.Content[i], w.owners[written.Content[i+1]]) // a key belongs with its value
			} else {
				walk(child, read.Content[i], within)
			}
		}
	}
	walk(written, read, nil)
	return parts
}
