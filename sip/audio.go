package sip

import (
	"errors"
	"fmt"
	"net/netip"
	"time"

	"trunkline/media"
	"trunkline/sip/sdp"
	"trunkline/sip/transport"
)

// audio is a call's stream, and the offers and answers that set it up (RFC 3264).
type audio struct {
	call       *call
	stream     *media.Stream
	failed     <-chan struct{} // nil unless the stream is open
	negotiator *sdp.Negotiator
	onHold     bool
	held       chan bool // the latest change of onHold, for the call's user
	timeout    alarm     // the media timeout, or on hold the hold timeout
}

func (a *audio) open(peer transport.Hop) error {
	stream, err := a.call.server.ports.Open()
	if err != nil {
		return fmt.Errorf("open an RTP port: %w", err)
	}
	a.stream, a.failed = stream, stream.Done()
	a.restart(peer)
	return nil
}

// restart forgets what has been agreed, for a new dialog. undo brings it back.
func (a *audio) restart(peer transport.Hop) (undo func()) {
	c, before := a.call, a.negotiator
	security := c.trunk.security
	if security == sdp.Optional && peer.Network == transport.TLS {
		security = sdp.Preferred
	}
	local := netip.AddrPortFrom(c.server.endpoint.IP(peer.Addr.Addr()), uint16(a.stream.Port()))
	a.negotiator = &sdp.Negotiator{Local: local, Codecs: c.trunk.codecs, Security: security}
	return func() { a.negotiator = before }
}

func (a *audio) close() {
	a.timeout.stop()
	a.failed = nil
	if a.stream != nil {
		a.stream.Close()
	}
}

// hasCome reports whether the far end has sent any audio.
func (a *audio) hasCome() bool { return a.stream.Quality().Received > 0 }

// offer returns a new offer.
func (a *audio) offer() []byte { return a.negotiator.Offer() }

// repeatOffer returns an offer that changes nothing.
func (a *audio) repeatOffer() []byte { return a.negotiator.Repeat() }

// answer applies an offer, and returns the answer to it.
func (a *audio) answer(offer []byte) ([]byte, error) {
	answer, session, err := a.negotiator.Answer(offer)
	if err != nil {
		return nil, err
	}
	return answer, a.configure(session)
}

// acceptAnswer applies the answer to our offer that a message carries.
func (a *audio) acceptAnswer(m message) error {
	answer, _ := description(m)
	if answer == nil {
		return errors.New("our offer got no answer")
	}
	session, err := a.negotiator.Accept(answer)
	if err != nil {
		return err
	}
	return a.configure(session)
}

func (a *audio) configure(session media.Session) error {
	c := a.call
	session.Remote = c.dialog.mediaAddress(session.Remote)
	session.RemoteRTCP = c.dialog.mediaAddress(session.RemoteRTCP)
	if err := a.stream.Configure(session); err != nil {
		return fmt.Errorf("set up the audio: %w", err)
	}
	held := !session.Send
	if held && a.onHold {
		return nil // a refresh does not restart the hold timeout
	}
	if held != a.onHold {
		a.setHold(held)
	}
	a.timeout.stop()
	switch config := c.server.config; {
	case held && config.HoldTimeout > 0:
		a.timeout.set(&c.mailbox, config.HoldTimeout, func() { c.hangUp(errors.New("on hold for longer than sip.hold_timeout")) })
	case !held && session.Receive && config.MediaTimeout > 0:
		a.watchMedia(config.MediaTimeout)
	}
	return nil
}

// setHold leaves the latest state in the channel, in place of one not yet read.
func (a *audio) setHold(held bool) {
	a.onHold = held
	select {
	case <-a.held:
	default:
	}
	a.held <- held
}

func (a *audio) watchMedia(after time.Duration) {
	c := a.call
	a.timeout.set(&c.mailbox, after, func() {
		limit := c.server.config.MediaTimeout
		switch idle := a.stream.Idle(); {
		case c.referrer.busy() || !c.answered:
			a.watchMedia(limit)
		case idle < limit:
			a.watchMedia(limit - idle)
		default:
			c.hangUp(errors.New("no audio came for sip.media_timeout"))
		}
	})
}
