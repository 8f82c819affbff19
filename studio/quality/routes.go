package quality

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
	"trunkline/studio/api"
)

const verdictPage = 50

type routes struct {
	Reviewer
	api *api.Server
}

// Register adds the routes for scorecards to the API, and returns the reviewer whose results they serve.
func Register(server *api.Server, gateway Gateway) Reviewer {
	r := routes{Reviewer{server.Store, gateway, server.Log}, server}
	api.Register(server, api.View, "GET /v1/scorecards/{agent}", "Count the results of each of an agent's checks", r.rates)
	api.Register(server, api.View, "GET /v1/scorecards/{agent}/verdicts", "List the conversations that had one result of a check", r.list)
	api.Register(server, api.View, "GET /v1/conversations/{id}/verdicts", "Get a conversation's verdicts; reading a model's reasons is logged", r.ofConversation)
	api.Register(server, api.Supervise|api.Transcripts, "POST /v1/conversations/{id}/verdicts", "Overrule a language model's verdict", r.overrule)
	return r.Reviewer
}

// Scope is an agent's recent conversations. It is exported so that huma can fill it in where it is embedded.
type Scope struct {
	Agent string `path:"agent" maxLength:"64"`
	Days  int    `query:"days" default:"7" minimum:"1" maximum:"366" doc:"How far back to look, in spans of 24 hours."`
}

func (s Scope) filter(check string, result store.Result) store.VerdictFilter {
	return store.VerdictFilter{Agent: s.Agent, Check: check, Result: result, From: time.Now().Add(-time.Duration(s.Days) * 24 * time.Hour)}
}

// CheckResults is how conversations have done on a check.
type CheckResults struct {
	Check    string               `json:"check"`
	Question string               `json:"question,omitempty" doc:"What a language model is asked; none for a rule."`
	Results  map[store.Result]int `json:"results" doc:"The number of conversations with each result."`
}

func (r routes) rates(ctx context.Context, in *Scope) (*api.Out[[]CheckResults], error) {
	var all []CheckResults
	for _, check := range r.scorecard(in.Agent).Checks {
		counts := map[store.Result]int{}
		for _, result := range []store.Result{store.Pass, store.Fail, store.NotApplicable, store.Pending, store.Unscored} {
			n, err := r.Store.Verdicts.Count(ctx, in.filter(check.Name, result))
			if err != nil {
				return nil, err
			}
			counts[result] = n
		}
		all = append(all, CheckResults{check.Name, check.Ask, counts})
	}
	return api.List(all, nil)
}

// VerdictPage is a page of verdicts, without their reasons.
type VerdictPage struct {
	Verdicts []store.Verdict `json:"verdicts"`
	Next     string          `json:"next,omitempty" doc:"Give it as after, for the page that follows."`
}

func (r routes) list(ctx context.Context, in *struct {
	Scope
	Check  string       `query:"check" required:"true" maxLength:"100"`
	Result store.Result `query:"result" default:"fail" enum:"pass,fail,not_applicable,pending,unscored"`
	After  string       `query:"after" maxLength:"100"`
}) (*api.Out[VerdictPage], error) {
	filter := in.filter(in.Check, in.Result)
	if in.After != "" {
		var started int64
		if _, err := fmt.Sscan(strings.Replace(in.After, "_", " ", 1), &started, &filter.After.Conversation); err != nil {
			return nil, huma.Error422UnprocessableEntity("after must be the value of next from the page before.")
		}
		filter.After.Started = time.UnixMilli(started)
	}
	found, err := r.Store.Verdicts.List(ctx, filter, verdictPage+1)
	page := VerdictPage{Verdicts: withoutReasons(found[:min(len(found), verdictPage)])}
	if len(found) > verdictPage {
		last := found[verdictPage-1]
		page.Next = fmt.Sprintf("%d_%s", last.Started.UnixMilli(), last.Conversation)
	}
	return api.Reply(page, err)
}

// withoutReasons drops what may quote a caller.
func withoutReasons(verdicts []store.Verdict) []store.Verdict {
	bare := make([]store.Verdict, len(verdicts))
	for i, v := range verdicts {
		v.Reason = ""
		bare[i] = v
	}
	return bare
}

func (r routes) ofConversation(ctx context.Context, in *api.ByID) (*api.Out[[]store.Verdict], error) {
	if _, err := r.Store.Records.Get(ctx, in.ID); err != nil {
		return nil, err
	}
	verdicts, err := r.Store.Verdicts.Of(ctx, in.ID)
	if err != nil || !api.Can(ctx, api.Transcripts) {
		return api.List(withoutReasons(verdicts), err)
	}
	for _, v := range verdicts {
		if v.ModelResult != "" {
			return api.List(verdicts, r.api.Record(ctx, "reading", in.ID, "Read a model's review"))
		}
	}
	return api.List(verdicts, nil)
}

// Overruling replaces the result of a language model's verdict.
type Overruling struct {
	Agent  string       `json:"agent" maxLength:"64"`
	Check  string       `json:"check" maxLength:"100"`
	Result store.Result `json:"result" enum:"pass,fail,not_applicable"`
}

func (r routes) overrule(ctx context.Context, in *struct {
	ID   string `path:"id"`
	Body Overruling
}) (*struct{}, error) {
	ctx, o := context.WithoutCancel(ctx), in.Body
	err := r.Store.Verdicts.Overrule(ctx, store.Verdict{Conversation: in.ID, Agent: o.Agent, Check: o.Check, Result: o.Result, OverruledBy: api.UserOf(ctx).Name})
	if errors.Is(err, store.ErrNotFound) {
		return nil, huma.Error404NotFound("No language model has given this verdict. A rule's cannot be overruled.")
	}
	if err != nil {
		return nil, err
	}
	return nil, r.api.Record(ctx, "verdict", in.ID, fmt.Sprintf("Overruled the model on “%s” of %s: %s", o.Check, o.Agent, strings.ReplaceAll(string(o.Result), "_", " ")))
}
