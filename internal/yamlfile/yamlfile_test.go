package yamlfile

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"
)

type provider struct {
	Name string `yaml:"name"`
	URL  string `yaml:"url"`
}

func (provider) Shorthand() string { return "name" }

type settings struct {
	Name    string        `yaml:"name"`
	Wait    time.Duration `yaml:"wait"`
	Calls   int           `yaml:"calls"`
	Public  *bool         `yaml:"public"`
	STT     []provider    `yaml:"stt"`
	Steps   Map[provider] `yaml:"steps"`
	Payload any           `yaml:"payload"`
}

func load(text string) (settings, *File) {
	file := Parse("a.yaml", []byte(text))
	file.ExpandEnv(func(name string) (string, bool) { return "a: [secret", name == "KEY" })
	s := settings{Calls: 7}
	file.Decode(&s)
	return s, file
}

func TestEverySpellingGivesTheSameValue(t *testing.T) {
	const plain = "name: 007 😀\nwait: 5s\nstt:\n  - name: x\nsteps:\n  z: a\n  b: c\npayload: {n: 1, id: 0042}\n"
	want := settings{
		Name: "007 😀", Wait: 5 * time.Second, Calls: 7, STT: []provider{{Name: "x"}},
		Steps:   Map[provider]{{"z", provider{Name: "a"}}, {"b", provider{Name: "c"}}},
		Payload: map[string]any{"n": 1, "id": "0042"},
	}
	for name, text := range map[string]string{
		"plain":     plain,
		"mark":      "\ufeff" + plain,
		"CRLF":      strings.ReplaceAll(plain, "\n", "\r\n"),
		"markers":   "---\n" + plain + "---\n",
		"shorthand": strings.Replace(plain, "\n  - name: x", " x", 1),
		"merge":     strings.Replace(plain, "wait: 5s", "<<: {wait: 5s, name: other}", 1),
		"JSON": "{\n\t\"name\": \"007 \\ud83d\\ude00\", \"wait\": \"5s\", \"stt\": [{\"name\": \"x\"}], \"public\": null,\n" +
			"\t\"steps\": {\"z\": \"a\", \"b\": \"c\"}, \"payload\": {\"n\": 1, \"id\": \"0042\"}}",
	} {
		if got, file := load(text); file.Err() != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, file.Err())
		}
	}
}

func TestProblemsNameTheirCause(t *testing.T) {
	bomb := "payload:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("  a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for text, want := range map[string]string{
		"name: a\nnaem: b":             `a.yaml:2: unknown key "naem"; did you mean "name"?`,
		"wait: 5":                      `a.yaml:1: wait: expected a length of time with its unit`,
		"calls: many":                  `calls: expected a whole number, not "many"`,
		"public: perhaps":              "expected true or false",
		"name: a\nname: b":             `a.yaml:2: "name" is given twice, first on line 1`,
		"{\"name\": 1,\n\"name\": 2}":  `a.yaml:2: "name" is given twice`,
		"stt:\n\t- x":                  "a.yaml:2: this line is indented with a tab",
		"name: a: b":                   "put quotes around",
		"name: \"open\nwait: 5s\n":     "a.yaml:1: found unexpected end of stream; close the quotation",
		"stt: [{name: hello, there}]":  "put quotes around text that holds a comma",
		"wait: 5s\nname: caf\xe9":      "a.yaml:2: the file is not UTF-8",
		"name: a\n---\nname: b":        "a second document",
		"name: ${UNSET}":               "UNSET is not set",
		"calls: ${KEY}":                "not the value from the environment",
		"payload: &a [*a]":             "itself",
		"name:\u00a0a\nwait: 5s":       "no-break space",
		"just words":                   "expected keys with values",
		bomb:                           "aliases",
		strings.Repeat("#", MaxSize+1): "limit of 8 MB",
	} {
		if _, file := load(text); file.Err() == nil || !strings.Contains(file.Err().Error(), want) {
			t.Errorf("%.40q: got %v, want %s", text, file.Err(), want)
		}
	}
}

func TestEnvironmentStaysText(t *testing.T) {
	if s, file := load("name: ${KEY} $${KEY}"); s.Name != "a: [secret ${KEY}" {
		t.Errorf("got %q, %v", s.Name, file.Err())
	}
}

func TestReportsFindTheirLines(t *testing.T) {
	_, file := load("wait: soon\nstt:\n  - name: a\n  - name: b\n    url: c\n")
	file.Report("stt[1].url", "second")
	file.Report("stt[0].url", "first")
	file.Report("wait", "said already")
	got := strings.Split(file.Err().Error(), "\n")[1:]
	if want := []string{"a.yaml:3: stt[0].url: first", "a.yaml:5: stt[1].url: second"}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestAWholeNumberMayEndInPointZero(t *testing.T) {
	if s, file := load(`{"calls": 6.0}`); s.Calls != 6 || file.Err() != nil {
		t.Errorf("got %d, %v", s.Calls, file.Err())
	}
}
