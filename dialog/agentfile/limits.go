package agentfile

import (
	"context"
	"fmt"
	"time"

	"go.yaml.in/yaml/v4"

	"trunkline/dialog"
	"trunkline/internal/subprocess"
	"trunkline/internal/yamlfile"
)

const (
	// maxVariables bounds the uses of variables in one intent, action or tool. With
	// dialog.MaxValue, that bounds the text that a turn can make from templates.
	maxVariables = 1000
	// screenTime also covers the checks of an agent's code, which have processes of their own.
	screenTime = 30 * time.Second
)

var screener = subprocess.New("agent check", subprocess.Limits{
	Memory: 512 << 20, CPU: 5 * time.Second, Output: 1 << 20, Processes: 2, Idle: time.Minute,
}, func(source string) int {
	_, file := Inspect("draft", []byte(source), nil)
	return len(file.Problems())
})

func init() { screener.ServeIfChild() }

// Screen refuses a source that would take too much memory or time to inspect, which it finds out
// in another process. Each part of a file has its own limits, but aliases can multiply the parts.
// Call it before Inspect on whatever comes in a request. It says nothing of the source's problems.
func Screen(ctx context.Context, source string) error {
	ctx, cancel := context.WithTimeoutCause(ctx, screenTime, fmt.Errorf("took longer than the limit of %v", screenTime))
	defer cancel()
	if _, err := screener.Call(ctx, source); err != nil {
		return fmt.Errorf("checking this agent %w", err)
	}
	return nil
}

func checkVariableCounts(file *yamlfile.File) {
	if file.Root() == nil {
		return
	}
	check := func(path string, node *yaml.Node) {
		if countVariables(node) > maxVariables {
			file.Report(path, fmt.Sprintf("uses variables more than the limit of %d times", maxVariables))
		}
	}
	for _, section := range yamlfile.Pairs(file.Root()) {
		if section.Value.Kind != yaml.MappingNode {
			check(section.Key, section.Value)
		}
		for _, entry := range yamlfile.Pairs(section.Value) {
			check(yamlfile.Join(section.Key, entry.Key), entry.Value)
		}
	}
}

func countVariables(node *yaml.Node) int {
	if node.Kind == yaml.AliasNode {
		return countVariables(node.Alias)
	}
	count := len(dialog.Variables(node.Value))
	for _, child := range node.Content {
		count += countVariables(child)
	}
	return count
}
