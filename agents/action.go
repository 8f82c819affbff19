package agents

import (
	"errors"

	"trunkline/dialog/action"
)

// Action readies one action for its author to try, with the reach and the secrets of the studio's agents.
func (s *Set) Action(name string, def action.Definition) (*action.Action, error) {
	var problems []error
	c := checker{s, func(_, problem string) { problems = append(problems, errors.New(problem)) }}
	def.Check(c.report)
	c.action("", &def)
	if len(problems) > 0 {
		return nil, errors.Join(problems...)
	}
	return action.New(name, def, s.studioSecrets())
}

// studioSecrets returns the values of the secrets that the studio's agents may use.
func (s *Set) studioSecrets() map[string]string {
	secrets := map[string]string{}
	for name, secret := range s.stored.Secrets {
		secrets[name] = secret.Value
	}
	return secrets
}
