package webhook

import (
	"context"
	"slices"
	"strings"
)

// redirect gives the deliveries that wait for an address which is no longer configured to the endpoints that want them and
// have not had them. So they follow a changed address, and removing one of several endpoints sends the others nothing.
// An error is ignored: the store logs that the database is away, and the next round tries again.
func (s *Sender) redirect(ctx context.Context) {
	endpoints := *s.endpoints.Load()
	wanting := func(id string) (keys []string) {
		event, _, _ := strings.Cut(id, "_")
		for _, endpoint := range endpoints {
			if endpoint.wants(event) {
				keys = append(keys, endpoint.outboxKey())
			}
		}
		return keys
	}
	waiting, _ := s.outbox.Endpoints(ctx)
	for _, key := range waiting {
		configured := slices.ContainsFunc(endpoints, func(e Endpoint) bool { return e.outboxKey() == key })
		if configured || !isOutboxKey(key) {
			continue
		}
		if moved, _ := s.outbox.Redirect(ctx, key, wanting); moved > 0 {
			s.log.Info("waiting webhooks go to a new address", "deliveries", moved)
		}
	}
}
