package rtc

import (
	"context"
	"crypto/rand"
	"errors"
	"strings"
	"sync"
	"time"

	"github.com/pion/webrtc/v4"

	"trunkline/conversation/phone"
	"trunkline/internal/refusal"
	"trunkline/media"
)

const (
	maxSections    = 4 // each track has buffers, whether or not it is read
	connectTimeout = 20 * time.Second
	linger         = 300 * time.Millisecond // for the browser to play the last words before a hang-up
)

var (
	errNeverConnected = errors.New("the browser did not reach the media port: check rtc.listen, rtc.advertise and the firewall")
	errLost           = errors.New("the connection to the browser was lost")
)

// A call is one peer connection. Pion's callbacks only post to its channels.
type call struct {
	agent  string
	secret string
	ctx    context.Context
	end    context.CancelCauseFunc // nil is an ordinary hang-up

	peer   *webrtc.PeerConnection
	track  *webrtc.TrackLocalStaticRTP
	sender *webrtc.RTPSender

	negotiating sync.Mutex
	session     media.Session // from the first offer

	connected chan struct{}
	tracks    chan *webrtc.TrackRemote
	channel   *dataChannel
	workers   sync.WaitGroup
}

func newCall(engine *engine, agent string) (*call, error) {
	c := &call{
		agent: agent, secret: rand.Text(), channel: newDataChannel(),
		connected: make(chan struct{}, 1), tracks: make(chan *webrtc.TrackRemote, 1),
	}
	var err error
	c.track, err = webrtc.NewTrackLocalStaticRTP(opusCodec, "agent", "trunkline")
	if err != nil {
		return nil, err
	}
	c.peer, err = engine.NewPeerConnection(webrtc.Configuration{Certificates: []webrtc.Certificate{engine.certificate}})
	if err != nil {
		return nil, err
	}
	c.sender, err = c.peer.AddTrack(c.track)
	if err != nil {
		return nil, errors.Join(err, c.peer.Close())
	}
	c.ctx, c.end = context.WithCancelCause(context.Background())
	c.peer.OnConnectionStateChange(c.changed)
	c.peer.OnTrack(func(track *webrtc.TrackRemote, _ *webrtc.RTPReceiver) { post(c.tracks, track) })
	c.peer.OnDataChannel(c.channel.adopt)
	return c, nil
}

// post drops the value if the queue is full.
func post[T any](queue chan<- T, value T) {
	select {
	case queue <- value:
	default:
	}
}

func (c *call) changed(state webrtc.PeerConnectionState) {
	switch state {
	case webrtc.PeerConnectionStateConnected:
		post(c.connected, struct{}{})
	case webrtc.PeerConnectionStateFailed:
		c.end(errLost)
	case webrtc.PeerConnectionStateClosed:
		c.end(nil)
	}
}

// negotiate answers the first offer or a later one. The answer holds every candidate.
func (c *call) negotiate(offer string) (phone.Description, error) {
	if strings.Count(offer, "\nm=") > maxSections {
		return phone.Description{}, refusal.New(refusal.Malformed, "an offer may have at most %d media sections", maxSections)
	}
	c.negotiating.Lock()
	defer c.negotiating.Unlock()
	if err := c.peer.SetRemoteDescription(webrtc.SessionDescription{Type: webrtc.SDPTypeOffer, SDP: offer}); err != nil {
		return phone.Description{}, refusal.New(refusal.Malformed, "the offer's SDP cannot be used: %v", err)
	}
	if c.session.Codec == "" {
		if err := c.chooseCodecs(); err != nil {
			return phone.Description{}, err
		}
	}
	answer, err := c.peer.CreateAnswer(nil)
	if err != nil {
		return phone.Description{}, refusal.New(refusal.Malformed, "the offer cannot be answered: %v", err)
	}
	gathered := webrtc.GatheringCompletePromise(c.peer)
	if err := c.peer.SetLocalDescription(answer); err != nil {
		return phone.Description{}, refusal.New(refusal.Malformed, "the offer cannot be answered: %v", err)
	}
	select {
	case <-gathered:
		return phone.Description{Type: "answer", SDP: c.peer.LocalDescription().SDP, Call: c.secret}, nil
	case <-c.ctx.Done():
		return phone.Description{}, errNoCall
	}
}

// chooseCodecs takes the offer's payload types, and puts our own Opus parameters in the answer.
func (c *call) chooseCodecs() error {
	audio := c.peer.GetTransceivers()[0]
	codecs := c.sender.GetParameters().Codecs
	c.session = media.Session{EventType: -1, NoiseType: -1, OmitSilence: true}
	for i, codec := range codecs {
		if strings.EqualFold(codec.MimeType, webrtc.MimeTypeOpus) && c.session.Codec == "" {
			c.session.Codec, c.session.PayloadType = media.Opus, uint8(codec.PayloadType)
			codecs[i].SDPFmtpLine = opusCodec.SDPFmtpLine
		} else if strings.EqualFold(codec.MimeType, mimeEvents) && codec.ClockRate == opusCodec.ClockRate {
			c.session.EventType = int(codec.PayloadType)
		}
	}
	if audio.Mid() == "" || c.session.Codec == "" {
		return refusal.New(refusal.Malformed, "the offer needs an audio track with Opus")
	}
	return audio.SetCodecPreferences(codecs)
}

func (c *call) awaitConnection() bool {
	select {
	case <-c.connected:
		return true
	case <-time.After(connectTimeout):
		c.end(errNeverConnected)
	case <-c.ctx.Done():
	}
	return false
}

// converse runs the conversation, and returns when the browser has had its last words.
func (c *call) converse(clock *media.Clock, serve phone.Serve) {
	c.negotiating.Lock()
	pipe, err := clock.NewPipe(c.session)
	c.negotiating.Unlock()
	if err != nil {
		c.end(err)
		return
	}
	c.workers.Go(func() { c.receiveAudio(pipe) })
	c.workers.Go(func() { c.sendAudio(pipe) })
	c.workers.Go(func() { c.channel.run(c.ctx, pipe) })
	c.workers.Go(func() { drainReports(c.sender) })
	c.workers.Go(func() { drainReports(c.peer.GetTransceivers()[0].Receiver()) })

	serve(c.ctx, phone.Call{Line: pipe, Captions: c.channel.show, ShowStatus: c.channel.showStatus})
	pipe.Close()
	select {
	case <-time.After(linger):
	case <-c.ctx.Done():
	}
}

// close hangs up, and returns the cause if the call failed.
func (c *call) close() error {
	c.end(nil)
	_ = c.peer.GracefulClose() // its errors are those of sockets that are gone already
	c.workers.Wait()
	if err := context.Cause(c.ctx); !errors.Is(err, context.Canceled) {
		return err
	}
	return nil
}
