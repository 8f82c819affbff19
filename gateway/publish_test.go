package gateway

import (
	"fmt"
	"io"
	"testing"

	"trunkline/config"
	"trunkline/dialog/agentfile"
)

func TestAgentsAreBuiltWithAllThatTheyLeadTo(t *testing.T) {
	sources := []string{"id: front\ngoal: Help.\ntools: {a: {description: A, agent: a0}}\npaths: {b: {when: Always, agent: a1}}"}
	for i := range 8 {
		sources = append(sources, fmt.Sprintf("id: a%d\nunderstanding: {engine: lexical}\n"+
			"intents: {go: {utterances: [go on], slots: {n: {entity: number, prompt: How many}}, response: Yes., exit: {agent: a%d}}}", i, (i+2)%8))
	}
	var all definitions
	for _, source := range sources {
		def, err := agentfile.Parse("agent.yaml", []byte(source), nil)
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, def)
	}
	c, err := config.Parse(t.TempDir()+"/t.yaml", []byte("llm: [{provider: openai, api_key: x, model: m}]"), nil)
	if err != nil {
		t.Fatal(err)
	}
	for _, wanted := range []definitions{{all[0]}, all} {
		if agents, err := build(t.Context(), wanted, all.find, NewServices(c, io.Discard).agentServices()); err != nil || len(agents) != len(all) {
			t.Errorf("from %d agents, got %d: %v", len(wanted), len(agents), err)
		}
	}
}
