package insight

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"iter"
	"net/http"
	"time"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/store"
	"trunkline/studio/api"
)

// exportPage is how many conversations an export holds in memory.
const exportPage = 500

type exportRequest struct {
	Filter
	Format string `query:"format" enum:"csv,json" default:"csv"`
	ID     string `query:"id" maxLength:"64" doc:"One conversation, in place of the filter."`
}

// exportedConversation is a conversation in an export.
type exportedConversation struct {
	ConversationSummary
	Turns []TranscriptTurn `json:"turns,omitzero"`
}

func (s *Service) registerExports() {
	api.Register(s.api, api.View, "GET /v1/exports/conversations", "Export conversations as CSV or JSON, without what was said",
		func(ctx context.Context, in *exportRequest) (*huma.StreamResponse, error) {
			return s.export(ctx, in, false)
		})
	api.Register(s.api, api.View|api.Transcripts, "GET /v1/exports/transcripts", "Export transcripts as CSV or JSON; the reading is logged",
		func(ctx context.Context, in *exportRequest) (*huma.StreamResponse, error) {
			return s.export(ctx, in, true)
		})
}

func (s *Service) export(ctx context.Context, in *exportRequest, withTurns bool) (*huma.StreamResponse, error) {
	filter := s.storeFilter(in.Filter)
	first, err := s.firstPage(ctx, in.ID, filter)
	if err != nil {
		return nil, err
	}
	name, write := "conversations", writeConversations
	if withTurns {
		name, write = "transcripts", writeTurns
		if err := s.logReading(ctx, cmp.Or(in.ID, "export"), "Exported transcripts as "+in.Format+in.describe()); err != nil {
			return nil, err
		}
	}
	mediaType := "text/csv; charset=utf-8"
	if in.Format == "json" {
		mediaType, write = "application/json", writeJSON
	}
	return &huma.StreamResponse{Body: func(out huma.Context) {
		out.SetHeader("Content-Type", mediaType)
		out.SetHeader("Content-Disposition", fmt.Sprintf(`attachment; filename="%s-%s.%s"`, name, s.today().Format(time.DateOnly), in.Format))
		if err := write(out.BodyWriter(), s.allPages(ctx, first, filter, withTurns)); err != nil {
			if ctx.Err() == nil {
				s.api.Log.Error("an export was cut short", "error", err)
			}
			panic(http.ErrAbortHandler) // so that the part that was sent cannot pass for the whole
		}
	}}, nil
}

// describe says for the change log what a filter selects, without naming a caller.
func (f Filter) describe() (words string) {
	instant := func(t time.Time) string {
		if t.IsZero() {
			return ""
		}
		return t.UTC().Format(time.RFC3339)
	}
	for _, part := range [][2]string{
		{"agent", f.Agent}, {"channel", f.Channel}, {"outcome", f.Outcome}, {"from", instant(f.From)}, {"until", instant(f.Until)},
		{"handover", f.Handover}, {"error", f.Error}, {"downvote", f.Downvote}, {"test", f.Test},
		{"version", f.Version}, {"answered", f.Answered}, {"first", f.First.written}, {"last", f.Last.written},
	} {
		if part[1] != "" {
			words += ", " + part[0] + " " + part[1]
		}
	}
	if f.Figure != "" { // it may hold a variable's value
		words += ", behind one figure"
	}
	if f.Caller != "" {
		words += ", of one caller"
	}
	return words
}

func (s *Service) firstPage(ctx context.Context, id string, filter store.ConversationFilter) ([]store.ListedConversation, error) {
	if id == "" {
		return s.store.Records.List(ctx, filter, exportPage)
	}
	c, err := s.store.Records.Get(ctx, id)
	return []store.ListedConversation{c}, err
}

// allPages yields the conversations of a page and of all that follow it.
func (s *Service) allPages(ctx context.Context, page []store.ListedConversation, filter store.ConversationFilter, withTurns bool) iter.Seq2[exportedConversation, error] {
	return func(yield func(exportedConversation, error) bool) {
		for {
			var err error
			for _, c := range page {
				item := exportedConversation{ConversationSummary: summarise(c)}
				if withTurns {
					item.Turns, err = s.turns(ctx, c.ID)
				}
				if !yield(item, err) {
					return
				}
			}
			if len(page) < exportPage {
				return
			}
			filter.After = page[len(page)-1].Conversation
			page, err = s.store.Records.List(ctx, filter, exportPage)
			if err != nil {
				yield(exportedConversation{}, err)
				return
			}
		}
	}
}

func writeJSON(w io.Writer, all iter.Seq2[exportedConversation, error]) error {
	encoder, separator := json.NewEncoder(w), ""
	if _, err := io.WriteString(w, "[\n"); err != nil {
		return err
	}
	for c, err := range all {
		if err != nil {
			return err
		}
		_, err = io.WriteString(w, separator)
		err = errors.Join(err, encoder.Encode(c))
		if err != nil {
			return err
		}
		separator = ","
	}
	_, err := io.WriteString(w, "]\n")
	return err
}

func writeConversations(w io.Writer, all iter.Seq2[exportedConversation, error]) error {
	const header = "id started ended agent channel caller called outcome reason test handover error downvote queue queue_wait_ms operator turns cost wrap_up version answered rating"
	return api.WriteCSV(w, header, all, func(c exportedConversation) [][]any {
		return [][]any{{
			c.ID, c.Started, c.Ended, c.Agent, c.Channel, c.Caller, c.Called, c.Outcome, c.Reason,
			c.Test, c.Handover, c.Error, c.Downvote, c.Queue, c.QueueWaitMs, c.Operator, c.TurnCount, c.Cost, c.WrapUp, c.Version, c.Answered, c.Rating,
		}}
	})
}

func writeTurns(w io.Writer, all iter.Seq2[exportedConversation, error]) error {
	const header = "conversation channel caller outcome turn at agent operator kind heard said interrupted intent understood vote delay_ms cost"
	return api.WriteCSV(w, header, all, func(c exportedConversation) (rows [][]any) {
		for _, t := range c.Turns {
			rows = append(rows, []any{
				c.ID, c.Channel, c.Caller, c.Outcome, t.Number, t.At, t.Agent, t.Operator, t.Kind, t.Heard, t.Said,
				t.Interrupted, t.Intent, t.Understood, t.Vote, max(t.Timings.FirstPacket, t.Timings.Dialog), t.Cost,
			})
		}
		return rows
	})
}
