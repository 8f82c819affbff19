package autonomous

import (
	"trunkline/dialog"
)

// sayOr says the author's own response, or else the language's fixed text of that name.
func (x *exchange) sayOr(own dialog.Response, name string, values dialog.Values) (text string) {
	if len(own) == 0 {
		own = dialog.Plain(x.catalog.For(x.turn.State.Language).Text(name))
	}
	return x.say(name, own, values)
}
