package spoken

import (
	"math/rand/v2"
	"strings"
	"testing"
	"unicode"

	"trunkline/internal/dataset"
	"trunkline/language"
)

func expect(t *testing.T, language, table string) {
	t.Helper()
	for line := range strings.SplitSeq(strings.TrimSpace(table), "\n") {
		text, want, _ := strings.Cut(strings.TrimSpace(line), " =>")
		if got := Text(strings.ReplaceAll(text, `\n`, "\n"), language); got != strings.TrimSpace(want) {
			t.Errorf("%s\n\tgot  %s\n\twant%s", text, got, want)
		}
	}
}

const english = `
	Jan-15-2020 or 15-Jan-2020 => January fifteenth, twenty twenty or the fifteenth of January, twenty twenty
	1/4th of 12KG at 45ºC, a 401(k) => one quarter of twelve kilograms at forty five degrees Celsius, a four oh one K
	Chapter IV, Type II, the part I need => Chapter four, Type two, the part I need
	It is $1,234.50. => It is one thousand two hundred thirty four dollars and fifty cents.
	$1, $0.05, £2.01 or -€3 => one dollar, five cents, two pounds and one penny or minus three euros
	$2.5 million, $10-$20/mo => two point five million dollars, ten dollars to twenty dollars per month
	₹1,00,000 or ₹12,34,567.50 => one hundred thousand rupees or one million two hundred thirty four thousand five hundred sixty seven rupees and fifty paise
	€12,50 or 12,5 € or EUR 1.234,56 => twelve euros and fifty cents or twelve euros and fifty cents or one thousand two hundred thirty four euros and fifty six cents
	$10 000 or $1'250.50 or $5, 10 => ten thousand dollars or one thousand two hundred fifty dollars and fifty cents or five dollars, ten
	$1.5-2 million => one point five to two million dollars
	Your balance is 12345, and you owe 1250. => Your balance is twelve thousand three hundred forty five, and you owe one thousand two hundred fifty.
	Order 12345 ships, so order 1500 units => Order one two three four five ships, so order one thousand five hundred units
	Your card expires 03/27. => Your card expires oh three, twenty seven.
	2027-03-09T15:30:00+05:30 => March ninth, twenty twenty seven at three thirty PM U T C plus five thirty
	Boston 02134-1234 => Boston zero two one three four, one two three four
	See [this](https://example.com/a_(b)) now => See this now
	SIMs, ZIP code, PIN 1234 works. Key your PIN. => sims, zip code, pin one two three four works. Key your pin.
	50 EUR or CAD 5 => fifty euros or five Canadian dollars
	Moved to 2027-03-09. => Moved to March ninth, twenty twenty seven.
	Tue, Mar. 9, 2027 => Tuesday, March ninth, twenty twenty seven
	on the 5th of May 2006 => on the fifth of May, two thousand six
	due 3/9 or 3/9/27 => due March ninth or March ninth, twenty seven
	at 15:30, 09:05 or 10:00 => at three thirty PM, nine oh five AM or ten o'clock
	Mon-Fri 9am-5:30 p.m. => Monday to Friday nine AM to five thirty PM.
	Call (415) 555-0123. => Call four one five, five five five, zero one two three.
	1-800-555-0199 => one, eight hundred, five five five, zero one nine nine
	+44 20 7946 0958 => plus four four, two zero, seven nine four six, zero nine five eight
	account 12345678 => account one two three four, five six seven eight
	the card ending in 1984 => the card ending in one nine eight four
	card ****4242 => card ending in four two four two
	2 4 3, 8 3 => two four three, eight three
	code XK42B9 or ORD-1207 => code X K four, two B nine or O R D, one two zero seven
	A 1 2, B A 3 or AB123. A 5 star plan => A-one two, B A-three or A-B one two three. A five star plan
	COVID-19 and MP3 => COVID nineteen and M P three
	since 1984, in the 1990s => since nineteen eighty four, in the nineteen nineties
	1984 points and 25000 => one thousand nine hundred eighty four points and twenty five thousand
	the 21st, 3.5% and -4°C => the twenty first, three point five percent and minus four degrees Celsius
	3-5 days, 1 kg, 2 1/2 cups, a 10-day trial => three to five days, one kilogram, two and a half cups, a ten-day trial
	jo.b_2@example.co.uk. => jo dot B underscore two at example dot co dot U K.
	See https://www.example.com/help/. => See W W W dot example dot com slash help.
	Dr. Lee is at 1428 N Elm St., Apt. 4 => Doctor Lee is at fourteen twenty eight North Elm Street, apartment four
	fees, e.g. for R&D, etc. => fees, for example for R and D, et cetera.
	June 2027, March 3-5 or the 20th => June twenty twenty seven, March third to fifth or the twentieth
	00:00, 10:15:30 or 2027-03-09T08:00-05:00 => midnight, ten fifteen and thirty seconds or March ninth, twenty twenty seven at eight AM U T C minus five
	$5 CAD, a 5-kg bag, 3/4 or 4/5 => five Canadian dollars, a five kilogram bag, three quarters or four out of five
	version 1.2.345, 500-1000 or .5 => version one dot two dot three four five, five hundred to one thousand or point five
	#7 in ~5 days, 2½ &amp; more => number seven in about five days, two and a half and more
	at 20 W 5th Ave or on Elm St => at twenty West fifth Avenue or on Elm Street
	Press * or #, 24/7. => Press star or pound, twenty four seven.
	## **Your** _plan_ 🎉! => Your plan!
	\n- See [our site](https://example.com/a) [1]\n2. Then **pay => See our site, Then pay
	| Plan | Price |\n|---|---|\n| Gold | $5 | => Plan, Price, Gold, five dollars
	--- =>
	👍🏽 =>`

