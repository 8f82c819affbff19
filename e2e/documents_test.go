package e2e

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
)

func TestCostlyAgentsAndFilesAreRefusedAndTheGatewayStaysSmall(t *testing.T) {
	heavy(t)
	t.Parallel()
	s, _ := serveStudio(t, "")
	author, reader := s.signIn("author"), s.signIn("read-only")
	const agent = "id: a\ngoal: Help.\n"
	code := agent + "tools: {t: {description: T, code: 'x = " + strings.Repeat("1+", 500_000) + "1'}}"
	expectInOrder(t, reader.do("POST", "/v1/agents/a/check", object{"source": code}), "the code is longer than the limit")
	patterns := agent + "guardrails: {blocked_input: [&p '" + strings.Repeat("a{1000}", 9) + "'" + strings.Repeat(", *p", 100_000) + "]}"
	reader.refused("POST", "/v1/agents/a/check", object{"source": patterns}, 422, "checking this agent needs more than the limit")
	reader.refused("POST", "/v1/agents/a/check", object{"source": agent, "tree": make([]int, 2_000_000)}, 413, "limit of 1000000 values")

	commas := bytes.Repeat([]byte(","), 30<<20)
	author.refused("POST", "/v1/agents/hours/cases.csv", commas, 422, "reading the file needs more than the limit")
	if after := s.footprint(); after.heap > 100 {
		t.Errorf("the gateway holds %+v", after)
	}
}

func TestAGatewayAnswersWhileItIndexesALargeBase(t *testing.T) {
	heavy(t)
	t.Parallel()
	s, _ := serveStudio(t, "")
	author := s.signIn("author")
	author.do("POST", "/v1/knowledge", object{"name": "help"})
	author.draft("helper", "goal: Help.\ntools: {search: {knowledge: {base: help}}}")
	author.do("POST", "/v1/agents/helper/versions", object{})
	var text bytes.Buffer
	for n := 0; text.Len() < 5<<20; n++ {
		fmt.Fprintf(&text, "# Shelf %d\n\n%s\n\n", n, strings.Repeat("This shelf holds bolts, nuts and washers. ", 20))
	}
	text.WriteString("# Parking\n\nThe garage is behind the shop.")
	author.do("POST", "/v1/knowledge/help/files?name=stock.md", text.Bytes())
	s.stop()
	s.start()
	s.awaitLog("indexing a knowledge base")
	expectInOrder(t, author.do("POST", "/v1/knowledge/help/search", object{"question": "where is the garage"}), "behind the shop")
	expectInOrder(t, author.do("GET", "/v1/knowledge/help", nil), `"indexed":false`, "helper")
}
