package dialog

import (
	"encoding/json"
	"strings"
	"testing"
)

// transcript redacts messages as they enter, and removes a card's earlier parts as a conversation does.
func transcript(messages string) string {
	var redactor Redactor
	var kept []string
	for message := range strings.SplitSeq(messages, "|") {
		var input Input
		input, redactor = redactor.Redact(Input{Kind: Text, Text: message}, nil)
		for i := range kept {
			if input.CompletesCard() {
				kept[i] = input.Redact(kept[i])
			}
		}
		kept = append(kept, input.Text)
	}
	return strings.Join(kept, "|")
}

func TestEveryPartOfACardIsRemoved(t *testing.T) {
	for messages, want := range map[string]string{
		"it is 4012 8888 8888 1881":                       "it is [card]",
		"it is 4012 8888|8888 1881":                       "it is [card]|[card]",
		"4012|8888|8888|1881":                             "[card]|[card]|[card]|[card]",
		"401288888|8881881 thanks":                        "[card]|[card] thanks",
		"3782|sorry, a moment|822463|and 10005":           "[card]|sorry, a moment|[card]|and [card]",
		"order 55123|5555 5555 5555|4444 12 27":           "order 55123|[card]|[card]",
		"4012 8888 and the rest is, let me see, 88881881": "[card] and the rest is, let me see, [card]",
		"four zero one two eight eight eight eight|eight eight eight eight one eight eight one": "[card]|[card]",
		"4012 8888 8888 18|81":            "[card]|81",
		"account 12345678|order 87654321": "account 12345678|order 87654321",
		"4012 8888|8888 1882":             "4012 8888|8888 1882",
		"4012 8888|a|b|c|8888 1881":       "4012 8888|a|b|c|8888 1881",
	} {
		if got := transcript(messages); got != want {
			t.Errorf("%q gives %q, want %q", messages, got, want)
		}
	}
}

func TestCardsInAFormAreRemoved(t *testing.T) {
	for form, want := range map[string]string{
		`{"n":4111111111111111,"cups":2,"ok":true,"none":null}`: `{"cups":2,"n":"[card]","none":null,"ok":true}`,
		`{"n":[{"deep":"4111 1111 1111 1111"}]}`:                `{"n":[{"deep":"[card]"}]}`,
		`{"n":6200000000000000003}`:                             `{"n":"[card]"}`,
		`{"4111111111111111":"x"}`:                              `{"[card]":"x"}`,
		`{"a":"4012","b":8888,"c":8888,"d":"1881"}`:             `{"a":"[card]","b":"[card]","c":"[card]","d":"[card]"}`,
		`{"at":1798908000000}`:                                  `{"at":1798908000000}`,
	} {
		given := Input{Kind: Event, Text: "form"}
		if err := json.Unmarshal([]byte(form), &given.Data); err != nil {
			t.Fatal(err)
		}
		input, _ := Redactor{}.Redact(given, nil)
		got, _ := json.Marshal(input.Data)
		verbatim, _ := json.Marshal(input.Verbatim().Data)
		if original, _ := json.Marshal(given.Data); string(got) != want || string(verbatim) != string(original) {
			t.Errorf("%s gives %s, and verbatim %s", form, got, verbatim)
		}
	}
}

func TestRedactingJSONLeavesItValid(t *testing.T) {
	_, redactor := Redactor{}.Redact(Input{Text: "4012 8888"}, nil)
	input, _ := redactor.Redact(Input{Text: "8888 1881"}, nil)
	if got := string(input.RedactJSON([]byte(`{"at":8888,"text":"a \"4012 8888\"\n"}`))); got != `{"at":8888,"text":"a \"[card]\"\n"}` {
		t.Errorf("got %s", got)
	}
}
