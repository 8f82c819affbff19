package media

import "slices"

const (
	// The wait, in ticks, is how long a packet may be overdue before it counts as lost.
	// One tick is always allowed, since a sender's packets may arrive just before or after our tick.
	minWait   = 2
	maxWait   = 10
	waitDecay = 250 // the wait shrinks by a tick after this many in which it was not needed

	maxHeld      = 32  // packets waiting behind a gap
	maxMisorder  = 64  // a sequence number further off than this starts a new stream
	maxStale     = 10  // this many old packets in a row also start a new stream
	maxToneBreak = 3   // frames that may be lost inside one keypad tone
	maxPacket    = 120 // milliseconds; the longest that Opus allows
)

// A packet is an RTP packet of an agreed type. Only audio has a decoder.
type packet struct {
	ssrc      uint32
	timestamp uint32
	sequence  uint16
	event     bool
	marker    bool
	noise     bool
	decoder   *transcoder
	payload   []byte
	covers    int // if not zero, the ticks until more audio is due
	heldAt    int // the tick at which it began to wait
}

// A jitterBuffer puts packets in order. Nothing here plays to a loudspeaker, so
// it has no playout delay: a packet that is next goes straight on, and only
// those behind a gap wait. Audio that is late but in order is never dropped.
type jitterBuffer struct {
	player *player
	now    int // in ticks

	synced    bool
	ssrc      uint32
	next      uint16   // the sequence number that is due
	timestamp uint32   // where the audio so far ends
	timed     bool     // timestamp belongs to this stream
	held      []packet // in order; the spare capacity keeps payload buffers for reuse
	missed    uint64   // bit n is set if packet next-1-n was taken for lost
	stale     int      // old packets in a row

	played  int  // the tick of the latest audio
	span    int  // the samples in that packet, or in all the time that it covers
	filled  int  // samples made up since that packet
	skipped int  // packets lost since that packet
	paused  bool // the sender is known to be silent

	wait   int
	needed int // the tick at which the whole wait was last needed

	received, lost int
}

func (j *jitterBuffer) init(p *player) {
	*j = jitterBuffer{player: p, wait: minWait, paused: true, span: p.format.FrameSamples()}
}

func (j *jitterBuffer) push(p packet) {
	ahead := int(int16(p.sequence - j.next))
	if j.isNewStream(p, ahead) {
		if p.event {
			return // some gateways number events apart from the audio
		}
		j.restart(p, ahead)
		ahead = 0
	}
	if ahead < 0 {
		j.discard(p, -ahead)
		return
	}
	j.stale = 0
	if ahead > 0 {
		j.hold(p)
		return
	}
	if len(j.held) > 0 {
		j.need(j.now - j.oldest() + 1)
	}
	j.received++
	j.play(p)
	j.drain()
}

// isNewStream reports whether the sender has begun another stream, as after a hold or a transfer.
func (j *jitterBuffer) isNewStream(p packet, ahead int) bool {
	if !j.synced || p.ssrc != j.ssrc || max(ahead, -ahead) > maxMisorder {
		return true
	}
	if ahead >= 0 || p.decoder == nil || j.missed>>(-ahead-1)&1 != 0 {
		return false
	}
	// A duplicate has a timestamp in the recent past; any other old packet is of a new stream.
	age := -j.gapBefore(p)
	return j.stale >= maxStale || age <= 0 || age > maxMisorder*maxPacket*j.player.format.Rate()/1000
}

func (j *jitterBuffer) restart(p packet, ahead int) {
	// An outage long enough to explain the jump is loss.
	if j.synced && p.ssrc == j.ssrc && ahead > 0 && ahead <= 2*(j.now-j.played) && !j.paused {
		j.lost += ahead
	}
	for len(j.held) > 0 {
		j.skip()
	}
	j.synced, j.ssrc, j.next = true, p.ssrc, p.sequence
	j.timed, j.missed = false, 0
}

// discard drops a duplicate, or a packet whose place was already concealed.
func (j *jitterBuffer) discard(p packet, behind int) {
	if bit := uint64(1) << (behind - 1); j.missed&bit != 0 {
		j.missed &^= bit
		j.need(j.wait + 1)
	} else if p.decoder != nil {
		j.stale++
	}
}

