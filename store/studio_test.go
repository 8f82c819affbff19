package store

import (
	"encoding/json"
	"errors"
	"reflect"
	"testing"
	"time"
)

func TestTheStudiosRecords(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s := must(open())
		defer s.Close()
		for _, part := range []func(checks, *Store){checkUsers, checkAgents, checkDemos, checkKnowledge, checkRuns} {
			part(checks{t}, s)
		}
	})
}

type checks struct{ *testing.T }

func (t checks) is(err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

func (t checks) equal(got, want any) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Fatalf("got %+v, want %+v", got, want)
	}
}

func checkUsers(t checks, s *Store) {
	ctx, first := t.Context(), User{ID: "u1", Email: "a@example.com", Role: Administrator}
	must(s.Credentials.Issue(ctx, SetupLink, "", "", time.Hour))
	t.is(s.Users.AddFirst(ctx, first), nil)
	t.is(s.Users.AddFirst(ctx, User{ID: "u2"}), ErrConflict)
	t.is(s.Users.Delete(ctx, "u1"), ErrLastAdministrator)
	t.is(s.Users.Update(ctx, first, ""), nil)
	t.is(s.Users.BindSubject(ctx, "u1", "one"), nil)
	t.is(s.Users.BindSubject(ctx, "u1", "two"), ErrConflict)
	session, expired := must(s.Credentials.Issue(ctx, Session, "u1", "", time.Hour)), must(s.Credentials.Issue(ctx, Session, "u1", "", -time.Second))
	t.equal(must(s.Credentials.Get(ctx, Session, session)).Owner, "u1")
	for kind, secret := range map[string]string{Session: expired, APIToken: session} {
		_, err := s.Credentials.Get(ctx, kind, secret)
		t.is(err, ErrNotFound)
	}
	t.is(s.Users.SetPassword(ctx, "u1", "hash"), nil)
	t.equal(len(must(s.Credentials.List(ctx, Session, "u1"))), 0)
	t.is(s.Changes.Add(ctx, Change{Kind: "agent", Summary: "Über 100% sure"}), nil)
	t.is(s.Changes.Add(ctx, Change{Kind: "agent", Summary: "Über 1000"}), nil)
	t.equal(len(must(s.Changes.List(ctx, ChangeFilter{Kind: "agent", Search: "ÜBER 100%", Limit: 9}))), 1)
}

func checkAgents(t checks, s *Store) {
	ctx := t.Context()
	t.is(s.Agents.Add(ctx, "a", "one", "me"), nil)
	t.is(s.Agents.SaveDraft(ctx, "a", 1, "two", "me"), nil)
	t.is(s.Agents.SaveDraft(ctx, "a", 1, "late", "you"), ErrConflict)
	t.equal(must(s.Versions.Publish(ctx, "a", 0, Version{Source: "live"})).Number, 1)
	_, err := s.Versions.Publish(ctx, "a", 0, Version{})
	t.is(err, ErrConflict)
	t.is(errors.Join(s.Agents.SetToken(ctx, "a", "token"), s.Agents.Pin(ctx, "u1", "a", true), s.Routes.Save(ctx, Route{Number: "1", Agent: "a"}),
		s.Secrets.Save(ctx, Secret{Name: "key", Value: "value", Hosts: []string{"a.example"}})), nil)
	agent := must(s.Agents.Get(ctx, "a"))
	t.equal([]string{agent.Draft, agent.Live, agent.Token, must(s.Secrets.List(ctx))[0].Value, must(s.Routes.List(ctx))[0].Agent}, []string{"two", "live", "token", "value", "a"})
	t.equal(must(s.Generation(ctx)), int64(4))
	t.is(s.Agents.Delete(ctx, "a"), nil)
	t.equal(len(must(s.Versions.List(ctx, "a")))+len(must(s.Agents.Pins(ctx, "u1"))), 0)
}

func checkDemos(t checks, s *Store) {
	ctx := t.Context()
	state := func() (all []string) {
		for _, agent := range must(s.Agents.List(ctx)) {
			all = append(all, agent.ID+" "+agent.Draft+" "+agent.Live)
		}
		return all
	}
	t.is(s.Versions.KeepDemos(ctx, map[string]string{"deleted": "old", "edited": "old", "own": "old", "plain": "old"}), nil)
	must(s.Versions.Publish(ctx, "own", 1, Version{Source: "mine"}))
	t.is(errors.Join(s.Agents.Delete(ctx, "deleted"), s.Agents.SaveDraft(ctx, "edited", 1, "mine", "me")), nil)
	t.is(s.Versions.KeepDemos(ctx, map[string]string{"deleted": "new", "edited": "new", "own": "new", "plain": "new"}), nil)
	t.equal(state(), []string{"edited mine new", "own old mine", "plain new new"})
	t.is(s.Versions.RetireDemos(ctx), nil)
	t.equal(state(), []string{"edited mine ", "own old mine"})
}

func checkKnowledge(t checks, s *Store) {
	ctx := t.Context()
	t.is(s.Knowledge.AddBase(ctx, KnowledgeBase{Name: "help"}), nil)
	t.is(s.Knowledge.SaveDocument(ctx, "help", KnowledgeDocument{ID: "1", Title: "a", Uploaded: true, Text: "old"}), nil)
	t.is(s.Knowledge.SaveDocument(ctx, "help", KnowledgeDocument{ID: "2", Title: "a", Uploaded: true, Text: "new"}), nil)
	t.is(s.Knowledge.SaveDocument(ctx, "help", KnowledgeDocument{ID: "3", Title: "a", Uploaded: true, Problem: "damaged"}), ErrConflict)
	t.is(s.Knowledge.SaveDocument(ctx, "help", KnowledgeDocument{ID: "4", Title: "a"}), ErrConflict)
	t.equal(must(s.Knowledge.Documents(ctx, "help", true))[0].Text, "new")
	t.is(s.Knowledge.DeleteBase(ctx, "help"), nil)
	t.is(s.Knowledge.SaveDocument(ctx, "help", KnowledgeDocument{ID: "5"}), ErrNotFound)
}

func checkRuns(t checks, s *Store) {
	ctx, suite := t.Context(), Suite{Cases: []map[string]string{{"message": "hi"}}}
	t.is(s.Trials.SaveSuite(ctx, "a", suite), nil)
	t.is(s.Trials.SaveSuite(ctx, "a", Suite{}), ErrConflict)
	t.equal(must(s.Trials.Suite(ctx, "a")), Suite{Revision: 1, Cases: suite.Cases})
	run := TestRun{ID: "r", Agent: "a", Status: RunGoing, Started: time.Now()}
	t.is(errors.Join(s.Trials.AddRun(ctx, run), s.Trials.UpdateRun(ctx, run), s.Trials.AbortRun(ctx, "a", "r")), nil)
	t.is(s.Trials.UpdateRun(ctx, run), ErrConflict)
	run.Status, run.Results = RunAborted, json.RawMessage(`[1]`)
	t.is(s.Trials.UpdateRun(ctx, run), nil)
	t.equal(must(s.Trials.Run(ctx, "a", "r")).Results, run.Results)
	t.equal(must(s.Trials.Runs(ctx, "a"))[0].Status, RunAborted)
}
