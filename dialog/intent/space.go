package intent

import "trunkline/dialog/embed"

// point is a text as the classifier sees it. Both parts have unit length.
type point struct {
	meaning embed.Packed // empty for the lexical engine
	wording []term
}

// kernel says how alike two texts are: 0 when unrelated, 1 when the same.
type kernel struct {
	wordingShare float32 // of the cosine; the rest is meaning's
	sharpness    float32 // how much more a close example counts than a far one
	scale        float32 // gives 1 for the same text
}

// kernelFor returns the values that cross-validation on four public sets chose.
func kernelFor(hasMeaning bool) kernel {
	k := kernel{wordingShare: 1, sharpness: 1, scale: 1}
	if hasMeaning {
		k.wordingShare, k.sharpness = 0.25, 2.85
	}
	k.scale /= k.of(1)
	return k
}

// of returns the likeness that a cosine gives. It is a polynomial of degree 16, which is nearly an exponential and much quicker.
func (k kernel) of(cosine float32) float32 {
	x := 1 + k.sharpness/16*cosine
	x *= x
	x *= x
	x *= x
	return (x*x - 1) * k.scale
}

// space compares a text with a fixed list of others.
type space struct {
	kernel
	points []point
	// The points that have feature f are postings[starts[f]:starts[f+1]].
	postings []term
	starts   []int32
}

func newSpace(k kernel, points []point) *space {
	var features int32
	for _, p := range points {
		for _, t := range p.wording {
			features = max(features, t.index+1)
		}
	}
	starts := make([]int32, features+1)
	for _, p := range points {
		for _, t := range p.wording {
			starts[t.index]++
		}
	}
	for f := range features {
		starts[f+1] += starts[f]
	}
	postings := make([]term, starts[features])
	for i, p := range points {
		for _, t := range p.wording {
			starts[t.index]-- // each list fills from its end
			postings[starts[t.index]] = term{int32(i), t.weight}
		}
	}
	return &space{kernel: k, points: points, postings: postings, starts: starts}
}

// wordingCosines returns wording's share of the inner product of p with each point.
func (s *space) wordingCosines(p point) []float32 {
	cosines := make([]float32, len(s.points))
	for _, t := range p.wording {
		weight := s.wordingShare * t.weight
		for _, posting := range s.postings[s.starts[t.index]:s.starts[t.index+1]] {
			cosines[posting.index] += weight * posting.weight
		}
	}
	return cosines
}

// cosines returns the blended inner product of p with each point.
func (s *space) cosines(p point) []float32 {
	cosines := s.wordingCosines(p)
	for i := range cosines {
		cosines[i] += (1 - s.wordingShare) * p.meaning.Dot(s.points[i].meaning)
	}
	return cosines
}

// likeness returns a function that gives the kernel of p with a point. It
// works each out once, and only if asked.
func (s *space) likeness(p point) func(i int) float32 {
	values := s.wordingCosines(p)
	if p.meaning.Values == nil { // the kernel alone costs less than remembering it
		return func(i int) float32 { return s.of(values[i]) }
	}
	done := make([]bool, len(s.points))
	return func(i int) float32 {
		if !done[i] {
			values[i], done[i] = s.of(values[i]+(1-s.wordingShare)*p.meaning.Dot(s.points[i].meaning)), true
		}
		return values[i]
	}
}
