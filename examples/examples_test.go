package examples

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"trunkline/conversation/rehearsal"
	"trunkline/conversation/simulation"
	"trunkline/dialog/agentfile"
	"trunkline/dialog/cases"
	"trunkline/dialog/embed"
	"trunkline/internal/models/modelstest"
)

func TestScriptedExamplesPassTheirCases(t *testing.T) {
	services := agentfile.Services{Embedder: embed.NewMiniLM(modelstest.Open(t))}
	for _, name := range []string{"bank", "appointment", "order-status"} {
		t.Run(name, func(t *testing.T) {
			def, err := agentfile.Reader{}.Load(filepath.Join(name, name+".yaml"))
			if err != nil {
				t.Fatal(err)
			}
			agent, err := agentfile.Build(t.Context(), def, services)
			if err != nil {
				t.Fatal(err)
			}
			data, _ := os.ReadFile(filepath.Join(name, "cases.csv"))
			rows, err := cases.Read("cases.csv", data)
			if err != nil {
				t.Fatal(err)
			}
			if report := cases.Run(t.Context(), agent, rehearsal.ForCases(agent, nil), rows); report.Passed != len(rows) {
				var text strings.Builder
				_ = report.Write(&text, "text")
				t.Error(text.String())
			}
		})
	}
}

func TestDemoAgentsArePublicAndNeedNothing(t *testing.T) {
	names, _ := fs.Glob(Demo, "*/*.yaml")
	if len(names) == 0 {
		t.Fatal("there are no demo agents")
	}
	for _, name := range names {
		data, _ := Demo.ReadFile(name)
		def, err := agentfile.Parse(name, data, nil)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := agentfile.Build(t.Context(), def, agentfile.Services{Targets: []string{}}); err != nil || !def.Public {
			t.Errorf("%s: public is %v, %v", name, def.Public, err)
		}
	}
}

func TestEveryBranchOfTheExamplesCompletes(t *testing.T) {
	for _, name := range []string{"bank/bank", "appointment/appointment", "order-status/order-status", "utility/utility", "utility/pt/utility"} {
		source, _ := os.ReadFile(name + ".yaml")
		def, err := agentfile.Parse(name, regexp.MustCompile(`(?m)^fallback:.*`).ReplaceAll(source, nil), nil) // which needs an index of documents
		if err != nil {
			t.Fatal(err)
		}
		agent, err := agentfile.Build(t.Context(), def, agentfile.Services{})
		if err != nil {
			t.Fatal(err)
		}
		report, err := simulation.Walk(t.Context(), agent, simulation.File{})
		if passed := simulation.Count(report.Results...).Passed; err != nil || passed < len(report.Results) {
			var text strings.Builder
			_ = report.Write(&text, "text")
			t.Errorf("%s: %v\n%s", name, err, &text)
		}
	}
}
