package cases

import (
	"encoding/xml"
	"log/slog"
	"reflect"
	"strings"
	"testing"
	"time"

	"trunkline/conversation/rehearsal"
	"trunkline/dialog"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/llm"
	"trunkline/internal/sim"
)

func TestEverySavingGivesTheSameCases(t *testing.T) {
	const plain = "message,expected_intent,reset_context\n\"hi, \"\"you\"\"\",greet,\nnext; please,more,no\n"
	want := []Case{{Message: `hi, "you"`, Intent: "greet", Input: dialog.Text}, {Message: "next; please", Intent: "more", Continues: true, Input: dialog.Text}}
	for name, text := range map[string]string{
		"plain":       plain,
		"mark, CRLF":  "\ufeff" + strings.ReplaceAll(plain, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(plain, "\n", "\r"),
		"title":       "Our \"tests,,\n\n" + plain + ",,\n\n",
		"semicolons":  "sep=;\nMessage;Expected Intent;Reset Context;Notes;\nhi, \"you\";greet;;a;\n;;;;\n\"next; please\";more;FALSE;;\n",
		"long title":  "Tests, bank\nBy us, in March\nDraft, v2\nmessage;intent;reset\nhi, \"you\";greet\n\"next; please\";more;no\n",
		"tabs, order": "ExpectedIntent\t Message \treset\ngreet\thi, \"you\"\nmore\tnext; please\t0",
	} {
		got, err := Read("c.csv", []byte(text))
		for i := range got {
			got[i].Line = 0
		}
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestBadFilesNameTheirCause(t *testing.T) {
	const header = "message,expected_intent\n"
	for text, want := range map[string]string{
		"hi,greet\n":                                    "no header row",
		header:                                          "no cases",
		"title\n" + header + "hi, you,greet":            "c.csv:3: the row has more cells",
		header + "\"hi,greet\nbye,bye\n":                "c.csv:2: a quotation is not closed",
		header + "caf\xe9,greet":                        "c.csv:2: the file is not UTF-8",
		header + "a,b\nTotal: 1,":                       "c.csv:3: the row expects nothing",
		"message,inputs\na,b=1":                         "name the action or tool",
		"message,intent,mocks\na,b,{count: {reslt: 1}}": `did you mean "result"`,
		"message,intent,forbidden_words\na,b,c":         `unknown column "forbidden_words"`,
		"message,expected_intnet\na,b":                  `did you mean "expected_intent"`,
		"message,intent,expected_txt\na,b,c":            `unknown column "expected_txt"`,
		"message,intent,Exp. reply\na,b,c":              `unknown column "Exp. reply"`,
		"message,intent,respnse\na,b,c":                 `did you mean "response"`,
		"message,intent,\na,b,c":                        "c.csv:2: column 3 has a value and no heading",
		"message,intent,reset\na,b,sometimes":           "expected yes or no",
		"PK\x03\x04":                                    "workbook",
	} {
		if _, err := Read("c.csv", []byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v", text, err)
		}
	}
}

func TestColumnsThatAreNotCheckedAreNamed(t *testing.T) {
	if got := Ignored([]byte("Owner,message,intent,bot_says,\nSales,a,b,c,")); strings.Join(got, "|") != "Owner|bot_says" {
		t.Errorf("got %q", got)
	}
}

func run(t *testing.T, rows string) Report {
	t.Helper()
	return runFile(t, "message,expected_intent,reset_context,accept_partial,expected_slots,expected_response,expected_action\n"+rows)
}

func runFile(t *testing.T, file string) Report {
	t.Helper()
	def, err := agentfile.Parse("a.yaml", []byte(`
id: shop
actions: {count: {canned: [{result: {left: 3}}]}}
intents:
  stock:
    utterances: [is it in stock, the item]
    slots: {item: {entity: digits, prompt: "Which?"}}
    action: count
    response: ["${left} left.", "We have ${left}."]
  price: {utterances: [how much is it, the item], response: Ten., exit: end}
`), nil)
	if err != nil {
		t.Fatal(err)
	}
	agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
	if err != nil {
		t.Fatal(err)
	}
	cases, err := Read("c.csv", []byte(file))
	if err != nil {
		t.Fatal(err)
	}
	return Run(t.Context(), agent, rehearsal.ForCases(agent, nil), cases)
}

func TestEachExpectationIsChecked(t *testing.T) {
	report := run(t, `is it in stock,stock,,,item=,which,none
007,stock,no,,item=007,we have 3,count
007,fallback
the item,price,,yes
the item,price
is it in stock,price
is it in stock,,,,item=1
is it in stock,,,,,Ten
is it in stock,,,,,,count
how much is it,price
how much is it,price,no`)
	var got []Status
	for _, outcome := range report.Cases {
		got = append(got, outcome.Status)
	}
	want := []Status{Passed, Passed, Passed, Partial, Failed, Failed, Failed, Failed, Failed, Passed, Failed}
	if !reflect.DeepEqual(got, want) || report.Totals != (Totals{Passed: 4, Partial: 1, Failed: 6}) {
		t.Errorf("got %v", got)
	}
	slow := []dialog.ToolRun{{Name: "count", Took: 2 * time.Second}}
	if problem := (Case{Action: "count", Timeout: time.Second}).actionProblem(slow); !strings.Contains(problem, "more than 1s") {
		t.Errorf("a slow action gave %q", problem)
	}
}

func TestAConversationWithAnAutonomousAgent(t *testing.T) {
	def, err := agentfile.Parse("a.yaml", []byte(`
id: helper
goal: Help.
tools:
  stock: {description: Count the stock, http: {canned: [{result: {left: 3}}]}}
paths:
  billing: {when: The caller asks about a bill}
`), nil)
	if err != nil {
		t.Fatal(err)
	}
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Calls: []sim.Call{{Name: "stock", Arguments: "{}"}}}, sim.Step{Text: "We have three. Want one?"},
		sim.Step{Calls: []sim.Call{{Name: "billing", Arguments: "{}"}}}, sim.Step{Text: "Hello."})
	var services agentfile.Services
	services.LLM = llm.NewChain(slog.New(slog.DiscardHandler), llm.Config{Provider: "openai", URL: model.URL, APIKey: sim.Key, Model: "m"})
	agent, err := agentfile.Build(t.Context(), def, services)
	if err != nil {
		t.Fatal(err)
	}
	cases, _ := Read("c.csv", []byte("message,reset_context,expected_tool,expected_path,expected_text\nany left,,stock,,three. Want\nmy bill,no,,billing,\nhi,,,billing,"))
	if report := Run(t.Context(), agent, rehearsal.ForCases(agent, nil), cases); report.Totals != (Totals{Passed: 2, Failed: 1}) || report.Cases[2].Status != Failed {
		t.Errorf("got %+v", report)
	}
}

func TestReports(t *testing.T) {
	report := run(t, "how much is it,price\n=1+1 <b>,stock")
	for format, want := range map[string]string{
		"text":   "FAILED line 3: \"=1+1 <b>\"\n    the intent is \"fallback\", not \"stock\"",
		"totals": `{"passed":1,"partial":0,"failed":1}` + "\n",
		"json":   `{"passed":1,"partial":0,"failed":1,"agent":"shop","cases":[{"line":2,`,
		"csv":    "3,,'=1+1 <b>,failed,fallback,",
		"junit":  `<testsuite name="shop" tests="2" failures="1">`,
	} {
		var out strings.Builder
		if err := report.Write(&out, format); err != nil || !strings.Contains(out.String(), want) {
			t.Errorf("%s: got %s, %v", format, out.String(), err)
		}
		if err := xml.Unmarshal([]byte(out.String()), new(struct{})); format == "junit" && err != nil {
			t.Error(err)
		}
	}
}

func TestAFullStopAfterAValueChangesNothing(t *testing.T) {
	report := run(t, "is it in stock,ｓｔｏｃｋ.,,,,,None.\n007,stock.,no.,,item=007.,,count.\nis it in stock,price.")
	if report.Totals != (Totals{Passed: 2, Failed: 1}) {
		t.Errorf("got %+v", report.Cases)
	}
}

func TestInputsProhibitionsMocksAndReviews(t *testing.T) {
	const header = "message,reset_context,input,expected_action,expected_inputs,forbidden_action,forbidden_response,expected_response,expected_slots,mocks\n"
	for row, want := range map[string]string{
		"007,no,,count,item=007":    "",
		"007,no,,count,item=7":      `the action count ran, but its input item is "007", not "7"`,
		"007,no,,count,size=7":      `its input size is "(empty)"`,
		"what,no,,,,count":          "",
		"007,no,,,,count":           "the action count was called",
		"007,no,,,,cuont":           `did you mean "count"`,
		"007,no,,,,,sorry; ten":     "",
		"007,no,,,,,sorry; 3 left":  `the agent says "3 left"`, // whichever variant comes
		"007,no,,,,,sorry; WE HAVE": `the agent says "WE HAVE"`,

		`007,no,,,,,,we have 9,,"{count: {result: {left: 9}}}"`:                           "",
		`007,no,,count,,,,,,"{count: {when: item == '007', status: 404}}"`:                "the server answered 404",
		"007,no\nhow much is it,no\n,no,review,count,item=007,,,which,left=3.0; item=007": "",
		"007,no\nhow much is it,no\n,no,review,,,count":                                   "the action count was called",
		"007,no\n,no,review,,,,,goodbye":                                                  `never said "goodbye"`,
	} {
		report := runFile(t, header+"is it in stock\n"+row)
		got := strings.Join(report.Cases[len(report.Cases)-1].Problems, "\n")
		if (got == "") != (want == "") || !strings.Contains(got, want) {
			t.Errorf("%s: got %q", row, got)
		}
		read, _ := Read("c.csv", []byte(header+"is it in stock\n"+row))
		last := read[len(read)-1]
		if again, err := FromRows([]Row{last.Row()}); err != nil || !reflect.DeepEqual(again[0].Row(), last.Row()) {
			t.Errorf("%s: an editor's row gave %+v, %v", row, again, err)
		}
	}
}
