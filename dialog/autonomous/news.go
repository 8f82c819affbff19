package autonomous

import (
	"trunkline/dialog"
)

// news tracks whether the caller has been told of what a turn's tools have changed.
type news struct {
	acted  bool // what is said from now on gives a result
	untold bool // and the model has not said anything yet
	failed bool
}

func (n *news) note(err error) {
	n.acted, n.untold, n.failed = true, true, n.failed || err != nil
}

func (n *news) mark(reply dialog.Reply) dialog.Reply {
	reply.News = reply.News || n.acted && reply.Type != dialog.ComfortReply && !reply.Question
	return reply
}

// owesNews reports whether the model must word a result even if the caller has interrupted. The core says it once they have finished.
func (x *exchange) owesNews() bool { return x.news.untold && x.turn.State.Channel == dialog.Voice }

// tellIfUntold says in fixed words how a change went, when the turn is ending and the model has not.
func (x *exchange) tellIfUntold() {
	if !x.news.untold || x.turn.State.Delegated() { // the agent above tells of it
		return
	}
	x.news.untold = false
	if x.news.failed {
		x.sayOr(nil, "action_failed", nil)
	} else {
		x.sayOr(nil, "action_done", nil)
	}
}
