package media

import (
	"bytes"
	"encoding/binary"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/pion/rtp"

	"trunkline/dtmf"
)

// network is a Pipe stepped by hand, with packets that arrive at chosen ticks.
type network struct {
	probe
	pipe     *Pipe
	work     *workspace
	now      int
	arrivals map[int][]rtp.Packet
}

func newNetwork(t testing.TB, codec Codec) *network {
	session := sessionTo(addressOf(&Stream{}), codec)
	session.Others = map[uint8]Codec{8: PCMA, 9: G722, 111: Opus}
	pipe, err := NewClock().NewPipe(session)
	must(t, err)
	n := &network{pipe: pipe, work: newWorkspace(), arrivals: map[int][]rtp.Packet{}}
	pipe.Attach(n)
	return n
}

func (n *network) at(tick int, p rtp.Packet) { n.arrivals[tick] = append(n.arrivals[tick], p) }

func (n *network) run(ticks int) {
	for end := n.now + ticks; n.now < end; n.now++ {
		for _, p := range n.arrivals[n.now] {
			n.pipe.Deliver(&p)
		}
		n.pipe.step(n.work)
	}
}

// cut makes packets of mu-law audio. The counters wrap early on.
func cut(audio []byte, ms int) (packets []rtp.Packet) {
	for payload := range slices.Chunk(audio, 8*ms) {
		i := len(packets)
		header := rtp.Header{Version: 2, SSRC: 1, SequenceNumber: uint16(i - 5), Timestamp: uint32((i - 3) * 8 * ms)}
		packets = append(packets, rtp.Packet{Header: header, Payload: payload})
	}
	return packets
}

func babble(frames int) []byte {
	audio := make([]byte, 160*frames)
	_, _ = rand.NewChaCha8([32]byte{}).Read(audio)
	return audio
}

func TestPacketsInOrderAreHeardAtOnceAndUnaltered(t *testing.T) {
	audio := babble(120)
	for _, ms := range []int{10, 20, 30, 40, 60} {
		for _, straddle := range []bool{false, true} {
			n, random := newNetwork(t, PCMU), rand.New(rand.NewPCG(1, 1))
			for i, p := range cut(audio, ms) {
				tick := i * ms / 20
				if straddle && i > 0 && ms >= 20 {
					tick += random.IntN(2)
				}
				n.at(tick, p)
			}
			for arrived := 0; arrived < len(audio); {
				arrived += len(n.arrivals[n.now]) * 8 * ms
				n.run(1)
				if !bytes.Equal(n.heard, audio[:arrived/160*160]) {
					t.Fatalf("%d ms, straddle %v, tick %d: heard %d bytes of %d", ms, straddle, n.now, len(n.heard), arrived)
				}
			}
		}
	}
}

func TestReorderingAndDuplicatesChangeNothing(t *testing.T) {
	n, audio := newNetwork(t, PCMU), babble(100)
	for i, p := range cut(audio, 20) {
		if i%7 == 3 {
			i += 2
		}
		n.at(i, p)
		n.at(i+i%9, p)
	}
	n.run(100)
	if !bytes.Equal(n.heard, audio) || n.pipe.Quality().Lost != 0 || n.pipe.Quality().Received != 100 {
		t.Errorf("heard %d bytes; %+v", len(n.heard), n.pipe.Quality())
	}
}

func TestLossIsConcealedInPlace(t *testing.T) {
	for _, ms := range []int{10, 20, 30, 60} {
		for _, lost := range []int{1, 2, 9, 80} {
			n, pcm := newNetwork(t, PCMU), sine(190, 8000, 8*ms*120, 9000)
			audio := ULaw.Encode(nil, pcm)
			for i, p := range cut(audio, ms) {
				if i < 10 || i >= 10+lost {
					n.at(i*ms/20, p)
				}
			}
			n.run(119*ms/20 + 1)
			start, end := 10*8*ms, (10+lost)*8*ms
			if q := n.pipe.Quality(); q.Lost != lost {
				t.Errorf("%d lost of %d ms: %+v", lost, ms, q)
			}
			if lost <= maxMisorder && (len(n.heard) != len(audio) || !bytes.Equal(n.heard[end:], audio[end:])) {
				t.Fatalf("%d lost of %d ms: heard %d bytes of %d", lost, ms, len(n.heard), len(audio))
			}
			got := ULaw.Decode(nil, n.heard)
			if db := snr(got[start:], pcm[start:start+80]); db < 15 {
				t.Errorf("%d lost of %d ms: the stand-in is only %.0f dB above its error", lost, ms, db)
			}
			if faded := start + fadeEnd*8; faded < end-1000 && !isZero(got[faded:end-1000]) {
				t.Errorf("%d lost of %d ms: it does not fade out", lost, ms)
			}
		}
	}
}

