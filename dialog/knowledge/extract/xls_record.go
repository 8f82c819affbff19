package extract

import "iter"

// record is one record of a workbook, and the records that continue it.
type record struct {
	kind int
	data []byte
	more [][]byte
}

// records yields those of the section at the start of a stream, but not of a chart within it.
func records(stream []byte) iter.Seq[record] {
	next := func() (kind int, data []byte) {
		kind, size := u16(stream, 0), u16(stream, 2)
		data, stream = stream[4:4+size:4+size], stream[4+size:]
		return kind, data
	}
	return func(yield func(record) bool) {
		for depth := 0; ; {
			var r record
			for r.kind, r.data = next(); len(stream) >= 4 && u16(stream, 0) == recContinue; {
				_, data := next()
				r.more = append(r.more, data)
			}
			switch r.kind {
			case recBegin:
				depth++
			case recEnd:
				depth--
			}
			if depth <= 0 || depth == 1 && !yield(r) {
				return
			}
		}
	}
}

// from returns a reader of the record from an offset on.
func (r record) from(offset int) *record {
	r.data = r.data[offset:]
	return &r
}

// take reads bytes, or as many of them as the present record still has.
func (r *record) take(count int) []byte {
	if len(r.data) == 0 && count > 0 {
		r.data, r.more = r.more[0], r.more[1:]
	}
	taken := r.data[:min(count, len(r.data))]
	r.data = r.data[len(taken):]
	return taken
}

func (r *record) countedText() string { return r.text(u16(r.take(2), 0)) }

// text reads a string of length characters (MS-XLS §2.5.293). In each record that it runs on into, it says again how wide they are.
func (r *record) text(length int) string {
	const wide, phonetic, rich = 1, 4, 8
	flags, trailer := r.take(1)[0], 0
	if flags&rich != 0 {
		trailer += 4 * u16(r.take(2), 0)
	}
	if flags&phonetic != 0 {
		trailer += u32(r.take(4), 0)
	}
	var units []byte
	for len(units) < 2*length {
		if len(r.data) == 0 {
			flags = r.take(1)[0]
		}
		if flags&wide != 0 {
			units = append(units, r.take(2*length-len(units))...)
			continue
		}
		for _, b := range r.take(length - len(units)/2) {
			units = append(units, b, 0)
		}
	}
	for trailer > 0 {
		trailer -= len(r.take(trailer))
	}
	return wideText(units)
}
