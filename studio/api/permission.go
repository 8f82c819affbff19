package api

import (
	"strings"

	"trunkline/store"
)

// Permission is what a route needs. Joined with |, it needs all of them: Edit|Transcripts.
type Permission uint

// The permissions. Pages know them by their names in lower case.
const (
	// Anyone needs no signing in.
	Anyone Permission = 1 << iota
	// SignedIn is every user's.
	SignedIn
	// View reads agents, knowledge, tests, analytics, queues and routes: every role but the operator.
	View
	// Edit changes agents, knowledge and tests: authors and administrators.
	Edit
	// Operate takes conversations at the desk: operators, supervisors and administrators.
	Operate
	// Supervise manages queues, operators, routes and leads: supervisors and administrators.
	Supervise
	// Administer manages users and secrets, and erases data.
	Administer
	// Transcripts reads what callers said. No role has it; it is given to a user.
	Transcripts
	// Calls has agents place calls, and reads those. No role has it; it is given to a user.
	Calls
)

// The roles.
const (
	Administrator = store.Administrator
	Author        = "author"
	ReadOnly      = "read-only"
	Supervisor    = "supervisor"
	Operator      = "operator"
)

// Roles returns every role.
func Roles() []string { return []string{Administrator, Author, ReadOnly, Supervisor, Operator} }

// Granted returns all that a user may do.
func Granted(u store.User) Permission {
	granted := Anyone | SignedIn
	switch u.Role {
	case Administrator:
		granted |= View | Edit | Operate | Supervise | Administer
	case Author:
		granted |= View | Edit
	case ReadOnly:
		granted |= View
	case Supervisor:
		granted |= View | Operate | Supervise
	case Operator:
		granted |= Operate
	}
	if u.Transcripts {
		granted |= Transcripts
	}
	if u.Calls {
		granted |= Calls
	}
	return granted
}

// Has reports whether p includes all of needed.
func (p Permission) Has(needed Permission) bool { return p&needed == needed }

// Names lists the permissions in p.
func (p Permission) Names() []string {
	var names []string
	for i, name := range []string{"anyone", "signed-in", "view", "edit", "operate", "supervise", "administer", "transcripts", "calls"} {
		if p.Has(1 << i) {
			names = append(names, name)
		}
	}
	return names
}

func (p Permission) String() string { return strings.Join(p.Names(), " and ") }
