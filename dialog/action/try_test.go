package action

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"trunkline/dialog"
)

func TestATrialShowsPathsThatPickAndNoSecret(t *testing.T) {
	const body = `{"order": {"items": [{"name": "tea"}], "a.b": 1}, "$id": 12345678901234567890, "4711": "key 4711", "pin": 4711, "host": "%s", "long": [%s0]}`
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintf(w, body, r.Host, strings.Repeat("0,", 99))
	}))
	defer server.Close()
	def := Definition{URL: "${secrets.shop}/orders", Headers: map[string]string{"Key": "${secrets.key}"}, Pick: map[string]string{"gone": "order.id", "maybe": "x?", "name": "order.items[0].name"}}
	a, err := New("order", def, map[string]string{"shop": server.URL, "key": "4711"})
	if err != nil {
		t.Fatal(err)
	}
	trial, err := a.Try(t.Context(), dialog.Turn{Commit: func(context.Context) error { return nil }}, func(string) any { return nil })
	if err != nil || fmt.Sprint(trial.Missing) != "[gone]" {
		t.Fatalf("%+v, %v", trial, err)
	}
	values := map[string]string{}
	var walk func(AnswerField)
	walk = func(f AnswerField) {
		values[f.Path] = f.Value
		if f.Key == "long" && (len(f.Fields) != mostItemsShown || f.More != 100-mostItemsShown) || f.Key == "a.b" && f.Path != "" {
			t.Errorf("%+v", f)
		}
		for _, within := range f.Fields {
			walk(within)
		}
	}
	walk(*trial.Answer)
	answer := decode(fmt.Appendf(nil, body, "", ""))
	for path, want := range map[string]string{"order.items[0].name": `"tea"`, "$.$id": "12345678901234567890"} {
		picked, _ := follow(answer, path)
		if values[path] != want || Text(picked) != strings.Trim(want, `"`) {
			t.Errorf("%s is shown as %s, and picks %v", path, values[path], picked)
		}
	}
	shown, _ := json.Marshal(trial)
	if strings.Contains(string(shown), `4711"`) || strings.Contains(string(shown), `4711\"`) || strings.Contains(string(shown), "127.0.0.1") {
		t.Errorf("a secret is in %s", shown)
	}
}
