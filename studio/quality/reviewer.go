// Package quality runs agents' scorecards on the conversations that have ended, and serves the results. It starts no goroutines:
// its owner calls ApplyRules and AskModel again and again, apart, so that no rule waits for a model.
package quality

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"math"
	"slices"
	"time"

	"trunkline/dialog"
	"trunkline/dialog/llm"
	"trunkline/store"
)

const (
	reviewBatch = 50
	askTime     = 90 * time.Second
	// claimTime is how long a node has for some questions. If it fails or dies, they are asked again after that.
	claimTime   = 5 * time.Minute
	maxAttempts = 3
	// maxTranscript is in bytes, and is about 25,000 tokens. It bounds what one request can cost.
	maxTranscript = 100_000
)

// Gateway is what has the agents and the models.
type Gateway interface {
	// Published returns the agent that answers under an id, or nil.
	Published(id string) *dialog.Agent
	// Judge returns the language models that answer scorecards' questions, or nil if there are none.
	Judge() *llm.Chain
}

// Reviewer runs scorecards. Any number may share a database.
type Reviewer struct {
	Store   *store.Store
	Gateway Gateway
	Log     *slog.Logger
}

func (r Reviewer) scorecard(agent string) dialog.Scorecard {
	if published := r.Gateway.Published(agent); published != nil {
		return published.Profile().Scorecard
	}
	return dialog.Scorecard{}
}

// ApplyRules gives the conversations that wait their verdicts, of which those of a language model are left pending.
func (r Reviewer) ApplyRules(ctx context.Context) error {
	for {
		began := time.Now()
		reviews, err := r.Store.Reviews.Waiting(ctx, reviewBatch)
		if err != nil || len(reviews) == 0 {
			return err
		}
		for i, review := range reviews {
			reviews[i].Verdicts, err = r.verdicts(ctx, review)
			if err != nil {
				return err
			}
		}
		if err := r.Store.Reviews.Finish(ctx, reviews); err != nil || len(reviews) < reviewBatch {
			return err
		}
		time.Sleep(min(time.Since(began), time.Second)) // so that others get to write
	}
}

// turns returns none for a conversation that has been erased or is damaged, which must not hold the others up.
func (r Reviewer) turns(ctx context.Context, conversation string) ([]store.Turn, error) {
	turns, err := r.Store.Records.Turns(ctx, conversation)
	if store.IsDamaged(err) {
		r.Log.Warn("a conversation cannot be scored", "conversation", conversation, "error", err)
		return nil, nil
	}
	return turns, err
}

// verdicts checks the whole conversation by the scorecard of each agent that had a turn in it.
func (r Reviewer) verdicts(ctx context.Context, review store.Review) (verdicts []store.Verdict, err error) {
	if !slices.ContainsFunc(review.Agents, func(agent string) bool { return len(r.scorecard(agent).Checks) > 0 }) {
		return nil, nil
	}
	turns, err := r.turns(ctx, review.Conversation)
	if len(turns) == 0 {
		return nil, err
	}
	read := newTranscript(turns)
	for _, agent := range review.Agents {
		for _, check := range r.scorecard(agent).Checks {
			f := read.apply(check)
			verdicts = append(verdicts, store.Verdict{
				Conversation: review.Conversation, Agent: agent, Check: check.Name, Started: review.Started,
				ByModel: check.Ask != "", Result: f.result, Turn: f.turn, Reason: f.reason,
			})
		}
	}
	return verdicts, nil
}

// AskModel puts the questions that are due to a language model, in one request for each conversation and agent. It stops at the first fault.
func (r Reviewer) AskModel(ctx context.Context) error {
	for {
		asked, err := r.askNext(ctx, time.Now())
		if err != nil || !asked {
			return err
		}
	}
}

// unscorable says, to whoever reads the verdicts, why no model has answered.
type unscorable string

func (u unscorable) Error() string { return string(u) }

func (r Reviewer) askNext(ctx context.Context, now time.Time) (asked bool, err error) {
	q, err := r.Store.Reviews.Claim(ctx, now, now.Add(claimTime))
	if err != nil || len(q.Verdicts) == 0 {
		return false, err
	}
	var why unscorable
	err = r.answer(ctx, now, q)
	switch {
	case err == nil:
		why = "The check was changed before a model was asked."
	case errors.As(err, &why):
	case q.Attempt < maxAttempts || ctx.Err() != nil:
		return true, err
	default:
		why = "The language model gave no usable answer."
	}
	for i, v := range q.Verdicts {
		if v.Result == "" {
			q.Verdicts[i].Result, q.Verdicts[i].Reason = store.Unscored, string(why)
		}
	}
	return true, r.Store.Reviews.Answer(context.WithoutCancel(ctx), q.Verdicts) // what has been paid for is kept
}

// answer fills in the verdicts whose checks are still questions.
func (r Reviewer) answer(ctx context.Context, now time.Time, q store.Questions) error {
	agent, conversation := q.Verdicts[0].Agent, q.Verdicts[0].Conversation
	card := r.scorecard(agent)
	var questions []string
	var open []*store.Verdict
	for _, check := range card.Checks {
		if i := slices.IndexFunc(q.Verdicts, func(v store.Verdict) bool { return v.Check == check.Name }); i >= 0 && check.Ask != "" {
			questions, open = append(questions, check.Ask), append(open, &q.Verdicts[i])
		}
	}
	turns, err := r.turns(ctx, conversation)
	if len(turns) == 0 || len(questions) == 0 {
		return err
	}
	reply, err := r.ask(ctx, now, agent, card, newRequest(card.Model, questions, turns))
	if err != nil {
		return err
	}
	findings, err := readAnswers(reply, len(questions), turns)
	for i, f := range findings {
		open[i].Result, open[i].ModelResult, open[i].Turn, open[i].Reason = f.result, f.result, f.turn, f.reason
	}
	return err
}

// ask makes a request, if the agent's limits for the day allow it, and charges its cost to them.
func (r Reviewer) ask(ctx context.Context, now time.Time, agent string, card dialog.Scorecard, request llm.Request) (string, error) {
	judge := r.Gateway.Judge()
	if judge == nil {
		return "", unscorable("The deployment has no language model.")
	}
	if request.Messages[1].Size() > maxTranscript {
		return "", unscorable("The conversation is too long for a language model to review.")
	}
	const day, billionths = 24 * time.Hour, 1e9
	cost := store.Quota{Name: "scorecard cost " + agent, Period: day, Limit: int64(card.DailyCost * billionths)}
	err := r.Store.Counters.Spend(ctx, now, cost, store.Quota{Name: "scorecard reviews " + agent, Period: day, Amount: 1, Limit: int64(card.DailyReviews)})
	if errors.Is(err, store.ErrSpent) {
		return "", unscorable("The scorecard's limit for the day had been reached.")
	}
	if err != nil {
		return "", err
	}
	asking, cancel := context.WithTimeout(ctx, askTime)
	defer cancel()
	var reply llm.Text
	response, err := judge.Stream(asking, request, &reply)
	cost.Amount, cost.Limit = int64(math.Ceil(response.Usage.Cost*billionths)), math.MaxInt64
	if failure := r.Store.Counters.Spend(context.WithoutCancel(ctx), now, cost); failure != nil {
		return "", fmt.Errorf("count a review's cost: %w", failure)
	}
	return reply.String(), err
}
