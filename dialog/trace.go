package dialog

import "context"

// Trace is where a turn went among a scripted agent's steps, so that a preview can show it on their diagram.
// A step is named by its path in the agent's file, and the end of an intent or a flow by its path and ".end".
type Trace struct {
	Agent string   `json:"agent"`
	Steps []string `json:"steps"` // those reached, in order
	// Waiting are the steps at which the request now waits: the intent's, and then those of the flows that it has called.
	Waiting []string `json:"waiting"`
	// Variables are as they were at the last step. A secure one is Hidden.
	Variables map[string]string `json:"variables"`
}

type traceKey struct{}

// WithTrace returns a context whose turns are explained with a Trace.
func WithTrace(ctx context.Context) context.Context { return context.WithValue(ctx, traceKey{}, true) }

// Traced reports whether a context comes from WithTrace.
func Traced(ctx context.Context) bool { return ctx.Value(traceKey{}) != nil }
