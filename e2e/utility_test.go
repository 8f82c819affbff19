package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// utilityAgent starts the utility example's back end on a free port, and returns a copy of its agent that uses it.
func utilityAgent(t *testing.T) string {
	dir, printed := t.TempDir(), &output{}
	path := filepath.Join(dir, "backend")
	must(exec.Command("go", "build", "-o", path, "../examples/utility/backend").CombinedOutput())
	backend := exec.CommandContext(t.Context(), path, "-listen", "127.0.0.1:0")
	backend.Stderr = printed
	if err := backend.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = backend.Wait() })
	listening := regexp.MustCompile(`listening on (\S+)\n`)
	eventually(t, "the back end to start", func() bool { return listening.MatchString(printed.String()) })
	if err := os.CopyFS(filepath.Join(dir, "help"), os.DirFS(example("utility/help"))); err != nil {
		t.Fatal(err)
	}
	source := string(must(os.ReadFile(example("utility/utility.yaml"))))
	return write(t, dir, "utility.yaml", strings.ReplaceAll(source, "127.0.0.1:8090", listening.FindStringSubmatch(printed.String())[1]))
}

func TestTheUtilityExamplePassesItsCases(t *testing.T) {
	t.Parallel()
	expectInOrder(t, run(t, "", "test", utilityAgent(t), example("utility/cases.csv")), " 0 failed")
}

func TestAUtilitysCallerIsVerifiedAndServed(t *testing.T) {
	t.Parallel()
	s := serve(t, withDesk+"\nagents: ["+utilityAgent(t)+"]")
	call := s.callUntilHeard(`\[balance.*You owe.*\[gas_emergency`,
		s.calling("utility", "--say", "How much do I owe you?", "--press", "12345678", "--press", "4321", "--say", "I can smell gas in the kitchen."))
	call.expect("escalated", "[balance]", "keys: 12345678", "keys: [secure]", "You owe", "[gas_emergency]", "leave the building")
}
