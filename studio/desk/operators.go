package desk

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/conversation/command"
	"trunkline/queue"
	"trunkline/studio/api"
)

// OperatorSettings is an operator in a request. What it leaves out has its default.
type OperatorSettings struct{ queue.Operator }

// UnmarshalJSON starts from the defaults.
func (o *OperatorSettings) UnmarshalJSON(data []byte) error {
	o.SetDefaults()
	return json.Unmarshal(data, &o.Operator)
}

// TransformSchema leaves only the name required.
func (OperatorSettings) TransformSchema(_ huma.Registry, schema *huma.Schema) *huma.Schema {
	schema.Required = []string{"name"}
	return schema
}

func (s *service) registerOperators() {
	api.Register(s.api, api.Supervise, "GET /v1/operators", "List operators, and accounts that will be", s.operators)
	api.Register(s.api, api.Supervise, "POST /v1/operators", "Add an account with the operator's role", s.addOperator)
	api.Register(s.api, api.Supervise, "PUT /v1/operators/{id}", "Add or replace an operator; the id is their account's, if they have one", s.saveOperator)
	api.Register(s.api, api.Supervise, "PUT /v1/operators/{id}/presence", "Make an operator available or away", s.setPresence)
	api.Register(s.api, api.Supervise, "DELETE /v1/operators/{id}", "Delete an operator", func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.logged(ctx, s.desk.DeleteOperator(ctx, in.ID), "operator", in.ID, "Deleted the operator")
	})
}

// ListedOperator is an operator, their state and their account.
type ListedOperator struct {
	queue.OperatorFigures
	Email string `json:"email,omitempty" doc:"Their account's. An operator who is only a phone has none."`
	New   bool   `json:"new,omitempty" doc:"The account has never opened the desk, and these are the settings that it will get."`
}

// operators includes accounts that have yet to open the desk, so that they can be given skills first.
func (s *service) operators(ctx context.Context, _ *struct{}) (*api.Out[[]ListedOperator], error) {
	var all []ListedOperator
	places := map[string]int{}
	for i, operator := range s.desk.Figures().Operators {
		all, places[operator.ID] = append(all, ListedOperator{OperatorFigures: operator}), i
	}
	users, err := s.api.Store.Users.List(ctx)
	for _, user := range users {
		if i, known := places[user.ID]; known {
			all[i].Email = user.Email
		} else if mayOperate(user) {
			figures := queue.OperatorFigures{Operator: queue.NewOperator(user.ID, publicName(user)), Presence: queue.Offline}
			all = append(all, ListedOperator{OperatorFigures: figures, Email: user.Email, New: true})
		}
	}
	return api.List(all, err)
}

func (s *service) saveOperator(ctx context.Context, in *struct {
	api.ByID
	Body OperatorSettings
}) (*api.Out[queue.Operator], error) {
	operator := in.Body.Operator
	operator.ID, operator.FromFile = in.ID, false
	err := s.logged(ctx, s.desk.SaveOperator(ctx, operator), "operator", in.ID, "Saved the operator "+operator.Name)
	if user, missing := s.api.Store.Users.Get(ctx, in.ID); missing == nil {
		s.followUser(ctx, user, user) // a new operator's account may be disabled
	}
	return api.Reply(operator, err)
}

func (s *service) setPresence(ctx context.Context, in *struct {
	api.ByID
	Body PresenceChoice
}) (*struct{}, error) {
	all := s.desk.Operators()
	i := slices.IndexFunc(all, func(o queue.Operator) bool { return o.ID == in.ID })
	if i < 0 {
		return nil, huma.Error404NotFound("There is no such operator.")
	}
	err := s.desk.SetPresence(ctx, command.Person{ID: in.ID, Name: all[i].Name}, in.Body.Presence)
	return nil, s.logged(ctx, err, "operator", in.ID, "Made "+all[i].Name+" "+string(in.Body.Presence))
}
