package messaging

import (
	"sync"
	"sync/atomic"

	"trunkline/conversation"
	"trunkline/telemetry"
)

// Event is something that is counted for each channel.
type Event string

// The events.
const (
	Received    Event = "received"
	Repeated    Event = "repeated"    // it had come before
	Unsigned    Event = "unsigned"    // a request whose signature was wrong
	Ignored     Event = "ignored"     // an email that no person wrote
	Unreachable Event = "unreachable" // a mailbox could not be read
	Limited     Event = "limited"     // its sender was past the limit on answers
	OptedOut    Event = "opted_out"
	Abandoned   Event = "abandoned" // no chat took it in time
	Sent        Event = "sent"
	Retried     Event = "retried"
	Undelivered Event = "undelivered"
)

type counted struct {
	channel conversation.Medium
	event   Event
}

// counts holds an *atomic.Uint64 for each counted.
type counts struct{ sync.Map }

func (c *counts) of(channel conversation.Medium, event Event) *atomic.Uint64 {
	count, known := c.Load(counted{channel, event})
	if !known {
		count, _ = c.LoadOrStore(counted{channel, event}, new(atomic.Uint64))
	}
	return count.(*atomic.Uint64)
}

// Count notes an event on a line.
func (s *Service) Count(line *Line, event Event) { s.counts.of(line.Channel, event).Add(1) }

// Scrape reports the counts.
func (s *Service) Scrape(scrape telemetry.Scrape) {
	const help = "Messages that were received, repeated, unsigned, limited, opted_out, or abandoned because no chat took them; " +
		"replies that were sent, retried or undelivered; emails that were ignored, and tries at a mailbox that was unreachable."
	for _, channel := range []conversation.Medium{SMS, WhatsApp, Email} {
		for _, event := range []Event{Received, Repeated, Unsigned, Ignored, Unreachable, Limited, OptedOut, Abandoned, Sent, Retried, Undelivered} {
			scrape.Counter("messages_total", help, s.counts.of(channel, event).Load(), "channel", string(channel), "event", string(event))
		}
	}
}
