package export

// Loss is one kind of thing that an import cannot carry over as it was.
type Loss struct {
	Problem string `json:"problem"`
	Advice  string `json:"advice,omitempty"`
}

// Omission is a loss with all its places.
type Omission struct {
	Loss
	Places []string `json:"places" doc:"Where it is in the export: a file, and perhaps a line and a key."`
}

// Report gathers notes in the order that they are first made. Its zero value is empty.
type Report struct {
	Notes  []Omission
	index  map[Loss]int // of each loss's note
	listed map[listing]bool
}

type listing struct {
	loss  Loss
	place string
}

// Add notes a loss at a place.
func (r *Report) Add(place string, loss Loss) {
	if r.index == nil {
		r.index, r.listed = map[Loss]int{}, map[listing]bool{}
	}
	if r.listed[listing{loss, place}] {
		return
	}
	r.listed[listing{loss, place}] = true
	at, known := r.index[loss]
	if !known {
		at = len(r.Notes)
		r.index[loss] = at
		r.Notes = append(r.Notes, Omission{Loss: loss})
	}
	r.Notes[at].Places = append(r.Notes[at].Places, place)
}
