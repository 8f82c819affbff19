package media

import (
	"bytes"
	"context"
	"errors"
	"math/rand/v2"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pion/rtcp"
	"github.com/pion/rtp"
)

var loopback = netip.MustParseAddr("127.0.0.1")

// probe is a Handler that keeps what it hears and plays what it is given.
type probe struct {
	heard []byte
	tones []bool
	keys  string
	say   []byte
}

func (p *probe) Hear(f *Frame) {
	p.heard, p.tones = append(p.heard, f.Data...), append(p.tones, f.Tone)
}
func (p *probe) Key(key byte) { p.keys += string(key) }
func (p *probe) Speak(out []byte) bool {
	if len(p.say) < len(out) {
		return false
	}
	p.say = p.say[copy(out, p.say):]
	return true
}

func testPorts(clock *Clock) *Ports {
	first := 20000 + rand.IntN(8000)
	return NewPorts(clock, loopback, first, first+4000)
}

func openStream(t testing.TB, ports *Ports) *Stream {
	t.Helper()
	s, err := ports.Open()
	must(t, err)
	t.Cleanup(s.Close)
	return s
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func addressOf(s *Stream) netip.AddrPort { return netip.AddrPortFrom(loopback, uint16(s.Port())) }

func sessionTo(remote netip.AddrPort, codec Codec) Session {
	types := map[Codec]uint8{PCMU: 0, PCMA: 8, G722: 9, Opus: 111}
	return Session{Remote: remote, Codec: codec, PayloadType: types[codec], EventType: 101, NoiseType: -1, Send: true, Receive: true}
}

// call is two streams that face each other over loopback, stepped by hand.
type call struct {
	t         testing.TB
	a, b      *Stream
	near, far probe
	work      *workspace
}

func newCall(t testing.TB, codec Codec, adjust func(a, b *Session)) *call {
	ports := testPorts(NewClock())
	c := &call{t: t, a: openStream(t, ports), b: openStream(t, ports), work: newWorkspace()}
	c.offer(codec, adjust)
	c.a.Attach(&c.near)
	c.b.Attach(&c.far)
	return c
}

func (c *call) offer(codec Codec, adjust func(a, b *Session)) {
	a, b := sessionTo(addressOf(c.b), codec), sessionTo(addressOf(c.a), codec)
	if adjust != nil {
		adjust(&a, &b)
	}
	must(c.t, errors.Join(c.a.Configure(a), c.b.Configure(b)))
}

func (c *call) run(ticks int) {
	for range ticks {
		c.a.step(c.work)
		c.b.step(c.work)
	}
}

// assertTone plays a tone from a and checks its pitch and level at b.
func (c *call) assertTone(hz float64) {
	c.t.Helper()
	rate := c.a.Format().Rate()
	want := sine(hz, rate, rate, 8000)
	c.near.say, c.far.heard = c.a.Format().Encode(nil, want), nil
	c.run(50)
	got := c.b.Format().Decode(nil, c.far.heard)
	if len(got) != len(want) {
		c.t.Fatalf("heard %d samples of %d", len(got), len(want))
	}
	assertPitch(c.t, got[rate/5:], rate, hz, decibels(want))
}

func assertPitch(t testing.TB, pcm []int16, rate int, hz, level float64) {
	t.Helper()
	crossings := 0
	for i := 1; i < len(pcm); i++ {
		if pcm[i-1] < 0 && pcm[i] >= 0 {
			crossings++
		}
	}
	if got := float64(crossings*rate) / float64(len(pcm)); got < hz*0.98 || got > hz*1.02 {
		t.Errorf("heard %.0f Hz, want %.0f", got, hz)
	}
	if got := decibels(pcm); got < level-1.5 || got > level+1.5 {
		t.Errorf("heard %.1f dB, want %.1f", got, level)
	}
}

func secure(suite string, size int, seed byte) func(a, b *Session) {
	first, second := bytes.Repeat([]byte{seed}, size), bytes.Repeat([]byte{seed + 1}, size)
	return func(a, b *Session) {
		a.SRTP = &SRTP{Suite: suite, LocalKey: first, RemoteKey: second}
		b.SRTP = &SRTP{Suite: suite, LocalKey: second, RemoteKey: first}
	}
}

func TestEachCodecCarriesAudioAndKeys(t *testing.T) {
	for codec, hz := range map[Codec]float64{PCMU: 1000, PCMA: 1000, G722: 5500, Opus: 5500} {
		for _, eventType := range []int{101, -1} {
			c := newCall(t, codec, func(a, b *Session) { a.EventType, b.EventType = eventType, eventType })
			c.assertTone(hz)
			for _, key := range []byte("155*0#a!") {
				c.a.Press(key)
			}
			c.run(90)
			if c.far.keys != "155*0#A" {
				t.Errorf("%s with event type %d: keys %q", codec, eventType, c.far.keys)
			}
			if q := c.b.Quality(); q.Lost != 0 || q.Received < 140 || q.Codec != string(codec) {
				t.Errorf("quality %+v", q)
			}
		}
	}
}

func TestAChangeOfCodecKeepsTheFormat(t *testing.T) {
	for _, first := range []Codec{PCMU, Opus} {
		c := newCall(t, first, nil)
		for _, codec := range []Codec{PCMA, G722, Opus, PCMU} {
			c.offer(codec, nil)
			c.assertTone(700)
			if c.a.Format() != first.Format() {
				t.Errorf("%s changed the format", codec)
			}
		}
	}
}

func TestAnotherAgreedCodecMayArrive(t *testing.T) {
	c := newCall(t, PCMU, nil)
	c.offer(PCMU, func(a, b *Session) { a.Codec, a.PayloadType, b.Others = PCMA, 8, map[uint8]Codec{8: PCMA} })
	c.assertTone(700)
}

func TestHoldStopsPacketsButNotFrames(t *testing.T) {
	c := newCall(t, PCMU, nil)
	c.run(5)
	c.offer(PCMU, func(a, _ *Session) { a.Remote = netip.MustParseAddrPort("0.0.0.0:9") })
	c.run(50)
	if idle, frames := c.b.Idle(), len(c.far.tones); idle != time.Second || frames < 55-minWait {
		t.Errorf("idle for %v, with %d frames", idle, frames)
	}
	c.offer(PCMU, nil)
	c.run(1)
	c.assertTone(700)
	if q := c.b.Quality(); q.Lost != 0 || c.b.Idle() != 0 {
		t.Errorf("after the hold: %+v, idle for %v", q, c.b.Idle())
	}
}

func TestSRTPKeepsItsRolloverCounterAcrossOffers(t *testing.T) {
	for suite, size := range map[string]int{"AES_CM_128_HMAC_SHA1_80": 30, "AES_CM_128_HMAC_SHA1_32": 30} {
		c := newCall(t, PCMU, secure(suite, size, 1))
		c.a.sender.sequence = 65520
		c.assertTone(700)
		a, b := sessionTo(addressOf(c.b), PCMU), sessionTo(addressOf(c.a), PCMU)
		secure(suite, size, 1)(&a, &b)
		must(t, c.b.Configure(b))
		c.assertTone(700)
		c.offer(PCMU, secure(suite, size, 7))
		c.assertTone(700)
		c.run(400)
		if c.b.reports.theirArrival == 0 {
			t.Errorf("%s: no report came", suite)
		}

		c.offer(PCMU, func(a, b *Session) { secure(suite, size, 7)(a, b); a.SRTP = nil })
		before := c.b.Quality().Received
		c.run(10)
		if c.b.Quality().Received != before {
			t.Errorf("%s: plain packets were taken", suite)
		}
	}
}

func TestABadSessionChangesNothing(t *testing.T) {
	c := newCall(t, PCMU, nil)
	for want, session := range map[string]Session{
		"G729":     {Codec: "G729"},
		"F8":       {Codec: PCMA, SRTP: &SRTP{Suite: "F8"}},
		"30 bytes": {Codec: PCMA, SRTP: &SRTP{Suite: "AES_CM_128_HMAC_SHA1_80"}},
	} {
		if err := c.a.Configure(session); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error about %s", err, want)
		}
	}
	c.assertTone(700)
}

