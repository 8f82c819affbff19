package desk

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/danielgtaylor/huma/v2"

	"trunkline/queue"
	"trunkline/studio/api"
)

// QueueSettings is a queue in a request. What it leaves out has its default.
type QueueSettings struct{ queue.Queue }

// UnmarshalJSON starts from the defaults.
func (q *QueueSettings) UnmarshalJSON(data []byte) error {
	q.SetDefaults()
	return json.Unmarshal(data, &q.Queue)
}

// TransformSchema makes every field optional.
func (QueueSettings) TransformSchema(_ huma.Registry, schema *huma.Schema) *huma.Schema {
	schema.Required = nil
	return schema
}

func (s *service) registerQueues() {
	api.Register(s.api, api.View, "GET /v1/queues", "List queues", func(context.Context, *struct{}) (*api.Out[[]queue.Queue], error) {
		return api.List(s.desk.Queues(), nil)
	})
	api.Register(s.api, api.View, "GET /v1/queue-defaults", "See a new queue's settings", func(context.Context, *struct{}) (*api.Out[queue.Queue], error) {
		return api.Reply(queue.NewQueue(""), nil)
	})
	api.Register(s.api, api.Supervise, "POST /v1/queues", "Add a queue", s.addQueue)
	api.Register(s.api, api.Supervise, "PUT /v1/queues/{id}", "Add or replace a queue", func(ctx context.Context, in *struct {
		api.ByID
		Body QueueSettings
	}) (*api.Out[queue.Queue], error) {
		in.Body.ID = in.ID
		return s.saveQueue(ctx, in.Body.Queue, "Saved the queue")
	})
	api.Register(s.api, api.Supervise, "DELETE /v1/queues/{id}", "Delete a queue", func(ctx context.Context, in *api.ByID) (*struct{}, error) {
		return nil, s.logged(ctx, s.desk.DeleteQueue(ctx, in.ID), "queue", in.ID, "Deleted the queue")
	})
}

func (s *service) addQueue(ctx context.Context, in *struct{ Body QueueSettings }) (*api.Out[queue.Queue], error) {
	if slices.ContainsFunc(s.desk.Queues(), func(q queue.Queue) bool { return q.ID == in.Body.ID }) {
		return nil, api.Invalid("id", "Another queue has this id.")
	}
	return s.saveQueue(ctx, in.Body.Queue, "Added the queue")
}

func (s *service) saveQueue(ctx context.Context, q queue.Queue, summary string) (*api.Out[queue.Queue], error) {
	q.FromFile = false
	return api.Reply(q, s.logged(ctx, s.desk.SaveQueue(ctx, q), "queue", q.ID, summary))
}
