package intent

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync"

	"trunkline/dialog/embed"
	"trunkline/language"
)

// mostSmall is the most intents that a small agent has. A larger one has neighbours of its own as rivals.
const mostSmall = 25

// An example is on the subject that it is nearest to, and on any other that is almost as near.
const almostAsNear = 0.025

// squarelyOn is the cosine from which an example makes its nearest subject a part of its intent.
const squarelyOn = 0.6

// catchAll is the number of subjects from which an intent stands for "anything else", and so wants its neighbours.
const catchAll = 6

// A message's lead is how much nearer it is to its best intent than to any neighbour, as a difference of cosines.
// Its margin is that lead plus the amount by which its score passes the threshold.
const (
	sureMargin    = 0.12  // under this, the caller is asked
	sureLead      = -0.06 // and under this too
	neighbourLead = -0.15 // under this, the message is refused
	// plainlyAbout is the cosine with a neighbour from which a message is refused if its lead is under sureLead.
	plainlyAbout = 0.8
	// neighbourShare is the share of the fallback threshold that a refused message's confidence has.
	neighbourShare = 0.9
)

// neighbours holds the common requests that an agent has no intent for. A small agent has nothing else
// to tell it that "I found my card", though it is close to "I lost my card", is another request.
type neighbours struct {
	// intents holds the gist of each of the agent's intents, and those of the subjects that its examples are nearest to.
	intents [][]embed.Packed
	lacking []embed.Packed // the gist of each subject that no intent is on
}

// nearness says whether a message is a neighbouring request.
type nearness int

const (
	notNeighbour nearness = iota
	perhapsNeighbour
	neighbour
)

// judge is given a message, its best intent, and the amount by which its score passes the threshold.
func (n *neighbours) judge(p point, label int, surplus float64) nearness {
	if n == nil || surplus < 0 || math.IsInf(surplus, 1) || len(n.intents[label]) > catchAll {
		return notNeighbour
	}
	nearest := greatestCosine(p.meaning, n.lacking)
	lead := float64(greatestCosine(p.meaning, n.intents[label]) - nearest)
	switch {
	case lead < neighbourLead, lead < sureLead && nearest >= plainlyAbout:
		return neighbour
	case lead < sureLead || lead+surplus < sureMargin:
		return perhapsNeighbour
	}
	return notNeighbour
}

func greatestCosine(meaning embed.Packed, others []embed.Packed) (greatest float32) {
	for _, other := range others {
		greatest = max(greatest, meaning.Dot(other))
	}
	return greatest
}

// findNeighbours returns nil unless the agent is small and has the embedded model, for which the margins were measured.
func (m *Model) findNeighbours(ctx context.Context, training Training) (*neighbours, error) {
	_, embedded := m.embedder.(*embed.MiniLM)
	if !embedded || training.Bare || len(m.intents) > mostSmall {
		return nil, nil
	}
	subjects, err := commonRequestsOf(training.lang()).meanings(ctx, m, training)
	if err != nil || len(subjects) == 0 {
		return nil, err
	}
	members := make([][]embed.Packed, len(m.intents))
	nearest := make([][]int, len(m.intents))
	covered := make([]bool, len(subjects))
	cosines := make([]float32, len(subjects))
	for example, label := range m.labels[:m.authored] {
		meaning := m.examples.points[example].meaning
		members[label] = append(members[label], meaning)
		for i, wordings := range subjects {
			cosines[i] = greatestCosine(meaning, wordings)
		}
		most := slices.Max(cosines)
		for i, cosine := range cosines {
			covered[i] = covered[i] || cosine >= max(sameSubject, most-almostAsNear)
		}
		if i := slices.Index(cosines, most); most >= squarelyOn && !slices.Contains(nearest[label], i) {
			nearest[label] = append(nearest[label], i)
		}
	}
	n := &neighbours{}
	for label, meanings := range members {
		gists := []embed.Packed{m.gist(meanings)}
		for _, i := range nearest[label] {
			gists = append(gists, m.gist(subjects[i]))
		}
		n.intents = append(n.intents, gists)
	}
	for i, wordings := range subjects {
		if !covered[i] {
			n.lacking = append(n.lacking, m.gist(wordings))
		}
	}
	return n, nil
}

// gist returns the mean of some meanings, of unit length.
func (m *Model) gist(meanings []embed.Packed) embed.Packed {
	mean := make([]float32, len(m.centre))
	for _, meaning := range meanings {
		meaning.AddTo(mean, 1)
	}
	embed.Normalize(mean)
	return embed.Pack(mean)
}

// commonRequests holds the meanings of a language's common requests, which all agents share.
type commonRequests struct {
	language *language.Language
	mu       sync.Mutex
	subjects [][]embed.Packed // nil until they have been embedded
}

var commonRequestsOf = language.Derive(func(l *language.Language) *commonRequests { return &commonRequests{language: l} })

// meanings returns the wordings of each subject. The first model to ask embeds them.
func (c *commonRequests) meanings(ctx context.Context, m *Model, training Training) ([][]embed.Packed, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.subjects != nil {
		return c.subjects, nil
	}
	written := c.language.Requests().Subjects
	plain := newReader(DefaultSettings(), c.language.Understanding())
	var texts []string
	for _, text := range slices.Concat(written...) {
		texts = append(texts, strings.Join(plain.words(text), " "))
	}
	vectors, err := embed.All(ctx, m.embedder, training.cache(), texts)
	if err != nil {
		return nil, fmt.Errorf("embed the common requests: %w", err)
	}
	for i, vector := range vectors {
		vectors[i] = recentre(vector, m.centre)
	}
	for _, wordings := range written {
		c.subjects = append(c.subjects, vectors[:len(wordings)])
		vectors = vectors[len(wordings):]
	}
	return c.subjects, nil
}
