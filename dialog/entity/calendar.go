package entity

import (
	"strings"
	"time"
)

// unit is a length of time: months and days for the calendar, or seconds for the clock.
type unit struct{ months, days, seconds int }

// calendar is one language's words for dates.
type calendar struct {
	monthNames []string
	months     phrases[int]
	weekdays   phrases[int]
	relative   phrases[int] // days from today
	notADay    set          // before a relative word that then means "morning"
	holidays   phrases[int] // 100 × month + day
	the, of    set
	before     phrases[shift] // before a weekday
	after      phrases[shift] // after one
	ofMonth    phrases[int]   // after a day: months from this one
	units      phrases[unit]
	a          set
	ahead      phrases[int] // before a length of time: 1 for "in", -1 for "hace"
	from       phrases[int] // after one: 1 for "from", -1 for "before"
	ago        phrases[int]
	pastCue    set
	layout     string // of day, month name and year
}

// shift says which week a weekday is in.
type shift int

const (
	nearest shift = iota // no word says
	this
	coming
	following
	preceding
	thisWeek
	nextWeek
	weekAfterNext
	lastWeek
	weekLater // than the coming one
)

func units(minutes, hours, days, weeks, months, years string) phrases[unit] {
	return phrases[unit]{}.with(unit{seconds: 60}, minutes).with(unit{seconds: 3600}, hours).
		with(unit{days: 1}, days).with(unit{days: 7}, weeks).with(unit{months: 1}, months).with(unit{months: 12}, years)
}

// named completes a calendar with its months, January first, which have spaces between them.
func (c calendar) named(months string) calendar {
	c.monthNames = strings.Fields(months)
	for n, name := range c.monthNames {
		c.months.with(n+1, name)
	}
	return c
}

//nolint:misspell // callers type these
func englishCalendar() calendar {
	return calendar{
		months: numbered(1, 1, "jan, janurary; feb, febuary; mar; apr; ; jun; jul; aug; sep, sept; oct; nov; dec"),
		weekdays: numbered(0, 1, `sunday, sun; monday, mon; tuesday, tue, tues, teusday; wednesday, wed, weds, wensday, wendsday, wednsday;
			thursday, thu, thur, thurs, thrusday; friday, fri; saturday, sat, saterday`),
		relative: numbered(-2, 1, `the day before yesterday, day before yesterday; yesterday, last night;
			today, today's, todays, tonight, this morning, this afternoon, this evening;
			tomorrow, tomorrow's, tmrw, tmr, tomorow, tommorow, tommorrow, 2moro; the day after tomorrow, day after tomorrow`),
		holidays: phrases[int]{}.with(101, "new year's day, new years day").with(214, "valentine's day, valentines day").with(1031, "halloween").
			with(1224, "christmas eve").with(1225, "christmas, christmas day, xmas").with(1226, "boxing day").with(1231, "new year's eve, new years eve"),
		the: newSet("the"),
		of:  newSet("of, day of"),
		before: phrases[shift]{}.with(this, "this").with(coming, "coming, this coming, upcoming, this upcoming").with(following, "next, this next").
			with(preceding, "last, past, this past, previous").with(thisWeek, "this week, this week on, this week's").
			with(nextWeek, "next week, next week on, next week's").with(lastWeek, "last week, last week on, last week's").
			with(weekAfterNext, "week after next, week after next on"),
		after: phrases[shift]{}.with(thisWeek, "this week, of this week").with(nextWeek, "next week, of next week").
			with(lastWeek, "last week, of last week").with(weekLater, "week, after next, the week after").
			with(weekAfterNext, "the week after next, of the week after next, week after next, in the week after next"),
		ofMonth: numbered(-1, 1, "of last month, last month; of this month, this month, day of this month; of next month, next month, day of next month"),
		units: units("minute, minutes, min, mins", "hour, hours, hr, hrs, h", "day, days, night, nights", "week, weeks, week's", "month, months", "year, years").with(unit{days: 14}, "fortnight, fortnights, fortnight's").
			with(unit{seconds: 1}, "second, seconds, sec, secs"),
		a:       newSet("a, an"),
		ahead:   phrases[int]{}.with(1, "in, in about, in around"),
		from:    phrases[int]{}.with(1, "from, after, on").with(-1, "before"),
		ago:     phrases[int]{}.with(-1, "ago, ago today, back").with(1, "from now, time, ' time"),
		pastCue: newSet("since, born, born on, paid on, was on, happened on, last, previous"),
		layout:  "%d %s %d",
	}.named("January February March April May June July August September October November December")
}

