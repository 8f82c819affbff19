package rig

import (
	"errors"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"
	"github.com/pion/webrtc/v4/pkg/media"
	"github.com/thesyncim/gopus"
)

const wideRate = 16000

// tokenTransport shows the agent's access token, because anonymous visitors would meet their limits.
type tokenTransport struct{}

func (tokenTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer only-for-this-benchmark")
	return Client.Transport.RoundTrip(r)
}

// browserLine is a WebRTC call as a browser makes it: Opus both ways, and a data channel for captions.
type browserLine struct {
	playout
	peer    *webrtc.PeerConnection
	track   *webrtc.TrackLocalStaticSample
	packets *opusPackets
}

// opusPackets encodes each frame once for all callers, as a browser would for wide band: SILK.
type opusPackets struct {
	mu      sync.Mutex
	encoder *gopus.Encoder
	known   map[*byte][]byte // by the frame's first byte
}

func newOpusPackets() (*opusPackets, error) {
	encoder, err := gopus.NewEncoder(gopus.EncoderConfig{SampleRate: wideRate, Channels: 1, Application: gopus.ApplicationVoIP})
	if err != nil {
		return nil, err
	}
	return &opusPackets{encoder: encoder, known: map[*byte][]byte{}}, encoder.SetBitrate(20000)
}

func (p *opusPackets) of(frame []byte) []byte {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.known[&frame[0]] == nil {
		packet := make([]byte, 400)
		n, _ := p.encoder.EncodeInt16(widen(frame, wideRate), packet)
		p.known[&frame[0]] = packet[:n]
	}
	return p.known[&frame[0]]
}

func (p *opusPackets) dial(url string) (line, error) {
	l, err := newBrowserLine(p)
	if err != nil {
		return nil, err
	}
	if err := l.connect(url); err != nil {
		l.hangUp()
		return nil, err
	}
	return l, nil
}

func newBrowserLine(packets *opusPackets) (l *browserLine, err error) {
	var settings webrtc.SettingEngine
	settings.SetIncludeLoopbackCandidate(true)
	settings.SetIPFilter(net.IP.IsLoopback)
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4})
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	l = &browserLine{packets: packets}
	l.track, err = webrtc.NewTrackLocalStaticSample(webrtc.RTPCodecCapability{MimeType: webrtc.MimeTypeOpus}, "microphone", "rig")
	if err != nil {
		return nil, err
	}
	l.peer, err = webrtc.NewAPI(webrtc.WithSettingEngine(settings)).NewPeerConnection(webrtc.Configuration{})
	return l, err
}

func (l *browserLine) connect(url string) error {
	connected := make(chan struct{})
	captions, err := l.peer.CreateDataChannel("events", nil)
	if err != nil {
		return err
	}
	captions.OnOpen(func() { close(connected) })
	l.peer.OnTrack(func(track *webrtc.TrackRemote, _ *webrtc.RTPReceiver) { l.receive(track) })
	if _, err := l.peer.AddTrack(l.track); err != nil {
		return err
	}
	offer, err := l.peer.CreateOffer(nil)
	if err != nil {
		return err
	}
	var answer webrtc.SessionDescription
	if err := errors.Join(l.peer.SetLocalDescription(offer), Post(&http.Client{Transport: tokenTransport{}}, url, offer, &answer)); err != nil {
		return err
	}
	if err := l.peer.SetRemoteDescription(answer); err != nil {
		return err
	}
	select {
	case <-connected:
		return nil
	case <-time.After(10 * time.Second):
		return errors.New("the browser call did not connect")
	}
}

func (l *browserLine) receive(track *webrtc.TrackRemote) {
	decoder, err := gopus.NewDecoder(gopus.DefaultDecoderConfig(wideRate, 1))
	for pcm := make([]int16, 2*frameBytes); err == nil; {
		packet, _, err := track.ReadRTP()
		if err != nil {
			return
		}
		if len(packet.Payload) == 1 { // silence is being left out
			continue
		}
		if packet.Marker { // a browser's jitter buffer holds back the start of speech
			l.offer(narrow(make([]int16, len(pcm))))
		}
		if _, err := decoder.DecodeInt16(packet.Payload, pcm); err == nil {
			l.offer(narrow(pcm))
		}
	}
}

func (l *browserLine) exchange(frame []byte) []byte {
	l.track.WriteSample(media.Sample{Data: l.packets.of(frame), Duration: period})
	return l.pop()
}

func (l *browserLine) hangUp() { l.peer.Close() }
