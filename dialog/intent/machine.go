package intent

import (
	"cmp"
	"maps"
	"slices"
)

// Each machine is fitted to a bounded number of examples, so that the cost of
// training grows with their number and not with its square.
var (
	maxMembers = 400  // a larger intent has several machines
	maxRivals  = 1000 // the nearest examples of other intents; the rest would get no weight
)

var (
	slack     float32 = 0.1 // how far the fit may miss an example, per unit of its weight
	tolerance float32 = 0.005
)

// machine is a kernel support vector machine for one intent against the rest.
// Its score is a weighted sum of a text's likeness to examples: at least 1 on
// the intent's own, at most 0 on the others', and 0 for a text like none of
// them. So a score means the same with one intent as with hundreds.
type machine struct {
	Intent   int
	Examples []int32
	Weights  []float32
}

func (m machine) score(likeness []float32) (score float32) {
	for i, example := range m.Examples {
		score += m.Weights[i] * likeness[example]
	}
	return score
}

// fit makes the machine for some members of an intent. Labels gives the intent of each point in all.
func fit(all *space, labels []int, members []int) machine {
	m := machine{Intent: labels[members[0]]}
	chosen := slices.Concat(members, rivals(all, labels, members))
	points := make([]point, len(chosen))
	for i, example := range chosen {
		points[i] = all.points[example]
	}
	for i, weight := range solve(newSpace(all.kernel, points), len(members)) {
		if weight != 0 {
			m.Examples, m.Weights = append(m.Examples, int32(chosen[i])), append(m.Weights, weight)
		}
	}
	return m
}

func rivals(all *space, labels []int, members []int) (others []int) {
	for example, label := range labels {
		if label != labels[members[0]] {
			others = append(others, example)
		}
	}
	if len(others) <= maxRivals {
		return others
	}
	nearness := all.cosines(sum(all.points, members))
	slices.SortFunc(others, func(a, b int) int { return cmp.Compare(nearness[b], nearness[a]) })
	return others[:maxRivals]
}

func sum(points []point, members []int) point {
	total := point{meaning: make([]float32, len(points[0].meaning))}
	weights := map[int32]float32{}
	for _, member := range members {
		for i, value := range points[member].meaning {
			total.meaning[i] += value
		}
		for _, t := range points[member].wording {
			weights[t.index] += t.weight
		}
	}
	for _, index := range slices.Sorted(maps.Keys(weights)) {
		total.wording = append(total.wording, term{index, weights[index]})
	}
	return total
}

// solve returns each point's weight, where the first few points are the
// members. It is coordinate descent on the dual of the squared hinge loss,
// always on the point that is furthest wrong, so that most rivals' rows of
// the kernel are never computed.
func solve(s *space, members int) []float32 {
	n := len(s.points)
	weights, rows := make([]float32, n), make([][]float32, n)
	shortfall := make([]float32, n) // target - score - slack*weight
	for i := range members {
		shortfall[i] = 1
	}
	for range 100 * n {
		worst, step := 0, float32(0)
		for i, gap := range shortfall {
			// A member's weight stays positive, and a rival's negative.
			if i < members && gap < -weights[i] || i >= members && gap > -weights[i] {
				gap = -weights[i]
			}
			if gap*gap > step*step {
				worst, step = i, gap
			}
		}
		if step*step < tolerance*tolerance {
			break
		}
		if rows[worst] == nil {
			rows[worst] = s.likeness(s.points[worst])
			rows[worst][worst] += slack
		}
		weights[worst] += step
		for i, likeness := range rows[worst] {
			shortfall[i] -= step * likeness
		}
	}
	return weights
}
