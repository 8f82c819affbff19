package knowledge

import (
	"strings"
	"testing"
)

type shelves []Search

func (s shelves) Searches() []Search { return s }

func TestSuggestionsFollowTheQuestionsAndIgnoreSmallTalk(t *testing.T) {
	base := open(t, Options{Language: "en-US", Embedder: miniLM(t), Documents: []Document{
		{Title: "Returns", Category: "public", Text: "You can return a **damaged** book within thirty days."},
		{Title: "Delivery", Category: "public", Text: "Delivery to Ireland takes five working days. Thanks to our couriers, it is tracked."},
		{Title: "Salaries", Category: "staff", Text: "Salaries are paid on the last Friday of the month."},
	}})
	public := (&Collection{Categories: []string{"public"}}).Within(base.Search)
	for questions, want := range map[string]string{
		"thanks|yes please|good morning, how are you":                          "",
		"when are salaries paid":                                               "",
		"okay|my book came torn, can I send it back":                           "Returns",
		"how long is shipping to Dublin|my book came torn, can I send it back": "Delivery Returns",
	} {
		suggestions, err := Suggest(t.Context(), shelves{public, public}, strings.Split(questions, "|"), 3)
		var sources []string
		for _, suggestion := range suggestions {
			sources = append(sources, suggestion.Source)
			if strings.ContainsAny(suggestion.Heading+suggestion.Text, "*#") {
				t.Errorf("%+v is not plain text", suggestion)
			}
		}
		if got := strings.Join(sources, " "); got != want || err != nil {
			t.Errorf("%q: got %q and %v, want %q", questions, got, err, want)
		}
	}
}
