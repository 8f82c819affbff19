package main

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/cookiejar"
	"os"
	"regexp"
	"slices"
	"time"

	"trunkline/bench/rig"
	"trunkline/store"
)

var studioRows = []row{
	{"Agents / one agent, median ms", "%.1f", "agents agent"},
	{"Conversations: newest / filtered / a caller's / one transcript, median ms", "%.1f", "newest filtered caller transcript"},
	{"Analytics of a year / curation, median ms", "%.1f", "analytics curation"},
}

// studio times the requests behind the studio's pages, with a year's conversations stored.
func studio(t *trial, conversations int) (rig.Figures, error) {
	now := time.Now()
	if err := fill(t.dir, conversations, now); err != nil {
		return nil, err
	}
	if err := t.serve(""); err != nil {
		return nil, err
	}
	t.settle()
	client, err := t.signIn()
	if err != nil {
		return nil, err
	}
	figures := rig.Figures{}
	for name, path := range map[string]string{
		"agents": "agents", "agent": "agents/bank", "newest": "conversations", "filtered": "conversations?outcome=escalated&channel=sms",
		"caller": "conversations?caller=%2B15550000007", "transcript": "conversations/" + conversationID(7) + "/transcript",
		"analytics": "analytics?from=" + now.AddDate(-1, 0, 0).Format(time.DateOnly), "curation": "curation",
	} {
		took := make([]time.Duration, 11)
		for i := range took {
			began := time.Now()
			if _, err := rig.Read(client.Get(web + "/v1/" + path)); err != nil {
				return nil, err
			}
			took[i] = time.Since(began)
		}
		slices.Sort(took)
		figures[name] = rig.Ms(took[len(took)/2])
	}
	return figures, nil
}

var setUpLink = regexp.MustCompile(`#/setup/(\w+)`)

func (t *trial) signIn() (*http.Client, error) {
	printed, err := os.ReadFile(t.path("log"))
	link := setUpLink.FindSubmatch(printed)
	if link == nil {
		return nil, errors.Join(err, errors.New("the gateway printed no link to the studio"))
	}
	jar, _ := cookiejar.New(nil) // it fails for no options
	client := &http.Client{Jar: jar}
	account := map[string]string{"email": "administrator@example.com", "name": "Administrator", "password": "only for this benchmark", "token": string(link[1])}
	return client, rig.Post(client, web+"/v1/setup", account, nil)
}

func conversationID(n int) string { return fmt.Sprintf("%036d", n) }

// fill stores conversations of one turn, spread over the year before now, and counts them as a gateway would have.
func fill(dir string, conversations int, now time.Time) error {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	db, err := store.OpenSQLite(ctx, dir, slog.Default())
	if err != nil {
		return err
	}
	defer db.Close()
	written := make(chan error, 1)
	go func() { written <- db.Run(ctx) }()
	const year = 365 * 24 * time.Hour
	for n := range conversations {
		for db.Backlog.Stats().Waiting > 50_000 {
			time.Sleep(10 * time.Millisecond)
		}
		saveConversation(db, n, now.Add(time.Duration(n-conversations)*(year/time.Duration(conversations))))
	}
	cancel()
	return errors.Join(<-written, db.Analytics.Tally(context.Background(), time.UTC))
}

func saveConversation(db *store.Store, n int, at time.Time) {
	c := store.Conversation{
		ID: conversationID(n), Agent: "bank", Channel: []string{"sip", "web", "rtc", "sms"}[n%4], Caller: fmt.Sprintf("+1555%07d", n/3),
		Started: at, Ended: at.Add(time.Minute), Outcome: "handled", Details: []byte("{}"),
	}
	turn := store.Turn{
		Conversation: c.ID, Number: 1, Agent: c.Agent, At: at, Kind: "text", Heard: "what is my balance", Said: "What is your account number?",
		Intent: fmt.Sprint("intent_", n%30), Understood: store.Matched,
	}
	if n%7 == 0 {
		c.Outcome, turn.Intent, turn.Understood, turn.Handover = "escalated", "", store.Fallback, true
	}
	db.Records.SaveConversation(c)
	db.Records.SaveTurn(turn)
}
