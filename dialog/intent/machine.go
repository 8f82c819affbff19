package intent

import (
	"cmp"
	"maps"
	"math"
	"runtime"
	"slices"

	"trunkline/dialog/embed"
)

// Each machine is fitted to a bounded number of examples, so that the cost of
// training grows with their number and not with its square.
const (
	maxMembers = 400 // a larger intent has several machines
	// Rivals are other intents' examples: the nearest, and an even sample of the rest.
	nearRivals = 1000
	farRivals  = 500
)

const (
	slack     = 0.05 // how far the fit may miss an example, per unit of its weight
	tolerance = 0.005
)

// machine is a kernel support vector machine for one intent against the rest.
// Its score is a weighted sum of a text's likeness to examples: at least 1 on
// the intent's own, at most 0 on the others', and 0 for a text like none of
// them. So a score means the same with one intent as with hundreds.
type machine struct {
	Intent   int
	Members  int     // how many of the intent's examples it was fitted to
	Examples []int32 // those that have a weight, members first
	Weights  []float32
	Gist     embed.Packed // the members' mean meaning, of unit length
}

func (m machine) score(likeness func(int) float32) (score float32) {
	for i, example := range m.Examples {
		score += m.Weights[i] * likeness(int(example))
	}
	return score
}

// fit makes the machine for some members of an intent. Labels gives the intent of each point in all.
func fit(all *space, labels []int, members []int) machine {
	m := machine{Intent: labels[members[0]], Members: len(members)}
	total := sum(all.points, members)
	chosen := slices.Concat(members, rivals(all, labels, m.Intent, total))
	m.Gist = total.meaning
	if m.Gist.Scale > 0 {
		m.Gist.Scale /= float32(math.Sqrt(float64(m.Gist.Dot(m.Gist))))
	}
	points, meanings := make([]point, len(chosen)), make([]embed.Packed, len(chosen))
	for i, example := range chosen {
		points[i].wording, meanings[i] = all.points[example].wording, all.points[example].meaning
	}
	for i, meaning := range embed.Gather(meanings) {
		points[i].meaning = meaning
	}
	for i, weight := range solve(newSpace(all.kernel, points), len(members)) {
		if weight != 0 {
			m.Examples, m.Weights = append(m.Examples, int32(chosen[i])), append(m.Weights, weight)
		}
	}
	return m
}

func rivals(all *space, labels []int, intent int, members point) (others []int) {
	for example, label := range labels {
		if label != intent && label != claimed {
			others = append(others, example)
		}
	}
	if len(others) <= nearRivals+farRivals {
		return others
	}
	chosen := nearest(others, all.cosines(members))
	slices.Sort(chosen)
	far := slices.DeleteFunc(others, func(example int) bool {
		_, near := slices.BinarySearch(chosen, example)
		return near
	})
	for i := range farRivals {
		chosen = append(chosen, far[i*len(far)/farRivals])
	}
	return chosen
}

// nearest returns the nearRivals examples that are nearest, without sorting them all.
func nearest(examples []int, nearness []float32) (best []int) {
	floor := float32(math.Inf(-1))
	for i, example := range examples {
		if nearness[example] > floor {
			best = append(best, example)
		}
		if len(best) == 2*nearRivals || i == len(examples)-1 {
			slices.SortFunc(best, func(a, b int) int { return cmp.Compare(nearness[b], nearness[a]) })
			best, floor = best[:nearRivals], nearness[best[nearRivals-1]]
		}
	}
	return best
}

func sum(points []point, members []int) point {
	meaning, weights := make([]float32, len(points[0].meaning.Values)), map[int32]float32{}
	for _, member := range members {
		points[member].meaning.AddTo(meaning, 1)
		for _, t := range points[member].wording {
			weights[t.index] += t.weight
		}
	}
	total := point{meaning: embed.Pack(meaning)}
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
	worst, step := 0, float32(1)
	for round := 0; round < 100*n && step*step >= tolerance*tolerance; round++ {
		if rows[worst] == nil {
			rows[worst] = kernelRow(s, worst)
		}
		weights[worst] += step
		worst, step = descend(shortfall, rows[worst], weights, step, members)
	}
	return weights
}

// descend takes a step along a row of the kernel, and returns the point that is then furthest wrong with the step that mends it.
func descend(shortfall, row, weights []float32, taken float32, members int) (worst int, step float32) {
	row, weights = row[:len(shortfall)], weights[:len(shortfall)]
	var most float32 // the square of step
	for i := range shortfall {
		gap := shortfall[i] - taken*row[i]
		shortfall[i] = gap
		if gap >= 0 && weights[i] == 0 && i >= members { // as most rivals are: rightly scored, with no weight to give back
			continue
		}
		// A member's weight stays positive, and a rival's negative.
		if i < members && gap < -weights[i] || i >= members && gap > -weights[i] {
			gap = -weights[i]
		}
		if gap*gap > most {
			worst, step, most = i, gap, gap*gap
		}
	}
	return worst, step
}

func kernelRow(s *space, at int) []float32 {
	runtime.Gosched() // training must not delay the calls' audio
	row := s.cosines(s.points[at])
	for i, cosine := range row {
		row[i] = s.of(cosine)
	}
	row[at] += slack
	return row
}
