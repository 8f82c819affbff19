package entity

import "testing"

func TestLessCommonDates(t *testing.T) {
	expect(t, Definition{Type: "date"}, "en-US", `
		Friday last week => 2027-03-05
		St Patrick's Day => 2027-03-17
		Easter next year => 2028-04-16
		Easter weekend =>
		June 5 next year => 2028-06-05
		March, 9, 2028 => 2028-03-09
		May 5th 2000 and 5 => 2005-05-05
		4/5 2028 => 2028-04-05
		version 1.2.3.4 =>
		? 4-5 => 2027-04-05
		a month after January 31 2027 => 2027-02-28
		the day after the party =>`)
	expect(t, Definition{Type: "date"}, "en-GB", "Thanksgiving =>")
	expect(t, Definition{Type: "date", Prefer: "past", NeedsYear: true}, "en-GB", "? 5 5 19 => ...")
}

func TestLessCommonTimes(t *testing.T) {
	expect(t, Definition{Type: "time"}, "en-US", `
		15:30:45 => 15:30
		morning or evening, at 7 => 07:00|19:00
		from 11 to 2 am => 23:00; 02:00
		at fifteen hundred hours => 15:00
		? three seventy =>
		? right now => 10:00`)
	expect(t, Definition{Type: "duration"}, "en", "it is two years old =>")
}

func TestLessCommonNumbers(t *testing.T) {
	expect(t, Definition{Type: "number"}, "en-US", `
		a dozen => 12
		quarter million => 250000
		one point oh five => 1.05
		two and a third =>
		two and two thirds =>
		? none => 0`)
	expect(t, Definition{Type: "ordinal"}, "en", "the two hundredth or the one thousandth => 200; 1000")
	expect(t, Definition{Type: "money"}, "en-US", "75 dollars million =>")
}

func TestLessCommonSpellings(t *testing.T) {
	expect(t, Definition{Type: "code"}, "en", "? bee zed 4 => BZ4\n? see as in cat 4 => C4")
	expect(t, Definition{Type: "email"}, "en", "? j as in john o e at example dot com => joe@example.com")
	expect(t, Definition{Type: "name"}, "en", "? Jon Smith, J-O-H-N => John Smith\n"+`my name is "Ana" => Ana`)
	expect(t, Definition{Type: "yes_no"}, "en", "? not really sure =>\n? not exactly sure =>\n? not wrong =>")
}

func TestRareFormsGiveTheRightValueOrNone(t *testing.T) {
	expect(t, Definition{Type: "number"}, "en-US", "3 doz => 36\n1.2b => 1200000000\none over twenty => 0.05\nthree twenty firsts =>\nfive millionths =>")
	expect(t, Definition{Type: "money"}, "en-US", "3 USD50 cards => 50")
	expect(t, Definition{Type: "date"}, "en-US", "Friday 3-19 => 2027-03-19\nFriday 9-11 => 2027-03-12")
	expect(t, Definition{Type: "date", Prefer: "past", NeedsYear: true}, "en-GB", `
		? 20th of March 1970 for => 1974-03-20
		? 14th 12 1946 => 1946-12-14
		? 17 for 1913 => 1913-04-17
		? the 30th on the 6th 1962 => 1962-06-30
		? 18th March 19-21 => 1921-03-18
		? 20705 1924 => 1924-05-27
		? 0707 20016 => 2016-07-07`)
}