func (j *jitterBuffer) hold(p packet) {
	at, duplicate := slices.BinarySearchFunc(j.held, p.sequence, func(held packet, sequence uint16) int {
		return int(int16(held.sequence - sequence))
	})
	if duplicate {
		return
	}
	j.received++
	var spare []packet
	j.held, spare = extend(j.held, 1)
	p.payload, p.heldAt = append(spare[0].payload[:0], p.payload...), j.now
	copy(j.held[at+1:], j.held[at:])
	j.held[at] = p

	// If no audio is missing before it, there is nothing to wait for.
	if len(j.held) > maxHeld || at == 0 && p.decoder != nil && j.timed && j.gapBefore(p) == 0 {
		j.skip()
	}
}

func (j *jitterBuffer) oldest() int {
	tick := j.now
	for i := range j.held {
		tick = min(tick, j.held[i].heldAt)
	}
	return tick
}

// skip gives up the packets before the first that is held.
func (j *jitterBuffer) skip() {
	count := int(j.held[0].sequence - j.next)
	j.lost, j.skipped = j.lost+count, j.skipped+count
	j.missed = (j.missed+1)<<count - 1
	j.next = j.held[0].sequence
	j.drain()
}

func (j *jitterBuffer) drain() {
	for len(j.held) > 0 && j.held[0].sequence == j.next {
		first := j.held[0]
		last := copy(j.held, j.held[1:])
		j.held[last], j.held = first, j.held[:last]
		j.play(first)
	}
}

// play passes on the packet that is due.
func (j *jitterBuffer) play(p packet) {
	j.next++
	j.missed <<= 1
	j.paused = j.paused || p.noise
	if p.decoder == nil || len(p.payload) == 0 {
		return
	}
	if j.timed {
		j.closeGap(p)
	} else {
		j.player.keypad.Pause()
	}
	samples := j.player.play(p)
	if samples == 0 {
		j.skipped++
		return
	}
	j.timestamp = p.timestamp + uint32(samples*p.decoder.clockRate/j.player.format.Rate())
	j.timed, j.played, j.span = true, j.now, max(samples, p.covers*j.player.format.FrameSamples())
	j.filled, j.skipped, j.paused = 0, 0, false
}

// closeGap makes up what is still missing before p. Timestamps can jump, so a
// gap is believed only as far as lost packets or the time that passed explain it.
func (j *jitterBuffer) closeGap(p packet) {
	frame, gap := j.player.format.FrameSamples(), j.gapBefore(p)
	if gap == 0 {
		j.need(j.overdue() + 1)
		return
	}
	gap = min(gap, max(j.skipped*j.span, (j.now-j.played-1)*frame))
	missing := min(gap-j.filled, (maxWait+maxMisorder)*frame)
	if j.skipped > 0 && !j.paused {
		j.player.conceal(missing, p)
	} else {
		j.player.silence(missing / frame * frame)
	}
	if gap > maxToneBreak*frame || gap >= frame && j.skipped == 0 {
		j.player.keypad.Pause()
	}
}

// gapBefore returns the samples between the audio so far and p.
func (j *jitterBuffer) gapBefore(p packet) int {
	return int(int32(p.timestamp-j.timestamp)) * j.player.format.Rate() / p.decoder.clockRate
}

// overdue returns the ticks since the next audio should have come.
func (j *jitterBuffer) overdue() int {
	frame := j.player.format.FrameSamples()
	return j.now - j.played - (j.span+frame-1)/frame
}

func (j *jitterBuffer) need(wait int) {
	if wait >= j.wait {
		j.wait, j.needed = min(wait, maxWait), j.now
	}
}

// tick ends a step: it gives up gaps that have had their wait, and fills in for a silent sender.
func (j *jitterBuffer) tick() {
	for len(j.held) > 0 && j.now-j.oldest() >= j.wait {
		j.skip()
	}
	starved := j.overdue() >= j.wait && len(j.held) == 0
	if j.filled > 0 || starved || j.paused && j.overdue() >= 0 || !j.synced {
		j.filled += j.player.fill(j.paused)
	}
	if j.now-j.needed >= waitDecay {
		j.wait, j.needed = max(j.wait-1, minWait), j.now
	}
	j.now++
}