type idler struct{}

func (idler) Hear(*Frame)       {}
func (idler) Key(byte)          {}
func (idler) Speak([]byte) bool { return true }

func TestG711StepsDoNotAllocate(t *testing.T) {
	c := newCall(t, PCMU, nil)
	c.a.Attach(idler{})
	c.b.Attach(idler{})
	c.run(10)
	allocations := testing.AllocsPerRun(4, func() { // the mean is rounded down, which hides a stray allocation of the runtime's
		c.a.Press('5')
		c.run(600)
		for range 10 {
			c.b.step(c.work)
		}
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// peer is a far end on a plain socket.
type peer struct {
	*net.UDPConn
	packet rtp.Packet
}

func newPeer(t testing.TB, level byte) *peer {
	conn, err := net.ListenUDP("udp4", net.UDPAddrFromAddrPort(netip.AddrPortFrom(loopback, 0)))
	must(t, err)
	t.Cleanup(func() { conn.Close() })
	return &peer{conn, rtp.Packet{Header: rtp.Header{Version: 2, SSRC: uint32(level)}, Payload: bytes.Repeat([]byte{level}, 160)}}
}

func (p *peer) address() netip.AddrPort { return p.LocalAddr().(*net.UDPAddr).AddrPort() }

func (p *peer) send(to *Stream) {
	p.packet.SequenceNumber++
	p.packet.Timestamp += 160
	data, _ := p.packet.Marshal()
	_, _ = p.WriteToUDPAddrPort(data, addressOf(to))
}

func (p *peer) read(t testing.TB) []byte {
	t.Helper()
	data := make([]byte, maxDatagram)
	must(t, p.SetReadDeadline(time.Now().Add(10*time.Second)))
	n, err := p.Read(data)
	must(t, err)
	return data[:n]
}

func TestLatching(t *testing.T) {
	s, work, handler := openStream(t, testPorts(NewClock())), newWorkspace(), &probe{}
	private, caller, stranger, moved := newPeer(t, 1), newPeer(t, 2), newPeer(t, 3), newPeer(t, 4)
	expect := func(why string, want *peer, senders ...*peer) {
		t.Helper()
		for range 2 * rebindQuiet {
			for _, p := range senders {
				p.send(s)
			}
			s.step(work)
		}
		if s.latch.target() != want.address() {
			t.Errorf("%s: sending to %v", why, s.latch.target())
		}
	}
	must(t, s.Configure(sessionTo(private.address(), PCMU)))
	s.Attach(handler)
	stranger.send(s)
	expect("one stray packet", private)
	expect("a caller behind a NAT", caller, caller)
	expect("a stranger mid-call", caller, stranger, caller)
	expect("a stranger while the caller is silent", caller, stranger)
	must(t, s.Configure(sessionTo(private.address(), PCMU)))
	expect("a stranger at a refresh", caller, stranger, caller)
	if bytes.Contains(handler.heard, stranger.packet.Payload) {
		t.Error("the stranger was heard")
	}
	moved.packet = caller.packet
	expect("the NAT's new port", moved, moved)
	must(t, s.Configure(sessionTo(caller.address(), PCMU)))
	expect("the old source after a new address", caller, moved)
	expect("the signalled source", caller, caller)
	stranger.packet = caller.packet
	expect("a copy of the signalled stream", caller, caller, stranger)
	expect("the signalled stream from a new port", stranger, stranger)
}

func TestOnlyAStreamThatPlainlyContinuesIsFollowed(t *testing.T) {
	home, away := netip.MustParseAddrPort("192.0.2.1:4000"), netip.MustParseAddrPort("198.51.100.7:5000")
	last := origin{address: home, ssrc: 7, sequence: 65530, timestamp: 1<<32 - 800, tick: 10}
	for why, c := range map[string]struct {
		ticks, packets, samples int
		ssrc                    uint32
		followed                bool
	}{
		"after an outage":       {100, 100, 16000, 7, true},
		"after a silence":       {500, 1, 80000, 7, true},
		"too soon":              {5, 5, 800, 7, false},
		"another stream":        {100, 100, 16000, 8, false},
		"a leap in sequence":    {100, 5000, 16000, 7, false},
		"old packets":           {100, -50, 16000, 7, false},
		"a leap in time":        {100, 100, 80000, 7, false},
		"a time that went back": {100, 100, -8000, 7, false},
	} {
		for _, authentic := range []bool{false, true} {
			var l latch
			l.signal(home, 8000, 0)
			l.admit(last, authentic)
			first := origin{away, c.ssrc, last.sequence + uint16(c.packets), last.timestamp + uint32(c.samples), last.tick + c.ticks}
			second := origin{away, c.ssrc, first.sequence + 1, first.timestamp + 160, first.tick + 1}
			if l.admit(first, authentic) || l.admit(second, authentic) != c.followed || (l.target() == away) != c.followed {
				t.Errorf("%s, authentic %v: sending to %v", why, authentic, l.target())
			}
		}
	}
}

func TestOutputIsContinuousAndReportsAreWellFormed(t *testing.T) {
	s, work, far := openStream(t, testPorts(NewClock())), newWorkspace(), newPeer(t, 9)
	session := sessionTo(far.address(), PCMA)
	session.RTCPMux, far.packet.PayloadType = true, 8
	must(t, s.Configure(session))
	var last rtp.Packet
	for tick := range reportPeriod / 2 {
		if tick%10 == 5 {
			far.packet.SequenceNumber++
			far.packet.Timestamp += 160
		} else {
			far.send(s)
		}
		s.step(work)
		var p rtp.Packet
		must(t, p.Unmarshal(far.read(t)))
		follows := p.SequenceNumber == last.SequenceNumber+1 && p.Timestamp == last.Timestamp+160 && p.SSRC == last.SSRC
		if p.Marker != (tick == 0) || tick > 0 && !follows || !bytes.Equal(p.Payload, bytes.Repeat([]byte{0xD5}, 160)) {
			t.Fatalf("tick %d: %v after %v", tick, p, last)
		}
		last = p
	}
	compound, err := rtcp.Unmarshal(far.read(t))
	must(t, err)
	must(t, rtcp.CompoundPacket(compound).Validate())
	report := compound[0].(*rtcp.SenderReport)
	block := report.Reports[0]
	if report.PacketCount != 125 || report.OctetCount != 125*160 || report.RTPTime != last.Timestamp ||
		block.SSRC != 9 || block.TotalLost != 12 || block.FractionLost != 24 || block.LastSequenceNumber != 125 {
		t.Errorf("report %v", report)
	}
	if sent := time.Unix(int64(report.NTPTime>>32)-ntpEpoch, 0); time.Since(sent).Abs() > time.Minute {
		t.Errorf("the report is dated %v", sent)
	}
}

func TestPortsSkipThoseInUseAndRest(t *testing.T) {
	other := openStream(t, testPorts(NewClock()))
	ports := NewPorts(NewClock(), loopback, other.Port(), other.Port()+9)
	var opened []int
	for {
		s, err := ports.Open()
		if errors.Is(err, ErrNoPorts) {
			break
		}
		must(t, err)
		opened = append(opened, s.Port())
		s.Close()
		s.Close()
	}
	if len(opened) == 0 || len(opened) > 4 || slices.Contains(opened, other.Port()) {
		t.Errorf("opened %v beside %d", opened, other.Port())
	}
}

func TestIPv6SocketsCarryBothFamilies(t *testing.T) {
	ports := testPorts(NewClock())
	ports.ip = netip.MustParseAddr("::ffff:127.0.0.1")
	s, err := ports.Open()
	if err != nil {
		t.Skip("no IPv6: ", err)
	}
	defer s.Close()
	far := newPeer(t, 1)
	must(t, s.Configure(sessionTo(far.address(), PCMU)))
	far.send(s)
	s.step(newWorkspace())
	if len(far.read(t)) != 172 || s.Quality().Received != 1 {
		t.Errorf("quality %+v", s.Quality())
	}
}

type panicker struct{ idler }

func (panicker) Speak([]byte) bool { panic("broken handler") }

func TestAPanicEndsOnlyItsLine(t *testing.T) {
	clock := NewClock()
	ctx, cancel := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- clock.Run(ctx) }()
	defer func() { cancel(); must(t, <-stopped) }()

	ports, far := testPorts(clock), newPeer(t, 1)
	broken, sound := openStream(t, ports), openStream(t, ports)
	broken.Attach(panicker{})
	must(t, broken.Configure(sessionTo(far.address(), PCMU)))
	must(t, sound.Configure(sessionTo(far.address(), PCMU)))
	<-broken.Done()
	for range 5 {
		far.read(t)
	}
	if !strings.Contains(broken.Err().Error(), "broken handler") || broken.Idle() < time.Hour || sound.Err() != nil {
		t.Errorf("errors %v and %v", broken.Err(), sound.Err())
	}
}

// BenchmarkStep moves one packet each way on each of two streams.
func BenchmarkStep(b *testing.B) {
	for _, name := range []string{"PCMU", "PCMU+SRTP", "G722", "opus"} {
		b.Run(name, func(b *testing.B) {
			codec, _, srtp := strings.Cut(name, "+")
			c := newCall(b, Codec(codec), nil)
			if srtp {
				c.offer(Codec(codec), secure("AES_CM_128_HMAC_SHA1_80", 30, 1))
			}
			speech := c.a.Format().Encode(nil, sine(400, 8000, 320, 8000))
			b.ReportAllocs()
			for b.Loop() {
				c.near.say, c.near.heard, c.near.tones = speech, c.near.heard[:0], c.near.tones[:0]
				c.far.say, c.far.heard, c.far.tones = speech, c.far.heard[:0], c.far.tones[:0]
				c.run(1)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(2*b.N), "ns/step")
		})
	}
}
