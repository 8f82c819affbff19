package desk

import (
	"context"
	"fmt"
	"slices"
	"time"

	"trunkline/conversation"
	"trunkline/studio/api"
)

// LeadMarks are what people record about a lead.
type LeadMarks struct {
	Verified bool `json:"verified" doc:"Somebody has checked that the details are real."`
	Done     bool `json:"done"`
}

func (s *service) registerLeads() {
	api.Register(s.api, api.Supervise, "GET /v1/leads", "List leads and callbacks, newest first", s.leads)
	api.Register(s.api, api.Supervise, "PUT /v1/leads/{id}", "Mark a lead; the id is its conversation's", s.markLead)
	api.Register(s.api, api.Supervise, "DELETE /v1/leads/{id}", "Delete a lead", func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.logged(ctx, s.desk.Leads.Delete(ctx, in.ID), "lead", in.ID, "Deleted the lead")
	})
}

func (s *service) leads(ctx context.Context, in *struct {
	Before time.Time `query:"before" doc:"For the next page, the created time of the last lead."`
	Limit  int       `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}) (*api.Out[[]conversation.Lead], error) {
	leads, err := s.desk.Leads.List(ctx, in.Before, in.Limit)
	if err != nil || !slices.ContainsFunc(leads, quotes) {
		return api.List(leads, err)
	}
	if api.Can(ctx, api.Transcripts) {
		return api.List(leads, s.api.Record(ctx, "reading", "leads", "Read the summaries of callbacks and missed handovers"))
	}
	for i, lead := range leads {
		if quotes(lead) {
			leads[i].Interest = ""
		}
	}
	return api.List(leads, nil)
}

// quotes reports whether a lead's interest is its conversation's summary, which holds what the caller said.
func quotes(lead conversation.Lead) bool {
	return lead.Kind != conversation.SalesLead && lead.Interest != ""
}

func (s *service) markLead(ctx context.Context, in *struct {
	api.ByID
	Body LeadMarks
}) (*struct{}, error) {
	err := s.desk.Leads.Mark(ctx, in.ID, in.Body.Verified, in.Body.Done)
	return nil, s.logged(ctx, err, "lead", in.ID, fmt.Sprintf("Marked the lead: verified %t, done %t", in.Body.Verified, in.Body.Done))
}
