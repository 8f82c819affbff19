package entity

import "testing"

func TestDateRanges(t *testing.T) {
	def := Definition{Type: "date_range"}
	expect(t, def, "en-GB", `
		sometime next week => 2027-03-15/2027-03-21
		the week after next => 2027-03-22/2027-03-28
		this weekend => 2027-03-13/2027-03-14
		my bills for last month => 2027-02-01/2027-02-28
		early next week => 2027-03-15/2027-03-16
		in mid-April => 2027-04-11/2027-04-20
		the end of next month => 2027-04-21/2027-04-30
		in January => 2028-01-01/2028-01-31
		last March => 2026-03-01/2026-03-31
		in 2025 => 2025-01-01/2025-12-31
		the second week of May => 2027-05-08/2027-05-14
		the last week of May => 2027-05-25/2027-05-31
		the week of 17 March => 2027-03-15/2027-03-21
		from Friday to Monday => 2027-03-12/2027-03-15
		Monday to Friday => 2027-03-15/2027-03-19
		from tomorrow until Friday => 2027-03-10/2027-03-12
		between 3 and 12 May => 2027-05-03/2027-05-12
		from the 28th of December to the 3rd of January => 2027-12-28/2028-01-03
		from May to October 2030 => 2030-05-01/2030-10-31
		Friday for three nights => 2027-03-12/2027-03-15
		the next ten days => 2027-03-09/2027-03-19
		in the past month => 2027-02-09/2027-03-09
		the last 3 months => 2026-12-09/2027-03-09
		since January => 2027-01-01/2027-03-09
		before Friday => 2027-03-09/2027-03-11
		after the 20th of March => 2027-03-21/..
		Friday or later => 2027-03-12/..
		before 2020 => ../2019-12-31
		for last quarter => 2026-10-01/2026-12-31
		bills from last month => 2027-02-01/2027-02-28
		from last month onwards => 2027-02-01/2027-03-09
		Q3 2026 => 2026-07-01/2026-09-30
		June-August 2026 => 2026-06-01/2026-08-31
		between January and now => 2027-01-01/2027-03-09
		the rest of this week => 2027-03-09/2027-03-14
		earlier this month => 2027-03-01/2027-03-09
		the weekend of Easter => 2027-03-27/2027-03-28
		for two weeks from Monday => 2027-03-15/2027-03-28
		the 3 coming weeks => 2027-03-09/2027-03-30
		in the year 2008 => 2008-01-01/2008-12-31
		? Friday => 2027-03-12/2027-03-12
		Friday =>
		Friday next week =>
		may I ask something =>
		I paid 2000 pounds =>
		not next week =>
		next week doesn't work =>`)
	expect(t, Definition{Type: "date_range", Prefer: "past"}, "en-US", "from November to February => 2026-11-01/2027-02-28\nJune => 2026-06-01/2026-06-30")
	expect(t, Definition{Type: "date_range", Min: "2027-03-17", Max: "2027-04-30"}, "en-US", "next week => 2027-03-17/2027-03-21\nafter April 20 => 2027-04-21/2027-04-30\nin June =>")
}

func TestTimeRanges(t *testing.T) {
	def := Definition{Type: "time_range"}
	expect(t, def, "en-GB", `
		Tuesday morning => 2027-03-16T06:00/2027-03-16T12:00
		tomorrow in the afternoon => 2027-03-10T12:00/2027-03-10T17:00
		this evening => 2027-03-09T17:00/2027-03-09T21:00
		tonight => 2027-03-09T18:00/2027-03-09T23:59
		the afternoon of 12 March => 2027-03-12T12:00/2027-03-12T17:00
		between two and four => 14:00/16:00
		between 2 and 4 on Friday => 2027-03-12T14:00/2027-03-12T16:00
		Friday morning between 6 and 8 => 2027-03-12T06:00/2027-03-12T08:00
		from nine to five => 09:00/17:00
		? ten to twelve => 10:00/12:00
		11-2pm => 11:00/14:00
		from half past nine until noon => 09:30/12:00
		between seven and nine => 07:00/09:00|19:00/21:00
		Friday from 10 pm to 2 am => 2027-03-12T22:00/2027-03-13T02:00
		tonight from 7 to 7:30 => 2027-03-09T19:00/2027-03-09T19:30
		from 2 pm for an hour and a half => 14:00/15:30
		after 3 pm => 15:00/23:59
		any time after three => 15:00/23:59
		tomorrow before 10 => 2027-03-10T00:00/2027-03-10T10:00
		3 pm or later => 15:00/23:59
		? Friday => 2027-03-12T00:00/2027-03-12T23:59
		? next week => 2027-03-15T00:00/2027-03-21T23:59
		? Friday at 3 pm => 2027-03-12T15:00/2027-03-12T15:00
		? next week in the morning =>
		at 3 pm =>
		good morning =>
		between two and four people =>
		after three days =>
		not in the morning =>`)
	expect(t, Definition{Type: "time_range", Min: "08:00", Max: "18:00"}, "en-US", `
		in the morning => 08:00/12:00
		after 3 => 15:00/18:00
		between seven and nine => 08:00/09:00
		? any time => 08:00/18:00
		after 7 pm =>`)
}
