package rig

import (
	"errors"
	"net"
	"net/http"
	"time"

	"github.com/pion/ice/v4"
	"github.com/pion/webrtc/v4"
	"github.com/pion/webrtc/v4/pkg/media"
	"github.com/thesyncim/gopus"
)

const wideRate = 16000

// bearer shows the agent's access token, because anonymous visitors would meet their limits.
type bearer struct{}

func (bearer) RoundTrip(r *http.Request) (*http.Response, error) {
	r = r.Clone(r.Context())
	r.Header.Set("Authorization", "Bearer only-for-this-benchmark")
	return Client.Transport.RoundTrip(r)
}

// browserLine is a WebRTC call as a browser makes it: Opus both ways, and a data channel for captions.
type browserLine struct {
	playout
	peer    *webrtc.PeerConnection
	track   *webrtc.TrackLocalStaticSample
	encoder *gopus.Encoder
}

func dialBrowser(url string) (line, error) {
	l, err := newBrowserLine()
	if err != nil {
		return nil, err
	}
	if err := l.connect(url); err != nil {
		l.hangUp()
		return nil, err
	}
	return l, nil
}

func newBrowserLine() (l *browserLine, err error) {
	var settings webrtc.SettingEngine
	settings.SetIncludeLoopbackCandidate(true)
	settings.SetIPFilter(net.IP.IsLoopback)
	settings.SetNetworkTypes([]webrtc.NetworkType{webrtc.NetworkTypeUDP4})
	settings.SetICEMulticastDNSMode(ice.MulticastDNSModeDisabled)
	l = &browserLine{}
	// CELT spares the callers' core. A browser's SILK costs the gateway about the same to decode.
	if l.encoder, err = gopus.NewEncoder(gopus.EncoderConfig{SampleRate: wideRate, Channels: 1, Application: gopus.ApplicationLowDelay}); err != nil {
		return nil, err
	}
	l.encoder.SetBitrate(32000)
	l.encoder.SetComplexity(0)
	if l.track, err = webrtc.NewTrackLocalStaticSample(webrtc.RTPCodecCapability{MimeType: webrtc.MimeTypeOpus}, "microphone", "rig"); err != nil {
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
	if err := errors.Join(l.peer.SetLocalDescription(offer), Post(&http.Client{Transport: bearer{}}, url, offer, &answer)); err != nil {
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
		if _, err := decoder.DecodeInt16(packet.Payload, pcm); err == nil {
			l.offer(narrow(pcm))
		}
	}
}

func (l *browserLine) exchange(frame []byte) []byte {
	packet := make([]byte, 400)
	if n, err := l.encoder.EncodeInt16(widen(frame, wideRate), packet); err == nil {
		l.track.WriteSample(media.Sample{Data: packet[:n], Duration: period})
	}
	return l.pop()
}

func (l *browserLine) hangUp() { l.peer.Close() }
