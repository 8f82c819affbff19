package tool

import (
	"cmp"
	"context"

	"trunkline/dialog/action"
)

// MayChangeServer reports whether the tool sends a request that may change something.
// Only its server knows that of an MCP tool, so one counts unless its author says otherwise.
func (t *Tool) MayChangeServer() bool {
	sends := t.MCP != nil || t.A2A != nil || t.HTTP != nil && t.HTTP.URL != ""
	return sends && (t.AlwaysConfirm || *cmp.Or(t.Changes, new(t.MCP != nil || t.changes())))
}

// staysInside reports whether the tool may run under a mock. An HTTP action consults the mock itself.
// It lists the kinds that may, so that a new kind sends nothing until it is listed.
func (t *Tool) staysInside() bool {
	fromFile := t.Records != nil && t.Records.File != "" || t.showsFile
	return t.HTTP != nil || t.Code != nil || t.Examples != nil || t.Knowledge != nil || fromFile || t.Builtin == identifyCaller
}

// runMocked gives the mock's answer. With none, only a tool that stays inside the program runs.
func (t *Tool) runMocked(ctx context.Context, mock action.Mock, call Call) (Outcome, error) {
	if t.HTTP != nil {
		return t.runner.run(ctx, call)
	}
	if err := call.Turn.Commit(ctx); err != nil {
		return Outcome{}, err
	}
	answer, answered := mock(action.Call{Name: t.Name, Value: func(name string) any {
		if input, given := call.Inputs[name]; given {
			return input
		}
		return call.Value(name)
	}})
	switch {
	case answered && t.Records != nil:
		return Outcome{Fields: answer.Result, Record: soleRecord(answer.Result)}, answer.Err()
	case answered:
		return Outcome{Fields: answer.Result}, answer.Err()
	case t.staysInside():
		return t.runner.run(ctx, call)
	case t.Builtin == createLead:
		return Outcome{Fields: map[string]any{"created": true}}, nil
	}
	return Outcome{}, action.ErrNoMock
}

// soleRecord returns the record of a search's fields, if it found exactly one.
func soleRecord(fields map[string]any) (record map[string]any) {
	if found, _ := fields["records"].([]any); len(found) == 1 {
		record, _ = found[0].(map[string]any)
	}
	return record
}

// offerUnasked describes the tool without asking its server: as the server last did, or else as one that takes any inputs.
func (m *mcpTool) offerUnasked() (Offer, error) {
	for _, t := range []*mcpTool{m.forTests, m} {
		t.mu.Lock()
		session := t.session
		t.mu.Unlock()
		if session != nil {
			return session.Offer, nil
		}
	}
	return m.open()
}
