package agents

import (
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/agentfile"
	"trunkline/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// scripted returns the source of an agent whose one intent ends with the given keys.
func scripted(id, rest string) string {
	return fmt.Sprintf("id: %s\nunderstanding: {engine: lexical}\nintents: {go: {utterances: [go on], response: Yes., %s}}", id, rest)
}

func parse(sources ...string) (all Definitions) {
	for _, source := range sources {
		all = append(all, must(agentfile.Parse("agent.yaml", []byte(source), nil)))
	}
	return all
}

func deploymentOf(files, demos Definitions) *Deployment {
	return &Deployment{Files: files, Demos: demos, CheckSpeech: func(*agentfile.Definition, func(path, problem string)) {}}
}

func published(id, source string) store.Agent { return store.Agent{ID: id, Published: 1, Live: source} }

func answering(s *Set) string { return strings.Join(slices.Sorted(maps.Keys(s.Agents)), " ") }

func TestReachableFollowsExitsPathsAndTools(t *testing.T) {
	all := parse("id: front\ngoal: Help.\ntools: {a: {description: A, agent: a}}\npaths: {b: {when: Always, agent: b}, lost: {when: Never, agent: lost}}",
		scripted("a", "exit: {agent: c}"), scripted("b", "exit: end"), scripted("c", "exit: {agent: a}"), scripted("unused", ""))
	if got := fmt.Sprint(Reachable(all[0], all.Find).IDs()); got != "[front a b c]" {
		t.Errorf("got %s", got)
	}
}

func TestAFaultInTheStudioStopsOneAgentAndOneInAFileStopsAll(t *testing.T) {
	stored := Stored{Agents: []store.Agent{
		published("a", scripted("a", "exit: {agent: file}")), published("b", "id: b\ngoal: Needs a model."), published("c", "id: c\nnonsense: 1"),
		published("file", "outranked"), {ID: "draft"},
	}}
	s := must(Build(t.Context(), deploymentOf(parse(scripted("file", "")), nil), stored, nil))
	if answering(s) != "a file" || len(s.Faults) != 2 {
		t.Errorf("%s answer, with the faults %v", answering(s), s.Faults)
	}
	if _, err := Build(t.Context(), deploymentOf(parse(scripted("file", "exit: {agent: a}")), nil), stored, nil); err == nil {
		t.Error("a file leads to an agent of the studio")
	}
}

func TestOnlyWhatHasChangedIsBuiltAgain(t *testing.T) {
	deployment := deploymentOf(parse(scripted("file", "")), nil)
	stored := Stored{Agents: []store.Agent{published("same", scripted("same", "")), published("edited", scripted("edited", "")), published("broken", scripted("broken", ""))}}
	before := must(Build(t.Context(), deployment, stored, nil))
	kept := func(s *Set) (ids []string) {
		for _, id := range slices.Sorted(maps.Keys(s.Agents)) {
			if s.Agents[id].Engine() == before.Agents[id].Engine() {
				ids = append(ids, id)
			}
		}
		return ids
	}
	stored.Agents = []store.Agent{stored.Agents[0], published("edited", scripted("edited", "exit: end")), published("broken", scripted("broken", "exit: {agent: lost}"))}
	stored.Agents[0].Token = "token"
	after := must(Build(t.Context(), deployment, stored, before))
	if got := fmt.Sprint(kept(after)); got != "[broken file same]" || after.Faults["broken"] == nil || after.Agents["same"].Profile().AccessToken != "token" {
		t.Errorf("kept %s, with the faults %v", got, after.Faults)
	}
	stored.Secrets = map[string]store.Secret{"key": {Value: "new"}}
	if got := fmt.Sprint(kept(must(Build(t.Context(), deployment, stored, after)))); got != "[file]" {
		t.Errorf("after a secret changed, kept %s", got)
	}
}

func TestARefusedDeploymentChangesNothing(t *testing.T) {
	ctx := t.Context()
	db := must(store.OpenSQLite(ctx, t.TempDir(), slog.New(slog.DiscardHandler)))
	defer db.Close()
	deploy := func(deployment *Deployment, running *Set) *Set {
		s := must(Prepare(ctx, db, deployment, running))
		if err := s.Commit(ctx, db); err != nil {
			t.Fatal(err)
		}
		return must(s.Refresh(ctx, db))
	}
	demos := deploymentOf(nil, parse(scripted("bank", ""), scripted("shop", "")))
	running := deploy(demos, nil)
	own := scripted("own", "exit: {agent: bank}")
	if err := db.Agents.Add(ctx, "own", own, "author"); err != nil {
		t.Fatal(err)
	}
	must(db.Versions.Publish(ctx, "own", 0, store.Version{Source: own}))
	running = must(running.Refresh(ctx, db))

	_, err := Prepare(ctx, db, deploymentOf(parse(scripted("file", "")), nil), running)
	if err == nil || !strings.Contains(err.Error(), `no agent "bank"`) {
		t.Errorf("got %v", err)
	}
	if after := must(running.Refresh(ctx, db)); after != running || answering(after) != "bank own shop" {
		t.Errorf("after the refusal, %s answer", answering(after))
	}
	running = deploy(deploymentOf(parse(scripted("bank", "")), nil), running)
	if answering(running) != "bank own" {
		t.Errorf("with a file, %s answer", answering(running))
	}
	if got := answering(deploy(demos, running)); got != "bank own shop" {
		t.Errorf("back on the demos, %s answer", got)
	}
}
