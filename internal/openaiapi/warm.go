package openaiapi

import (
	"context"
	"net/http"
	"time"

	"trunkline/internal/wake"
)

// idleTime is well under the minute after which many load balancers close a connection.
const idleTime = 20 * time.Second

// Warm connects to the server, so that the next request need not. It sends a HEAD
// request without a key, whose answer does not matter. Nor does a failure, which the next request reports.
func (t *Transport) Warm(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, t.address, nil)
	if err != nil {
		return
	}
	response, err := t.pool.RoundTrip(request)
	if err == nil {
		response.Body.Close()
	}
}

// KeepWarm warms the connection at once and whenever it has been idle, until ctx ends.
func (t *Transport) KeepWarm(ctx context.Context) {
	for {
		if !t.used.Swap(false) {
			t.Warm(ctx)
		}
		if !wake.Sleep(ctx, idleTime) {
			return
		}
	}
}
