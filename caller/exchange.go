package caller

import (
	"context"
	"log/slog"
	"sync"

	"trunkline/conversation/phone"
	"trunkline/media"
	"trunkline/sip"
)

// exchange is a media clock and the SIP endpoints on it.
type exchange struct {
	log     *slog.Logger
	clock   *media.Clock
	running context.Context
	stop    context.CancelFunc
	parts   sync.WaitGroup
}

func newExchange(log *slog.Logger) *exchange {
	e := &exchange{log: log, clock: media.NewClock()}
	e.running, e.stop = context.WithCancel(context.Background())
	e.run(e.clock.Run)
	return e
}

// run starts a part that ends only with close. Its fault shows as a failed call.
func (e *exchange) run(part func(context.Context) error) {
	e.parts.Go(func() { _ = part(e.running) })
}

func (e *exchange) listen(address string, admit phone.Admit) (*sip.Server, error) {
	config := sip.DefaultConfig()
	config.Listen = address
	endpoint, err := sip.Listen(config, e.clock, e.log)
	if err == nil {
		e.run(func(ctx context.Context) error { return endpoint.Run(ctx, admit) })
	}
	return endpoint, err
}

func (e *exchange) close() {
	e.stop()
	e.parts.Wait()
}

func refuse(phone.Offer) (phone.Serve, error) { return nil, phone.ErrUnknown }
