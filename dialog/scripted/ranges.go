package scripted

import "trunkline/dialog/entity"

// withDayOfRange gives a form's first empty date slot the day of a time range, which has taken all the words of "Tuesday morning".
func (sr slotReader) withDayOfRange(f *form, given map[*slot][]entity.Match) {
	var day *slot
	var ranges []entity.Match
	for _, sl := range f.script.slots {
		switch kind := sl.entity.Type(); {
		case kind == "time_range" && !sl.listed():
			ranges = append(ranges, given[sl]...)
		case kind == "date" && day == nil && !f.filled(sl):
			day = sl
		}
	}
	if day == nil || given[day] != nil || len(ranges) != 1 {
		return
	}
	if matches := day.entity.Find(ranges[0].Text, sr.env(false)); len(matches) == 1 {
		given[day] = matches
	}
}