func TestEnglish(t *testing.T) {
	expect(t, "en-US", english)
	expect(t, "en-GB", "2027-03-09 or 4/5/2027 => the ninth of March, twenty twenty seven or the fourth of May, twenty twenty seven")
}

func TestALanguageWithoutAFolderOnlyLosesMarkup(t *testing.T) {
	expect(t, "zu", "1. **12,50 €** 😀 => 12,50 €")
}

const plain = " Thanks for calling; I can't see a well-known reason, so may I ask who's there?"

func TestPlainTextIsUntouched(t *testing.T) {
	if got := Text(plain, "en"); got != plain {
		t.Errorf("got %q", got)
	}
	if n := testing.AllocsPerRun(10, func() { Text("Thanks for calling. How can I help?", "en") }); n > 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestNoFigureOrMarkIsLeft(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	parts := strings.Fields(english + " \xff 99999999999999999999999 0 00 . / : - ' é")
	for range 3000 {
		text := ""
		for range random.IntN(8) {
			text += parts[random.IntN(len(parts))] + " "[:random.IntN(2)]
		}
		got := Text("Say "+text, "en")
		if !strings.HasPrefix(got, "Say") || strings.ContainsAny(got+Text(text, "en"), "0123456789`[]|") {
			t.Errorf("%q became %q", text, got)
		}
	}
}

// NeMo's house style is one of several right ones, so the comparison leaves out "and", spaces and marks.
func TestAgreementWithNeMo(t *testing.T) {
	bare := func(text string) string {
		words := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		return strings.ReplaceAll(strings.Join(words, ""), "and", "")
	}
	rows, same := dataset.Index(t, "tts-normalisation-nemo"), 0
	for _, row := range rows {
		if got := Text(row["text"], "en-US"); bare(got) == bare(row["expected"]) {
			same++
		} else {
			t.Logf("%s: %s", row["text"], got)
		}
	}
	t.Logf("%d of %d agree", same, len(rows))
	if same == 0 || same*100 < 75*len(rows) {
		t.Error("fewer than 75% agree")
	}
}

func BenchmarkText(b *testing.B) {
	for name, text := range map[string]string{"plain": plain, "figures": "Your balance is **$1,234.50**, due on March 9, 2027 at 5 pm."} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				Text(text, "en-US")
			}
		})
	}
}

// TestAnyTextIsSafeInEveryGrammar joins pieces that the rules look for, in any order.
func TestAnyTextIsSafeInEveryGrammar(t *testing.T) {
	pieces := strings.Split("0|1|2|21|00|000|2027|99999999999999999999|.|,|:|/|-|+|(|)| | | |€|zł|R$|%|h|Uhr|º|er|März|de|marca|am|do|lun|@|é|\u00a0|\xff", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for _, l := range language.For("").Catalog().With("spoken.yaml") {
		for range 300 {
			text := "5"
			for range random.IntN(8) {
				text += pieces[random.IntN(len(pieces))]
			}
			if got := Text(text+" fin", l.Tag); !strings.HasSuffix(got, "fin") && !strings.HasSuffix(got, "F I N") || got == " fin" {
				t.Errorf("%s: %q is spoken as %q", l.Tag, text, got)
			}
		}
	}
}

func BenchmarkGeneralGrammar(b *testing.B) {
	for b.Loop() {
		Text("Am 3. März um 15:30 Uhr buchen wir 1.234,56 € ab.", "de-DE")
	}
}