func spanishCalendar() calendar {
	return calendar{
		months:   phrases[int]{}.with(9, "setiembre"),
		weekdays: numbered(0, 1, "domingo; lunes; martes; miércoles; jueves; viernes; sábado"),
		relative: numbered(-2, 1, "anteayer, antier, antes de ayer; ayer, anoche; hoy, esta mañana, esta tarde, esta noche; mañana; pasado mañana"),
		notADay:  newSet("la, una, cada"),
		holidays: phrases[int]{}.with(1224, "nochebuena").with(1225, "navidad").with(1231, "nochevieja"),
		the:      newSet("el, el día, día"),
		of:       newSet("de, del"),
		before:   phrases[shift]{}.with(this, "este").with(following, "próximo").with(preceding, "pasado"),
		after: phrases[shift]{}.with(following, "próximo, que viene").with(preceding, "pasado").with(thisWeek, "de esta semana").
			with(nextWeek, "de la semana que viene, de la próxima semana").with(lastWeek, "de la semana pasada"),
		ofMonth: numbered(-1, 1, "del mes pasado; de este mes; del mes que viene, del próximo mes"),
		units:   units("minuto, minutos", "hora, horas", "día, días", "semana, semanas", "mes, meses", "año, años"),
		ahead:   phrases[int]{}.with(1, "en, dentro de").with(-1, "hace"),
		pastCue: newSet("nací, nací el"),
		layout:  "%d de %s de %d",
	}.named("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre")
}

func frenchCalendar() calendar {
	return calendar{
		months:   phrases[int]{}.with(1, "janv").with(2, "févr").with(10, "oct").with(11, "nov").with(12, "déc"),
		weekdays: numbered(0, 1, "dimanche; lundi; mardi; mercredi; jeudi; vendredi; samedi"),
		relative: numbered(-2, 1, "avant-hier; hier; aujourd'hui, ce matin, cet après-midi, ce soir; demain; après-demain"),
		holidays: phrases[int]{}.with(1225, "à noël, le jour de noël"),
		the:      newSet("le"),
		of:       newSet("du"),
		before:   phrases[shift]{}.with(this, "ce").with(following, "prochain"),
		after: phrases[shift]{}.with(following, "prochain").with(preceding, "dernier, passé").with(thisWeek, "de cette semaine").
			with(nextWeek, "de la semaine prochaine").with(lastWeek, "de la semaine dernière"),
		ofMonth: numbered(-1, 1, "du mois dernier; de ce mois; du mois prochain"),
		units:   units("minute, minutes", "heure, heures", "jour, jours", "semaine, semaines", "mois", "an, ans"),
		ahead:   phrases[int]{}.with(1, "dans").with(-1, "il y a"),
		pastCue: newSet("depuis, né, née"),
		layout:  "%d %s %d",
	}.named("janvier février mars avril mai juin juillet août septembre octobre novembre décembre")
}

func germanCalendar() calendar {
	return calendar{
		months:   numbered(1, 1, "jan, jänner; feb; maerz; apr; ; juno; julei; aug; sep, sept; okt; nov; dez"),
		weekdays: numbered(0, 1, "sonntag; montag; dienstag; mittwoch; donnerstag; freitag; samstag, sonnabend"),
		relative: numbered(-2, 1, "vorgestern; gestern, gestern morgen; heute, heute morgen; morgen; übermorgen, uebermorgen"),
		notADay:  newSet("guten, am, jeden"),
		holidays: phrases[int]{}.with(101, "neujahr").with(1224, "heiligabend").with(1231, "silvester"),
		the:      newSet("der, den, dem, am, zum, vom"),
		before: phrases[shift]{}.with(this, "diesen, dieser, diesem").with(coming, "kommenden, kommender").with(following, "nächsten, nächster").
			with(preceding, "letzten, letzter, vergangenen").with(thisWeek, "diese woche, diese woche am").
			with(nextWeek, "nächste woche, nächste woche am").with(lastWeek, "letzte woche, letzte woche am"),
		after: phrases[shift]{}.with(thisWeek, "dieser woche").with(nextWeek, "nächste woche, nächster woche").
			with(lastWeek, "letzte woche, letzter woche"),
		ofMonth: numbered(-1, 1, "letzten monats; dieses monats; nächsten monats"),
		units:   units("minute, minuten", "stunde, stunden", "tag, tage, tagen", "woche, wochen", "monat, monate, monaten", "jahr, jahre, jahren"),
		ahead:   phrases[int]{}.with(1, "in").with(-1, "vor"),
		pastCue: newSet("seit, geboren"),
		layout:  "%d. %s %d",
	}.named("Januar Februar März April Mai Juni Juli August September Oktober November Dezember")
}

// day returns a date, as midnight in UTC, and whether the calendar has it.
func day(year, month, dayOfMonth int) (time.Time, bool) {
	t := time.Date(year, time.Month(month), dayOfMonth, 0, 0, 0, 0, time.UTC)
	return t, t.Day() == dayOfMonth && int(t.Month()) == month && year >= 1000 && year <= 9999
}

// addMonths keeps a day that the month lacks within the month.
func addMonths(t time.Time, months int) time.Time {
	moved := t.AddDate(0, months, 0)
	if moved.Day() != t.Day() {
		return moved.AddDate(0, 0, -moved.Day())
	}
	return moved
}
