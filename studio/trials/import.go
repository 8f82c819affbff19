package trials

import (
	"context"
	"fmt"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/dialog/cases"
	"trunkline/store"
	"trunkline/studio/api"
)

// ImportedSuite is an agent's test cases after an import.
type ImportedSuite struct {
	store.Suite
	Added   int `json:"added"`
	Skipped int `json:"skipped" doc:"Cases of conversations that the agent had already."`
}

func (s *Service) importCSV(ctx context.Context, in *struct {
	api.ByID
	Name    string `query:"name" default:"cases.csv" maxLength:"255" doc:"For messages."`
	RawBody []byte
}) (*api.Out[ImportedSuite], error) {
	suite, err := s.suite(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	read, err := readCSV(ctx, in.Name, in.RawBody)
	if err != nil {
		return nil, huma.Error422UnprocessableEntity(err.Error())
	}
	return s.add(ctx, in.ID, suite, read)
}

// NewCases are test cases to add, each as its cells by column.
type NewCases struct {
	Cases []cases.Row `json:"cases" minItems:"1" maxItems:"20000" nullable:"false"`
}

func (s *Service) addRows(ctx context.Context, in *struct {
	api.ByID
	Body NewCases
}) (*api.Out[ImportedSuite], error) {
	suite, err := s.suite(ctx, in.ID)
	if err != nil {
		return nil, err
	}
	read, err := cases.FromRows(in.Body.Cases)
	if err != nil {
		return nil, huma.Error422UnprocessableEntity(err.Error())
	}
	return s.add(ctx, in.ID, suite, read)
}

// add saves those of some cases that a suite lacks. There must be one.
func (s *Service) add(ctx context.Context, agent string, suite store.Suite, read []cases.Case) (*api.Out[ImportedSuite], error) {
	read[0].Continues = false // it must not go on with a case that was there before
	known, err := cases.FromRows(suite.Cases)
	if err != nil {
		return nil, err
	}
	fresh := newConversations(known, read)
	if len(suite.Cases)+len(fresh) > maxCases {
		return nil, huma.Error422UnprocessableEntity(tooManyCases)
	}
	if len(fresh) > 0 {
		suite, err = s.save(ctx, agent, suite, fresh, fmt.Sprintf("Imported %d test cases", len(fresh)))
	}
	return api.Reply(ImportedSuite{Suite: suite, Added: len(fresh), Skipped: len(read) - len(fresh)}, err)
}

// newConversations returns the offered cases without the conversations that are known already.
// Whole conversations are compared, since a case such as "yes" means something else in each.
func newConversations(known, offered []cases.Case) []cases.Case {
	seen := map[string]bool{}
	for _, conversation := range conversationsOf(known) {
		seen[fingerprint(conversation)] = true
	}
	var fresh []cases.Case
	for _, conversation := range conversationsOf(offered) {
		if !seen[fingerprint(conversation)] {
			fresh = append(fresh, conversation...)
		}
	}
	return fresh
}

func conversationsOf(all []cases.Case) [][]cases.Case {
	var conversations [][]cases.Case
	start := 0
	for i := range all {
		if i+1 == len(all) || !all[i+1].Continues {
			conversations = append(conversations, all[start:i+1])
			start = i + 1
		}
	}
	return conversations
}

func fingerprint(conversation []cases.Case) string {
	var rows []cases.Row
	for _, c := range conversation {
		rows = append(rows, c.Row())
	}
	return fmt.Sprintf("%q", rows) // fmt sorts a map's keys
}
