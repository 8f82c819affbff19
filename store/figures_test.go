package store

import (
	"fmt"
	"testing"
	"time"
)

func TestEachFigureLeadsToExactlyItsConversations(t *testing.T) {
	onBoth(t, func(t *testing.T, open func() (*Store, error)) {
		s, ctx := must(open()), t.Context()
		defer s.Close()
		asked, again, done := StepMark{Reached, "pay", "amount"}, StepMark{Repeated, "pay", "amount"}, StepMark{Completed, "pay", ""}
		for i, turns := range [][]Turn{
			{{Intent: "pay", Understood: Matched, Steps: []StepMark{asked}}, {Intent: "pay", Understood: Matched, Steps: []StepMark{asked, done}}},
			{{Intent: "pay", Understood: Matched, Steps: []StepMark{asked, again, again}, Variables: map[string]string{"plan": "100%"}}},
			{{Understood: Fallback, Steps: []StepMark{asked, {AskedForPerson, "pay", "amount"}}}},
		} {
			talked(s, Conversation{
				ID: fmt.Sprint(i), Agent: "bank", Channel: "web", Started: sunday.Add(time.Duration(i) * 50 * time.Minute), Outcome: handled,
				Version: fmt.Sprint(1 + i/2), Answered: i < 2, Surveyed: true, Rating: 5 - 2*i, Operator: []string{"", "", "Ann Lee"}[i],
			}, turns...)
		}
		succeed(s.Backlog.flush())
		listed := func(f ConversationFilter) (ids string) {
			for page := must(s.Records.List(ctx, f, 1)); len(page) > 0; page = must(s.Records.List(ctx, f, 1)) {
				ids, f.After = ids+page[0].ID, page[0].Conversation
			}
			return ids
		}
		for _, when := range []string{"as they end", "after an upgrade"} {
			succeed(s.Analytics.Tally(ctx, time.UTC))
			for name, want := range map[string]string{
				"intent:pay": "10", "fallbacks": "2", "satisfied": "0", "variable:plan:100%": "1", "version:1": "10", "rating:operator:Ann Lee": "2",
				"step:pay/amount dropped": "1", "step:pay/amount person": "2", "step:pay completed": "0", "intent:pa": "",
			} {
				if got := listed(ConversationFilter{Agent: "bank", Figure: name}); got != want {
					t.Errorf("%s, %s: got %q, want %q", when, name, got, want)
				}
			}
			must(s.db.Exec(`UPDATE conversations SET figures = '?'`))
		}
		succeed(s.Analytics.Tally(ctx, time.UTC))
		got := fmt.Sprintf("%q", []string{
			listed(ConversationFilter{Figure: "intent:pay", From: sunday.Add(time.Minute)}), listed(ConversationFilter{Figure: "intent:pay", Until: sunday.Add(time.Minute)}),
			listed(ConversationFilter{Figure: "intent:pay", Agent: "shop"}), listed(ConversationFilter{Answered: new(false)}),
		})
		if want := `["1" "0" "" "2"]`; got != want {
			t.Errorf("with other filters: got %s, want %s", got, want)
		}

		scope := ReportScope{Agent: "bank", From: date("2027-01-01"), To: date("2027-02-02")}
		steps, versions := must(s.Analytics.Breakdown(ctx, scope, ByStep)), must(s.Analytics.Breakdown(ctx, scope, ByVersion))
		got = fmt.Sprint(steps["pay"], must(s.Analytics.Breakdown(ctx, scope, RatingsByIntent)), TotalsOf(versions["1"]).Contained, must(s.Analytics.Total(ctx, scope)).Ratings)
		if want := "map[completed:1 dropped:1 person:1 reached:3 repeated:1] map[pay:map[3:1 5:1]] 2 3"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	})
}