func TestJumpsAreFollowedAtOnce(t *testing.T) {
	audio := babble(100)
	for name, jump := range map[string]func(*rtp.Header){
		"SSRC":           func(h *rtp.Header) { h.SSRC, h.SequenceNumber, h.Timestamp = 2, h.SequenceNumber-20, h.Timestamp-9000 },
		"far ahead":      func(h *rtp.Header) { h.SequenceNumber += 9000 },
		"a little ahead": func(h *rtp.Header) { h.SequenceNumber += 9 },
		"far back":       func(h *rtp.Header) { h.SequenceNumber -= 9000 },
		"a little back":  func(h *rtp.Header) { h.SequenceNumber -= 9 },
		"time ahead":     func(h *rtp.Header) { h.Timestamp += 1 << 30 },
		"time back":      func(h *rtp.Header) { h.Timestamp -= 1 << 20 },
	} {
		n := newNetwork(t, PCMU)
		for i, p := range cut(audio, 20) {
			if i >= 50 {
				jump(&p.Header)
			}
			n.at(i, p)
		}
		n.run(51)
		if !bytes.Equal(n.heard, audio[:51*160]) {
			t.Errorf("%s: heard %d frames of 51", name, len(n.tones))
		}
		n.run(49)
		if !bytes.Equal(n.heard, audio) {
			t.Errorf("%s: heard %d frames of 100", name, len(n.tones))
		}
	}
}

func TestSuppressedSilenceIsFilledInRealTime(t *testing.T) {
	for _, comfortNoise := range []bool{false, true} {
		n, audio := newNetwork(t, PCMU), babble(100)
		var sequence uint16
		for i, p := range cut(audio, 20) {
			if comfortNoise && i == 10 {
				p.PayloadType, p.Payload = staticNoiseType, []byte{60}
			} else if i >= 10 && i < 90 {
				continue
			}
			p.SequenceNumber, sequence = sequence, sequence+1
			n.at(i, p)
		}
		want, quietFrom := 50-minWait, 13
		if comfortNoise {
			want, quietFrom = 50, 10
		}
		n.run(50)
		if len(n.tones) != want {
			t.Errorf("comfort noise %v: %d frames after 50 ticks", comfortNoise, len(n.tones))
		}
		n.run(50)
		if !bytes.Equal(n.heard[90*160:], audio[90*160:]) || !isZero(ULaw.Decode(nil, n.heard[quietFrom*160:90*160])) {
			t.Errorf("comfort noise %v: the audio is wrong", comfortNoise)
		}
		if n.pipe.jitter.wait != minWait || n.pipe.Quality().Lost != 0 {
			t.Errorf("comfort noise %v: silence was taken for a fault", comfortNoise)
		}
	}
}

func TestTheWaitAdaptsToJitterAndBack(t *testing.T) {
	for seed := range uint64(20) {
		n, audio, random := newNetwork(t, PCMU), babble(4000), rand.New(rand.NewPCG(seed, 1))
		var sent [][]byte
		for i, p := range cut(audio, 20) {
			if i >= 1500 {
				n.at(i, p)
			} else if random.IntN(20) > 0 {
				n.at(i+random.IntN(7), p) // 5% lost, and 60 ms either way
				sent = append(sent, p.Payload)
			}
		}
		n.run(4000)
		missing, rest := 0, n.heard
		for _, payload := range sent {
			if at := bytes.Index(rest, payload); at >= 0 {
				rest = rest[at:]
			} else {
				missing++
			}
		}
		if frames := len(n.tones); missing > 15 || frames < 3990 || frames > 4015 || n.pipe.jitter.wait != minWait {
			t.Errorf("seed %d: %d late packets were dropped, %d frames were heard, and the wait is %d", seed, missing, frames, n.pipe.jitter.wait)
		}
	}
}

