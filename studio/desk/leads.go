package desk

import (
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"github.com/danielgtaylor/huma/v2"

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
	api.Register(s.api, api.Supervise, "GET /v1/exports/leads", "Export all leads as CSV; the reading is logged", s.exportLeads)
	api.Register(s.api, api.Supervise, "PUT /v1/leads/{id}", "Mark a lead; the id is its conversation's", s.markLead)
	api.Register(s.api, api.Supervise, "DELETE /v1/leads/{id}", "Delete a lead", func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.logged(ctx, s.desk.Leads.Delete(ctx, in.ID), "lead", in.ID, "Deleted the lead")
	})
}

func (s *service) leads(ctx context.Context, in *struct {
	Before time.Time `query:"before" doc:"For the next page, the created time of the last lead."`
	Limit  int       `query:"limit" default:"50" minimum:"1" maximum:"1000"`
}) (*api.Out[[]conversation.Lead], error) {
	return api.List(s.readLeads(ctx, in.Before, in.Limit))
}

// readLeads returns leads as the user may see them.
func (s *service) readLeads(ctx context.Context, before time.Time, limit int) ([]conversation.Lead, error) {
	leads, err := s.desk.Leads.List(ctx, before, limit)
	if err != nil || !slices.ContainsFunc(leads, quotes) {
		return leads, err
	}
	if api.Can(ctx, api.Transcripts) {
		return leads, s.api.Record(ctx, "reading", "leads", "Read the summaries of callbacks and missed handovers")
	}
	for i, lead := range leads {
		if quotes(lead) {
			leads[i].Interest = ""
		}
	}
	return leads, nil
}

func (s *service) exportLeads(ctx context.Context, _ *struct{}) (*huma.StreamResponse, error) {
	leads, err := s.readLeads(ctx, time.Time{}, math.MaxInt32)
	if err := s.logged(ctx, err, "reading", "leads", "Exported the leads"); err != nil {
		return nil, err
	}
	all := func(yield func([]conversation.Lead, error) bool) { yield(leads, nil) }
	return &huma.StreamResponse{Body: func(out huma.Context) {
		out.SetHeader("Content-Type", "text/csv; charset=utf-8")
		out.SetHeader("Content-Disposition", `attachment; filename="leads.csv"`)
		_ = api.WriteCSV(out.BodyWriter(), leadColumns, all, leadRows) // it fails only if the client has gone
	}}, nil
}

const leadColumns = "created kind name company email phone interest team agent verified done conversation"

func leadRows(leads []conversation.Lead) (rows [][]any) {
	for _, l := range leads {
		rows = append(rows, []any{l.Created, l.Kind, l.Name, l.Company, l.Email, l.Phone, l.Interest, l.Team, l.Agent, l.Verified, l.Done, l.Conversation})
	}
	return rows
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
