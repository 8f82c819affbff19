package sip

import (
	"errors"
	"fmt"
	"net/netip"
	"time"

	sipgo "github.com/emiago/sipgo/sip"

	"trunkline/media"
	"trunkline/sip/sdp"
	"trunkline/sip/transport"
)

// audio is a call's stream and what was agreed about it.
type audio struct {
	stream     *media.Stream
	failed     <-chan struct{} // nil unless the stream is open
	negotiator *sdp.Negotiator
	onHold     bool
	watch      alarm // the media timeout, or on hold the hold timeout
}

func (c *call) openAudio(peer transport.Hop) error {
	stream, err := c.server.ports.Open()
	if err != nil {
		return fmt.Errorf("open an RTP port: %w", err)
	}
	c.audio.stream, c.audio.failed = stream, stream.Done()
	c.audio.negotiator = c.newNegotiator(peer)
	return nil
}

func (c *call) newNegotiator(peer transport.Hop) *sdp.Negotiator {
	security := c.trunk.security
	if security == sdp.Optional && peer.Network == transport.TLS {
		security = sdp.Preferred
	}
	local := netip.AddrPortFrom(c.server.endpoint.IP(peer.Addr.Addr()), uint16(c.audio.stream.Port()))
	return &sdp.Negotiator{Local: local, Codecs: c.trunk.codecs, Security: security}
}

func (a *audio) close() {
	a.watch.stop()
	a.failed = nil
	if a.stream != nil {
		a.stream.Close()
	}
}

// negotiate applies the offer in an INVITE or UPDATE and returns the answer, or
// nil if there is no offer. It returns false if it refused the request.
func (c *call) negotiate(r *transport.Request) ([]byte, bool) {
	offer, readable := description(r)
	switch {
	case !readable:
		r.Respond(sipgo.StatusUnsupportedMediaType, sipgo.NewHeader("Accept", bodyTypes))
		return nil, false
	case c.refuseInterval(r):
		return nil, false
	case offer == nil:
		return nil, true
	}
	answer, session, err := c.audio.negotiator.Answer(offer)
	if err == nil {
		err = c.configure(session)
	}
	if err != nil {
		c.refuse(r, sipgo.StatusNotAcceptableHere, err)
	}
	return answer, err == nil
}

// acceptAnswer applies the answer to our offer that a message carries.
func (c *call) acceptAnswer(m message) error {
	answer, _ := description(m)
	if answer == nil {
		return errors.New("our offer got no answer")
	}
	session, err := c.audio.negotiator.Accept(answer)
	if err != nil {
		return err
	}
	return c.configure(session)
}

func (c *call) configure(session media.Session) error {
	session.Remote = c.dialog.mediaAddress(session.Remote)
	session.RemoteRTCP = c.dialog.mediaAddress(session.RemoteRTCP)
	if err := c.audio.stream.Configure(session); err != nil {
		return fmt.Errorf("set up the audio: %w", err)
	}
	held := !session.Send
	if held && c.audio.onHold {
		return nil // a refresh does not restart the hold timeout
	}
	if held != c.audio.onHold {
		c.setHold(held)
	}
	c.audio.watch.stop()
	switch config := c.server.config; {
	case held && config.HoldTimeout > 0:
		c.audio.watch.set(&c.mailbox, config.HoldTimeout, func() { c.hangUp(errors.New("on hold for longer than sip.hold_timeout")) })
	case !held && session.Receive && config.MediaTimeout > 0:
		c.watchMedia(config.MediaTimeout)
	}
	return nil
}

// mediaAddress returns where to send what a description asks for at addr. That
// is the neighbour's real address if addr is its own behind NAT, and a remote
// peer can never aim packets at this machine's loopback or link-local services.
func (d *dialog) mediaAddress(addr netip.AddrPort) netip.AddrPort {
	ip, neighbour := addr.Addr(), d.peer.Addr.Addr()
	claimed, _ := hostIP(d.via.Host)
	if ip.IsUnspecified() || (ip != claimed && (ip.IsGlobalUnicast() || reachable(ip, neighbour))) {
		return addr
	}
	return netip.AddrPortFrom(neighbour, addr.Port())
}

// setHold leaves the latest state in the channel, in place of one not yet read.
func (c *call) setHold(held bool) {
	c.audio.onHold = held
	select {
	case <-c.held:
	default:
	}
	c.held <- held
}

func (c *call) watchMedia(after time.Duration) {
	c.audio.watch.set(&c.mailbox, after, func() {
		limit := c.server.config.MediaTimeout
		switch idle := c.audio.stream.Idle(); {
		case c.transfer.open() || !c.answered:
			c.watchMedia(limit)
		case idle < limit:
			c.watchMedia(limit - idle)
		default:
			c.hangUp(errors.New("no audio came for sip.media_timeout"))
		}
	})
}
