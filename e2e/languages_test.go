package e2e

import (
	"syscall"
	"testing"
)

func TestADeploymentsLanguageIsReloadedAndItsGapsAreShown(t *testing.T) {
	t.Parallel()
	const file = "languages/is/responses.yaml"
	s, _ := serveStudio(t, "language_folders: languages", file, "standard: {fallback: Afsakið.}")
	author := s.signIn("author")
	author.draft("shop", "language: is\npublic: true\n"+saying("Opið."))
	author.do("POST", "/v1/agents/shop/versions", object{})
	expectFallback := func(want string) {
		t.Helper()
		s.stranger().connect("/v1/agents/shop/chat", nil).expect(message("hvað kostar þetta"), want)
	}
	expectFallback("Afsakið.")

	write(t, s.dir, file, "standard:\n  falback: Ha?")
	s.signal(syscall.SIGHUP)
	s.awaitLog("responses.yaml:2: standard.falback")
	expectFallback("Afsakið.")

	write(t, s.dir, file, "standard:\n  fallback: Ha?")
	s.signal(syscall.SIGHUP)
	s.awaitLog("msg=reloaded")
	expectFallback("Ha?")

	b := author.browse("agents/shop")
	b.see("Not everything in this agent will work for callers")
	b.eval(`document.querySelector(".notice details").open = true`)
	b.see("is has no standard responses for")
	b.shoot("language-gaps")
}
