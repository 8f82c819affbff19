package intent

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

func TestRequestThatIsOnlyCloseToAnIntentIsNotTaken(t *testing.T) {
	m := train(t, Training{Examples: append(bank(), examples("open_account: open an account | I want a new account")...), Embedder: embed.NewMiniLM(modelstest.Open(t))})
	for want, texts := range map[bool]string{
		false: "I found my card | I've found my card again | close my account | my card was declined | when does my card expire | activate my new card | cancel a payment",
		true:  "I can't find my card | someone stole my card | my card has gone missing | how much is in my account | what time do you close | I'd like to open a savings account",
	} {
		for text := range strings.SplitSeq(texts, " | ") {
			result := classify(t, m, text)
			if taken := decide(result) != fallback && !result.Doubtful; taken != want {
				t.Errorf("%q: %+v, want it taken: %v", text, result, want)
			}
		}
	}
}

// domain is the messages of some intents that one business might have.
type domain map[string][]Example

func domainOf(all []Example, has func(intent string) bool) domain {
	d := domain{}
	for _, e := range all {
		if has(e.Intent) {
			d[e.Intent] = append(d[e.Intent], e)
		}
	}
	return d
}

// agentsIn returns agents of 3 to 6 of a domain's intents, with 3 to 10 utterances each. The domain's other intents are out of their scope.
func agentsIn(domains []domain, count int) (holdouts []holdout) {
	const tried, neighbours = 5, 20
	random := rand.New(rand.NewPCG(3, 3))
	for n := range count {
		d := domains[n%len(domains)]
		names := slices.DeleteFunc(slices.Sorted(maps.Keys(d)), func(name string) bool { return len(d[name]) < 10+tried })
		random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		own, size := 3+random.IntN(4), 3+random.IntN(8)
		var h holdout
		for _, name := range names[:own] {
			for place, i := range random.Perm(len(d[name]))[:size+tried] {
				if place < size {
					h.train = append(h.train, d[name][i])
				} else {
					h.test = append(h.test, d[name][i])
				}
			}
		}
		for range neighbours {
			lacked := d[names[own+random.IntN(len(names)-own)]]
			h.test = append(h.test, Example{"oos", lacked[random.IntN(len(lacked))].Text})
		}
		holdouts = append(holdouts, h)
	}
	return holdouts
}

// clincDomains are three that played no part in choosing the margins: credit cards, work and dining.
func clincDomains(t testing.TB) (domains []domain) {
	all := read(t, "clinc150", "index.tsv", "", "")
	for _, names := range []string{
		"credit_score report_lost_card credit_limit rewards_balance new_card application_status card_declined international_fees apr " +
			"redeem_rewards credit_limit_change damaged_card replacement_card_duration improve_credit_score expiration_date",
		"direct_deposit pto_request taxes payday w2 pto_balance pto_request_status next_holiday insurance insurance_change " +
			"schedule_meeting pto_used meeting_schedule rollover_401k income",
		"recipe restaurant_reviews calories nutrition_info restaurant_suggestion ingredients_list ingredient_substitution cook_time " +
			"food_last meal_suggestion restaurant_reservation confirm_reservation how_busy cancel_reservation accept_reservations",
	} {
		domains = append(domains, domainOf(all, func(intent string) bool { return slices.Contains(strings.Fields(names), intent) }))
	}
	return domains
}

func wholeSet(set, column, value string) func(testing.TB) []domain {
	return func(t testing.TB) []domain {
		return []domain{domainOf(read(t, set, "index.tsv", column, value), func(string) bool { return true })}
	}
}

// measureNeighbours returns percentages of the agents' own messages and of their neighbours', with and without the check.
func measureNeighbours(t testing.TB, agents []holdout) map[string]float64 {
	embedder, cache := embed.NewMiniLM(modelstest.Open(t)), t.TempDir()
	counts := map[string]float64{}
	for _, h := range agents {
		m := train(t, Training{Examples: h.train, Embedder: embedder, CacheDir: cache})
		unchecked := *m
		unchecked.neighbours = nil
		for _, e := range h.test {
			kind, memo := "own", Memo{}
			if isOutOfScope(e) {
				kind = "neighbours"
			}
			counts[kind]++
			for suffix, model := range map[string]*Model{"": m, "-unchecked": &unchecked} {
				result, err := model.ClassifyWith(t.Context(), e.Text, memo)
				chosen := decide(result)
				switch {
				case err != nil:
					t.Fatal(err)
				case chosen == fallback || chosen == partial || kind == "own" && chosen != e.Intent:
				case result.Doubtful:
					counts[kind+"-asked"]++
				default:
					counts[kind+"-taken"+suffix]++
				}
			}
		}
	}
	figures := map[string]float64{}
	for name, count := range counts {
		if kind, _, found := strings.Cut(name, "-"); found {
			figures["%"+name] = 100 * count / counts[kind]
		}
	}
	return figures
}

func TestSmallAgentsTakeFewerNeighbours(t *testing.T) {
	got := measureNeighbours(t, agentsIn(clincDomains(t), 15))
	served := got["%own-taken"] + got["%own-asked"]
	if got["%neighbours-taken"] > 0.65*got["%neighbours-taken-unchecked"] || served < got["%own-taken-unchecked"]-1 || got["%own-asked"] > 5 {
		t.Error(got)
	}
}

func BenchmarkNeighbours(b *testing.B) {
	for name, domains := range map[string]func(testing.TB) []domain{
		"CLINC150": clincDomains, "BANKING77": wholeSet("banking77", "", ""), "HWU64": wholeSet("hwu64", "", ""), "HINT3": wholeSet("hint3", "bot", "sofmattress"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				for unit, value := range measureNeighbours(b, agentsIn(domains(b), 60)) {
					b.ReportMetric(value, unit)
				}
			}
		})
	}
}
