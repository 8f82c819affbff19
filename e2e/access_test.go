package e2e

import "testing"

func TestAnAdministratorAddsAUser(t *testing.T) {
	s := serve(t, "agents: [a.yaml]", "a.yaml", "id: a\nintents: {hours: {utterances: [when are you open], response: At nine.}}")
	b := s.signIn("administrator").browse("users")
	b.click("New user")
	b.fill("Name", "<b>Author</b>")
	b.fill("Email", "author@example.com")
	b.fill("Password", "short")
	b.click("Save")
	b.see("at least 10 characters")
	b.shoot("user-error")
	b.fill("Password", testPassword)
	b.click("Save")
	b.see("<b>Author</b>")
	b.shoot("users")
}