func TestAStallLosesNoAudio(t *testing.T) {
	n, audio := newNetwork(t, PCMU), babble(100)
	for i, p := range cut(audio, 20) {
		if i >= 20 {
			i = max(i, 70)
		}
		n.at(i, p)
	}
	n.run(100)
	if !bytes.HasPrefix(n.heard, audio[:20*160]) || !bytes.HasSuffix(n.heard, audio[20*160:]) {
		t.Error("audio was lost")
	}
}

func TestAToneIsOnePressAcrossLossAndTwoAcrossSilence(t *testing.T) {
	pcm := make([]int16, 160*14)
	dtmf.Tone(pcm, '5', 8000, 0)
	for want, renumber := range map[string]uint16{"5": 0, "55": 3} {
		n := newNetwork(t, PCMU)
		for i, p := range cut(ULaw.Encode(nil, pcm), 20) {
			if i >= 8 {
				p.SequenceNumber -= renumber
			}
			if i < 5 || i >= 8 {
				n.at(i, p)
			}
		}
		n.run(14)
		if n.keys != want || slices.Contains(n.tones, false) {
			t.Errorf("got %q, want %q; covered %v", n.keys, want, n.tones)
		}
	}
}

func TestSIPpCapturesOverAudio(t *testing.T) {
	const want = "155021*#98"
	n, audio := newNetwork(t, PCMU), babble(120)
	for i, p := range cut(audio, 20) {
		n.at(i, p)
	}
	for i, key := range want {
		name := strings.NewReplacer("*", "star", "#", "pound").Replace(string(key))
		capture, err := os.ReadFile("/usr/share/sip-tester/dtmf_2833_" + name + ".pcap")
		if err != nil {
			t.Skip("sip-tester is not installed")
		}
		// A file header, then records of a 16-byte header and an Ethernet frame with 42 bytes before the RTP.
		for tick, rest := 0, capture[24:]; len(rest) > 0; tick = min(tick+1, 7) {
			end := 16 + binary.LittleEndian.Uint32(rest[8:])
			var p rtp.Packet
			must(t, p.Unmarshal(rest[16+42:end]))
			n.at(12*i+tick, p)
			rest = rest[end:]
		}
	}
	n.run(120)
	if n.keys != want || !bytes.Equal(n.heard, audio) {
		t.Errorf("got %q, with %d frames", n.keys, len(n.tones))
	}
	if slices.Contains(n.tones[1:9], false) || n.tones[11] {
		t.Errorf("covered %v", n.tones[:12])
	}
}

func TestOpusLossIsConcealedInPlace(t *testing.T) {
	n, pcm := newNetwork(t, Opus), sine(190, 16000, 320*40, 9000)
	encoder, err := newOpus(newOpusShared())
	must(t, err)
	for i := range 40 {
		header := rtp.Header{Version: 2, PayloadType: 111, SequenceNumber: uint16(i), Timestamp: uint32(960 * i)}
		if payload := encoder.Encode(nil, pcm[320*i:][:320]); i != 20 {
			n.at(i, rtp.Packet{Header: header, Payload: payload})
		}
	}
	n.run(40)
	if len(n.tones) != 40 {
		t.Fatalf("%d frames", len(n.tones))
	}
	if db := decibels(Linear16k.Decode(nil, n.heard[20*640:21*640])); db < decibels(pcm)-6 {
		t.Errorf("the lost frame is at %.0f dB", db)
	}
}

func TestAPipeThatIsNotReadKeepsItsNewestFrames(t *testing.T) {
	n, audio := newNetwork(t, PCMU), babble(100)
	n.say = audio
	n.run(100)
	var got []byte
	n.pipe.Close()
	for frame := range n.pipe.Outgoing() {
		got = append(got, frame.Payload()...)
	}
	if !bytes.Equal(got, audio[160*(100-pipeOutbox):]) {
		t.Errorf("got %d bytes", len(got))
	}
}

func TestAPipeOmitsSilenceAndClearsWhatWaits(t *testing.T) {
	n := newNetwork(t, PCMU)
	n.pipe.session.OmitSilence, n.say = true, babble(3)
	n.run(2)
	n.pipe.Clear()
	n.run(20)
	n.pipe.Close()
	var got [][2]bool
	for frame := range n.pipe.Outgoing() {
		got = append(got, [2]bool{frame.Cleared, frame.Spoken})
	}
	if want := [][2]bool{{true, true}, {false, false}}; !slices.Equal(got, want) {
		t.Errorf("cleared and spoken: %v, want %v", got, want)
	}
}

