package e2e

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"trunkline/internal/sim"
)

var rewrite = flag.Bool("rewrite", false, "write the pages of docs/reference from the code")

const generatedNote = "<!-- make reference writes this page from the code. -->\n\n"

func TestTheReferenceIsWhatTheCodeGives(t *testing.T) {
	t.Parallel()
	s := serveEveryMetric(t)
	for name, text := range map[string]string{
		"commands.md": commandsPage(t), "api.md": operationsPage(s), "metrics.md": metricsPage(s),
		"deployment-file.md": deploymentFilePage(), "agent-file.md": agentFilePage(),
	} {
		if *rewrite {
			write(t, "../docs/reference", name, generatedNote+text)
		} else if committed, _ := os.ReadFile("../docs/reference/" + name); string(committed) != generatedNote+text {
			t.Errorf("docs/reference/%s is out of date; run make reference", name)
		}
	}
}

// tableRow returns a line of a Markdown table.
func tableRow(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

// tableHead returns the lines that open a table, after an empty one.
func tableHead(titles ...string) string {
	return "\n" + tableRow(titles...) + strings.Repeat("|---", len(titles)) + "|\n"
}

// helpEntry matches a command, an argument or a flag in the program's help, with its meaning.
var helpEntry = regexp.MustCompile(`(?m)^ +(\S.*?)  +(.*)`)

func commandsPage(t *testing.T) string {
	help := func(name string) string {
		cmd := command(t, append(strings.Fields(name), "--help")...)
		cmd.Env = append(cmd.Env, "COLUMNS=1000") // which keeps each entry on one line
		return string(must(cmd.Output()))
	}
	table := func(entries string) string {
		rows := ""
		for _, entry := range helpEntry.FindAllStringSubmatch(entries, -1) {
			rows += tableRow("`"+entry[1]+"`", entry[2])
		}
		if rows == "" {
			return ""
		}
		return tableHead("Argument or flag", "Meaning") + rows
	}
	common, commands, _ := strings.Cut(help(""), "Commands:")
	text := "# Commands and flags\n\nThis is what `--help` prints for each command. A value after `=` that is not in capitals is the default.\n" +
		"[Using the commands](../commands.md) has examples, and explains what they print.\n\nEvery command takes these flags.\n" + table(common)
	for _, entry := range helpEntry.FindAllStringSubmatch(commands, -1) {
		own := help(entry[1])
		usage, _, _ := strings.Cut(strings.TrimPrefix(own, "Usage: "), "\n")
		for _, flag := range helpEntry.FindAllString(common, -1) {
			own = regexp.MustCompile(`(?m)^ +`+strings.Fields(flag)[0]+` .*`).ReplaceAllString(own, "")
		}
		text += fmt.Sprintf("\n## %s\n\n`%s`\n\n%s\n%s", entry[1], usage, entry[2], table(own))
	}
	return text
}

// description is the part of /openapi.json that the manual repeats.
type description struct {
	Paths map[string]map[string]struct {
		Summary string
		Tags    []string
		Needs   []string `json:"x-permissions"`
	}
	Components struct {
		Schemas map[string]struct{ Properties map[string]any }
	}
}

func operationsPage(s *server) string {
	var api description
	s.stranger().do("GET", "/openapi.json", nil, &api)
	rows := map[string]string{}
	for _, path := range slices.Sorted(maps.Keys(api.Paths)) {
		for _, method := range []string{"get", "post", "put", "patch", "delete"} {
			if operation := api.Paths[path][method]; operation.Needs != nil {
				rows[operation.Tags[0]] += tableRow("`"+strings.ToUpper(method)+" "+path+"`", strings.Join(operation.Needs, ", "), operation.Summary)
			}
		}
	}
	text := "# The API's operations\n\n[The API](../api.md) explains tokens and the permissions that an operation needs.\n" +
		"A gateway describes each request and answer in full at `/openapi.json`.\n"
	for _, tag := range slices.Sorted(maps.Keys(rows)) {
		text += "\n## " + strings.ToUpper(tag[:1]) + tag[1:] + "\n" + tableHead("Operation", "Needs", "Does") + rows[tag]
	}
	return text
}

// serveEveryMetric starts a gateway and holds a conversation with it, since a metric with labels is absent until it has a value.
func serveEveryMetric(t *testing.T) *server {
	model := sim.NewOpenAI(t)
	model.Script(sim.Step{Text: "Good morning.", Forever: true})
	_, speech, _ := strings.Cut(simulated(t), "\n") // without its agents
	s := serve(t, speech+fmt.Sprintf(`agents: [helper.yaml]
queues: [{id: support}]
llm: [{provider: openai, url: %q, api_key: %s, model: m, prices: {m: {input: 1, output: 1}}}]`, model.URL, sim.Key),
		"helper.yaml", "{id: helper, public: true, goal: Help.}")
	s.stranger().do("POST", "/v1/agents/helper/turns", map[string]any{"text": "Hello", "end": true})
	eventually(t, "the conversation to be counted", func() bool {
		return s.metric("trunkline_llm_cost_total") > 0 && s.metric("trunkline_conversations_total") > 0
	})
	return s
}

func metricsPage(s *server) string {
	_, scraped := s.get("/metrics")
	text := "# Metrics\n\n[Monitoring](../monitoring.md) explains how to collect these. The usual `go_` and `process_` metrics are there too.\n" +
		tableHead("Metric", "Type", "Labels", "Meaning")
	for _, family := range regexp.MustCompile(`# HELP (trunkline_\w+) (.*)\n# TYPE \w+ (\w+)\n(.*)`).FindAllStringSubmatch(scraped, -1) {
		name, help, kind, firstSeries := family[1], family[2], family[3], family[4]
		var labels []string
		for _, label := range captured(regexp.MustCompile(`(\w+)="`), firstSeries) {
			if label != "le" { // which is a histogram's bucket
				labels = append(labels, "`"+label+"`")
			}
		}
		text += tableRow("`"+name+"`", kind, strings.Join(labels, ", "), help)
	}
	for _, name := range inSource(`(?:Counter|Total|Gauge|Flag|counter|histogram)\("(\w+)", `, "*") {
		if !strings.Contains(text, "`trunkline_"+name+"`") {
			s.t.Errorf("serveEveryMetric does not bring out the metric %s", name)
		}
	}
	return text
}
