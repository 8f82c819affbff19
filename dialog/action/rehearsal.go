package action

import (
	"context"
	"errors"
	"net/http"
)

// TestHeader is on each request that an author's rehearsal sends, so that a server can tell it from a caller's.
const TestHeader = "Trunkline-Test"

var errTestOnly = errors.New("it has no url, and its canned answers are for tests only")

type testKey struct{}

// InTest returns a context whose actions and tools send TestHeader.
func InTest(ctx context.Context) context.Context { return context.WithValue(ctx, testKey{}, true) }

// IsTest reports whether a context comes from InTest.
func IsTest(ctx context.Context) bool { return ctx.Value(testKey{}) != nil }

// Mark sets TestHeader on a request whose context comes from InTest.
func Mark(request *http.Request) {
	if IsTest(request.Context()) {
		request.Header.Set(TestHeader, "true")
	}
}
