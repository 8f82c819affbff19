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

var hybridKernel, lexicalKernel = kernel{0.17, 2}, kernel{1, 1}

func kernelFor(hasMeaning bool) kernel {
	if hasMeaning {
		return hybridKernel
	}
	return lexicalKernel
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

// cosines returns the blended inner product of p with each point.
func (s *space) cosines(p point) []float32 {
	cosines := make([]float32, len(s.points))
	for _, t := range p.wording {
		weight := s.wordingShare * t.weight
		for _, posting := range s.postings[t.index] {
			cosines[posting.index] += weight * posting.weight
		}
	}
	if len(p.meaning) > 0 {
		for i := range cosines {
			cosines[i] += (1 - s.wordingShare) * embed.Dot(p.meaning, s.points[i].meaning)
		}
	}
	return cosines
}

// likeness returns the kernel of p with each point.
func (s *space) likeness(p point) []float32 {
	values := s.cosines(p)
	same := math.Exp(s.sharpness) - 1
	for i, cosine := range values {
		values[i] = float32((math.Exp(s.sharpness*float64(cosine)) - 1) / same)
	}
	return values
}