func TestAnOpusPipeMarksTheSilenceThatItOmits(t *testing.T) {
	n := newNetwork(t, Opus)
	n.pipe.session.OmitSilence, n.say = true, Linear16k.Encode(nil, voiced(1, 1)[:640])
	n.run(50)
	n.pipe.Close()
	var got [][2]int
	first := <-n.pipe.Outgoing()
	for frame := range n.pipe.Outgoing() {
		got = append(got, [2]int{int(frame.Timestamp-first.Timestamp) / 960, len(frame.Payload())})
	}
	if want := [][2]int{{1, 90}, {2, 90}, {3, 3}, {4, 1}, {24, 1}, {44, 1}}; !slices.Equal(got, want) {
		t.Errorf("ticks and sizes: %v, want %v", got, want)
	}
}

func TestQualityFigures(t *testing.T) {
	var stats reception
	decoder := &transcoder{clockRate: 8000}
	for i := range 1000 {
		arrived := time.Hour + time.Duration(i)*FrameTime + time.Duration(i%2)*8*time.Millisecond
		stats.arrive(packet{sequence: uint16(65000 + i), timestamp: uint32(160 * i), decoder: decoder}, arrived)
	}
	q := stats.quality(PCMU, &jitterBuffer{received: 950, lost: 50})
	if q.JitterMs != 7.9 || q.MOS != 3.87 || stats.highest != 65999 || estimateMOS(0, 0) < 4.39 || estimateMOS(100, 500) != 1 {
		t.Errorf("%+v, highest %d", q, stats.highest)
	}
}

// FuzzStream feeds a stream datagrams, each led by a byte of length and one of ticks.
func FuzzStream(f *testing.F) {
	for _, kind := range []byte{0, 8, 9, 13, 101, 111, 200} {
		packet := append([]byte{40, 1, rtpVersion, kind, 0, 1}, babble(1)[:36]...)
		later := slices.Clone(packet)
		later[5] = 4
		f.Add(slices.Concat(packet, later), kind == 111)
	}
	far, ports, work := newPeer(f, 1), testPorts(NewClock()), newWorkspace()
	sockets := openStream(f, ports)
	f.Fuzz(func(t *testing.T, data []byte, wide bool) {
		ports.clock = NewClock()
		s, handler := newStream(ports, 0, sockets.media, sockets.control), &probe{}
		session := sessionTo(far.address(), map[bool]Codec{false: PCMU, true: G722}[wide])
		session.Send, session.Others = false, map[uint8]Codec{0: PCMU, 8: PCMA, 9: G722, 111: Opus}
		must(t, s.Configure(session))
		s.Attach(handler)
		s.step(work)
		for len(data) > 2 {
			size := min(int(data[0]), len(data)-2)
			s.take(&datagram{data[2 : 2+size], far.address(), sinceEpoch()})
			for range data[1] % 8 {
				s.step(work)
			}
			data = data[2+size:]
		}
		must(t, s.Err())
		if frames := len(handler.tones); len(handler.heard) != frames*s.Format().FrameBytes() || frames > s.now+maxLead {
			t.Errorf("%d frames of %d bytes in %d ticks", frames, len(handler.heard), s.now)
		}
	})
}

func TestLongMessagesAreFedWithNothingMadeUpBetweenThem(t *testing.T) {
	audio := babble(200)
	for _, frames := range []int{1, 2, 3, 5, 10, 25} {
		n := newNetwork(t, PCMU)
		for message := range slices.Chunk(audio, 160*frames) {
			n.pipe.Feed(message)
			before := len(n.heard)
			n.run(1)
			if got := (len(n.heard) - before) / 160; got != min(len(message)/160, feedPace) {
				t.Fatalf("%d frames a message: %d were heard at once", frames, got)
			}
			n.run(len(message)/160 - 1)
		}
		if !bytes.Equal(n.heard, audio) {
			t.Errorf("%d frames a message: heard %d bytes of %d", frames, len(n.heard), len(audio))
		}
		if n.run(50); len(n.heard) < len(audio)+45*160 {
			t.Errorf("%d frames a message: time stands still when they stop", frames)
		}
	}
}
