package media

import "math"

// Stretcher changes the speed of speech and keeps its pitch. It copies the input a block at a time, taking each block from
// near where the speed puts it, at the place that best continues the block before (WSOLA: Verhelst and Roelands, 1993).
type Stretcher struct {
	block int     // samples; also how far a block may be moved, which must cover half a period of the lowest voice
	speed float64 // 1 is unchanged, and less is slower
	input []int16
	due   float64 // where in input the speed puts the next block
	next  int     // where in input the last block would go on
}

// NewStretcher returns a Stretcher for audio at a sample rate.
func NewStretcher(rate int, speed float64) *Stretcher {
	return &Stretcher{block: rate / 100, speed: speed}
}

// Stretch takes more input, and appends to dst the output that is ready.
func (s *Stretcher) Stretch(dst, pcm []int16) []int16 {
	s.input = append(s.input, pcm...)
	for max(int(s.due)+s.block, s.next)+s.block <= len(s.input) {
		from := s.bestStart()
		for i := range s.block { // fades from the last block's continuation into the new one
			old, fresh := int(s.input[s.next+i]), int(s.input[from+i])
			dst = append(dst, int16((old*(s.block-i)+fresh*i)/s.block))
		}
		s.next = from + s.block
		s.due += s.speed * float64(s.block)
	}
	used := max(0, min(int(s.due)-s.block, s.next))
	s.input = s.input[:copy(s.input, s.input[used:])]
	s.due, s.next = s.due-float64(used), s.next-used
	return dst
}

// Flush appends the end of the input as it is.
func (s *Stretcher) Flush(dst []int16) []int16 { return append(dst, s.input[s.next:]...) }

// bestStart returns the place near the due one whose samples differ least from the last block's continuation.
func (s *Stretcher) bestStart() int {
	best, least := 0, int64(math.MaxInt64)
	for from := max(0, int(s.due)-s.block); from <= int(s.due)+s.block; from++ {
		var difference int64
		for i, sample := range s.input[from : from+s.block] {
			d := int64(sample) - int64(s.input[s.next+i])
			difference += d * d
		}
		if difference < least {
			best, least = from, difference
		}
	}
	return best
}
