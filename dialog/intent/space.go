package intent

import (
	"math"

	"trunkline/dialog/embed"
)

// point is a text as the classifier sees it. Both parts have unit length.
type point struct {
	meaning []float32 // empty for the lexical engine
	wording []term
}

// kernel says how alike two texts are: 0 when unrelated, 1 when the same.
type kernel struct {
	wordingShare float32 // of the cosine; the rest is meaning's
	sharpness    float64 // how much more a close example counts than a far one
}

// kernelFor returns the values that cross-validation on four public sets chose.
func kernelFor(hasMeaning bool) kernel {
	if hasMeaning {
		return kernel{wordingShare: 0.25, sharpness: 2.5}
	}
	return kernel{wordingShare: 1, sharpness: 1}
}

// space compares a text with a fixed list of others.
type space struct {
	kernel
	points   []point
	postings map[int32][]term // for each feature, the points that have it
}

func newSpace(k kernel, points []point) *space {
	s := &space{kernel: k, points: points, postings: map[int32][]term{}}
	for i, p := range points {
		for _, t := range p.wording {
			s.postings[t.index] = append(s.postings[t.index], term{int32(i), t.weight})
		}
	}
	return s
}

// wordingCosines returns wording's share of the inner product of p with each point.
func (s *space) wordingCosines(p point) []float32 {
	cosines := make([]float32, len(s.points))
	for _, t := range p.wording {
		weight := s.wordingShare * t.weight
		for _, posting := range s.postings[t.index] {
			cosines[posting.index] += weight * posting.weight
		}
	}
	return cosines
}

func (s *space) meaningCosine(p point, i int) float32 {
	return (1 - s.wordingShare) * embed.Dot(p.meaning, s.points[i].meaning)
}

// cosines returns the blended inner product of p with each point.
func (s *space) cosines(p point) []float32 {
	cosines := s.wordingCosines(p)
	for i := range cosines {
		cosines[i] += s.meaningCosine(p, i)
	}
	return cosines
}

// likeness returns a function that gives the kernel of p with a point. It
// works each out once, and only if asked.
func (s *space) likeness(p point) func(i int) float32 {
	values, done := s.wordingCosines(p), make([]bool, len(s.points))
	same := math.Exp(s.sharpness) - 1
	return func(i int) float32 {
		if !done[i] {
			cosine := float64(values[i] + s.meaningCosine(p, i))
			values[i], done[i] = float32((math.Exp(s.sharpness*cosine)-1)/same), true
		}
		return values[i]
	}
}
