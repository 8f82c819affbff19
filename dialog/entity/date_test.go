package entity

import "testing"

// Today is Tuesday 9 March 2027.
func TestDate(t *testing.T) {
	def := Definition{Type: "date"}
	expect(t, def, "en-US", `
		the day after tomorrow at half past three => 2027-03-11
		on Friday => 2027-03-12
		I can pay at the end of the month => 2027-03-31
		end of next month => 2027-04-30
		towards the end of the month =>
		wendsday or 2moro => 2027-03-10; 2027-03-10
		Tuesday => 2027-03-16
		this Tuesday => 2027-03-09
		next Friday => 2027-03-12|2027-03-19
		next Monday => 2027-03-15
		Friday next week => 2027-03-19
		last Friday => 2027-03-05
		since Monday => 2027-03-08
		in two weeks => 2027-03-23
		3 days ago => 2027-03-06
		a week from Friday => 2027-03-19
		a fortnight today => 2027-03-23
		three nights from Friday => 2027-03-12
		March 1 => 2028-03-01
		July twenty fifth twenty twelve => 2012-07-25
		Sept. 5, 2027 at 10 => 2027-09-05
		June 5 10 am => 2027-06-05
		February 29 => 2028-02-29
		February 30 =>
		the 31st => 2027-03-31
		on the 5th => 2027-04-05
		the 5th of next month => 2027-04-05
		Friday the 12th => 2027-03-12
		Friday March 11 => 2027-03-11|2027-03-12
		Monday, March 1st => 2027-03-01
		4/5/2027 and 25/12/27 and 2027-06-01 => 2027-04-05; 2027-12-25; 2027-06-01
		from the 17 - 19 July => 2027-07-17; 2027-07-19
		July 28 to the 2nd => 2027-07-28; 2027-08-02
		Thursday in two weeks => 2027-03-25
		every Monday =>
		Easter, Good Friday 2028 or last Easter Monday => 2027-03-28; 2028-04-14; 2026-04-06
		Easter Sunday 2038 => 2038-04-25
		the day after Thanksgiving, Memorial Day => 2027-11-26; 2027-05-31
		the day before Christmas => 2027-12-24
		the day before June 5 => 2027-06-04
		the Friday after Easter => 2027-04-02
		the Monday before June 7 => 2027-05-31
		the Friday after =>
		the Friday after 5 pm => 2027-03-12
		the first Monday in May => 2027-05-03
		the last Friday of next month => 2027-04-30
		the first Monday of every month =>
		Friday 9-11 => 2027-03-12
		in 15 hours => 2027-03-10
		from the 19th to the 22nd how much => 2027-03-19; 2027-03-22
		3 days from April 7 => 2027-04-10
		it was $ 12 December 27 => 2027-12-27
		2027 June 5th => 2027-06-05
		my date of birth is 08 24 1980 => 1980-08-24
		my account is 0824 1980 =>
		? I think the date is 0824 1980 => 1980-08-24
		? 111 1980 => 1980-01-11|1980-11-01
		? July 26th 20018 =>
		? right now => 2027-03-09
		tell me now =>
		tomorrow week => 2027-03-17
		a year ago today => 2026-03-09
		the last day of February 2028 or the last day of the month => 2028-02-29; 2027-03-31
		5/6-5/9 => 2027-05-06; 2027-05-09
		Christmas Eve => 2027-12-24
		I can't do Monday but Friday works => 2027-03-12
		not Monday, Wednesday => 2027-03-10
		no, make it Thursday => 2027-03-11
		the first time I sat down, may I =>
		we are open 24/7 =>
		the fifth of => ...
		? March => ...
		? June twenty twenty seven => ...
		? March fifth nineteen => ...
		? 22 => 2027-03-22
		? 04052027 => 2027-04-05
		? oh four oh five twenty twenty seven => 2027-04-05
		? 0405 => ...`)
	expect(t, def, "en-GB", "4/5/2027 => 2027-05-04\ntwenty seventh of the ninth => 2027-09-27\n? 2701 1988 => 1988-01-27")
	expect(t, def, "en", "4/5/2027 => 2027-04-05|2027-05-04")
	expect(t, Definition{Type: "date", Prefer: "past", NeedsYear: true}, "en-GB", `
		? 27th of the 9th 1979 => 1979-09-27
		? fifth of May nineteen oh five => 1905-05-05
		? 5 May 35 => 1935-05-05
		? 5 May => ...
		? 3rd of September 9018 =>`)
}

func TestTime(t *testing.T) {
	expect(t, Definition{Type: "time"}, "en-US", `
		at half past three => 03:30|15:30
		half past three in the afternoon => 15:30
		tomorrow evening at 7 => 19:00
		good morning, at 7 => 07:00|19:00
		quarter to one p.m. => 12:45
		ten to eleven pm => 22:50
		nine oh five a m => 09:05
		three thirty => 03:30|15:30
		15:30 or 09:00 or 12am => 15:30; 09:00; 00:00
		12 noon => 12:00
		at 1330 => 13:30
		5.30pm => 17:30
		6ish => 06:00|18:00
		in an hour and a half => 11:30
		a table for 4 =>
		at 5 Main Street =>
		for 2 hours =>
		25:00 =>
		? seven => 07:00|19:00
		? 4 people on May 5 =>
		? half past => ...
		? ten to => ...`)
	expect(t, Definition{Type: "time", Min: "08:00", Max: "18:00"}, "en", "at half past three => 15:30\nat 9 => 09:00\nat 11 pm =>")
}

func TestDuration(t *testing.T) {
	expect(t, Definition{Type: "duration"}, "en", `
		an hour and a half => PT1H30M
		90 minutes => PT1H30M
		half an hour => PT30M
		two weeks and 3 days => P17D
		18 months => P1Y6M
		a 3-night stay => P3D
		wait a second =>`)
}
