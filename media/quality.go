package media

import (
	"math"
	"time"
)

// A change in transit time beyond this is a jump of the timestamps, not jitter.
const maxTransitStep = time.Second

// reception measures packets as they arrive (RFC 3550, section 6.4.1).
type reception struct {
	ssrc    uint32
	highest uint32 // the sequence number, with its wraps above it

	timestamp uint32 // of the last audio packet
	arrived   time.Duration
	jitter    time.Duration // the running estimate
	jitterSum time.Duration // of every estimate, for the call's mean
	estimates int
}

func (r *reception) arrive(p packet, arrived time.Duration) {
	if p.ssrc != r.ssrc || r.arrived == 0 {
		if p.decoder != nil {
			r.ssrc, r.highest, r.timestamp, r.arrived = p.ssrc, uint32(p.sequence), p.timestamp, arrived
		}
		return
	}
	if ahead := int16(p.sequence - uint16(r.highest)); ahead > 0 || ahead < -maxMisorder {
		r.highest += uint32(uint16(ahead))
	}
	if p.decoder == nil {
		return
	}
	sent := time.Duration(int32(p.timestamp-r.timestamp)) * time.Second / time.Duration(p.decoder.clockRate)
	if step := (arrived - r.arrived - sent).Abs(); step < maxTransitStep {
		r.jitter += (step - r.jitter) / 16
		r.jitterSum += r.jitter
		r.estimates++
	}
	r.timestamp, r.arrived = p.timestamp, arrived
}

func (r *reception) quality(codec Codec, j *jitterBuffer) Quality {
	q := Quality{Codec: string(codec), Received: j.received, Lost: j.lost, MOS: 1}
	if q.Received > 0 {
		jitterMs := r.jitterSum.Seconds() * 1000 / float64(max(r.estimates, 1))
		q.JitterMs = math.Round(jitterMs*10) / 10
		q.MOS = math.Round(estimateMOS(100*float64(q.Lost)/float64(q.Received+q.Lost), jitterMs)*100) / 100
	}
	return q
}

// estimateMOS is the E-model of ITU-T G.107 with the figures for G.711 with
// concealment and random loss. The network's own delay is unknown, so only a
// packet and the buffering that the jitter would need are counted.
func estimateMOS(lossPercent, jitterMs float64) float64 {
	const base, robustness = 93.2, 25.1
	delay := 20 + 4*jitterMs
	r := base - 0.024*delay - 0.11*max(0, delay-177.3) - 95*lossPercent/(lossPercent+robustness)
	r = max(r, 0)
	return max(1, 1+0.035*r+7e-6*r*(r-60)*(100-r))
}
