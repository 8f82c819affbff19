package dialog

import (
	"cmp"
	"hash/crc32"
	"maps"
	"slices"
	"strings"
	"time"
)

// Speaker words an author's responses for one turn: it picks the version, fills
// it in and emits it. It belongs to the goroutine that runs the turn.
type Speaker struct {
	profile *Profile
	state   State
	now     time.Time
	emit    func(Reply)
	card    string // the number whose last part this turn's input gave

	said     []Reply        // before fitting
	held     []Reply        // announcements
	uses     map[string]int // a copy of the state's, made on the first change
	names    []string
	variants []string
	lastZone *time.Location // of a time picker
	// While holdsWelcome is set, the welcome is kept in welcome and not said.
	holdsWelcome bool
	welcome      []Reply
}

// Say emits a response. The name identifies it, in explanations and for rotating its variants.
func (s *Speaker) Say(name string, response Response, values Values) {
	for _, reply := range s.Render(name, response, values) {
		s.Emit(reply)
	}
}

// Standard emits one of the standard responses.
func (s *Speaker) Standard(name string, values Values) {
	if name == WelcomeResponse && s.holdsWelcome {
		s.welcome = s.Render(name, s.Response(name), values)
		return
	}
	s.Say(name, s.Response(name), values)
}

// Announce is Say for words that promise the turn's exit. See Reply.Announces.
func (s *Speaker) Announce(name string, response Response, values Values) {
	for _, reply := range s.Render(name, response, values) {
		reply.Announces = true
		s.Emit(reply)
	}
}

// Response returns one of the standard responses, for the conversation's language and channel.
func (s *Speaker) Response(name string) Response {
	return s.profile.Standard(name, s.state.Language, s.state.Channel)
}

// SetLanguage changes the language for the rest of the turn. The engine also sets it in its result.
func (s *Speaker) SetLanguage(language string) { s.state.Language = language }

// SlowDown makes the rest of the turn's replies slow. The engine also sets Slow in its result's state.
func (s *Speaker) SlowDown() { s.state.Slow = true }

// Repeat emits again what was said in the last turn.
func (s *Speaker) Repeat() { s.replay(s.state.Progress.Last) }

// RepeatQuestion emits again what the last turn asked.
func (s *Speaker) RepeatQuestion() { s.replay(s.state.Progress.Question) }

// Either joins items as "a, b or c" in the conversation's language.
func (s *Speaker) Either(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + s.phrase("or", nil) + " " + items[last]
}

// YesNo returns the two choices that answer a closed question.
func (s *Speaker) YesNo() []Choice {
	return []Choice{{Title: s.phrase("yes", nil)}, {Title: s.phrase("no", nil)}}
}

// Emit fits a reply to the channel and delivers it. It is the turn's Emit.
func (s *Speaker) Emit(reply Reply) {
	reply = withoutCardParts(reply, s.card, s.profile.Catalog)
	if reply.Announces {
		s.held = append(s.held, reply)
		return
	}
	if reply.Type != ComfortReply {
		s.said = append(s.said, reply)
	}
	reply.Type, reply.Slow = reply.kind(), s.state.Slow
	if reply.Type == TextReply && s.state.Channel == Web { // the commonest, and it always fits
		s.emit(withStandIn(reply, s.profile.Catalog))
		return
	}
	for _, fitted := range s.fit(reply) {
		s.emit(withStandIn(fitted, s.profile.Catalog))
	}
}

// Render returns the replies of a response without emitting them.
func (s *Speaker) Render(name string, response Response, values Values) []Reply {
	versions := s.suited(response, values)
	if len(versions) == 0 {
		return nil
	}
	s.names = append(s.names, name)
	chosen := versions[0]
	if len(versions) > 1 {
		chosen = versions[s.rotate(name)%len(versions)]
		for _, version := range versions {
			s.variants = append(s.variants, s.fill(version.Reply, values).Text)
		}
	}
	replies := chosen.replies()
	for i, reply := range replies {
		replies[i] = s.fill(reply, values)
	}
	return replies
}

// Holds evaluates a condition over the given and the built-in variables.
func (s *Speaker) Holds(condition *Condition, values Values) bool {
	return condition.Holds(s.Raw(values))
}

// Raw returns a function that gives the given and the built-in variables as conditions and expressions see them.
func (s *Speaker) Raw(values Values) func(name string) any {
	return func(name string) any {
		value, given := values[name]
		switch {
		case given && value.Raw != nil:
			return value.Raw
		case given:
			return value.Text
		case name == "context":
			return s.state.Context
		}
		return s.state.Builtin(name, s.now)
	}
}

// rotate counts a use of a response. Conversations start at different variants, each repeatably.
func (s *Speaker) rotate(name string) int {
	if s.uses == nil {
		s.uses = map[string]int{}
		maps.Copy(s.uses, s.state.Progress.Uses)
	}
	s.uses[name]++
	return int(crc32.ChecksumIEEE([]byte(s.state.Conversation))>>8) + s.uses[name] - 1
}

// Weekday returns today's name in the caller's language, or in English if that has none. Conditions always see the English one.
func (s *Speaker) Weekday() string {
	if names := s.profile.Catalog.For(s.state.Language).Dates().WeekdayNames; len(names) == 7 {
		return names[s.now.Weekday()]
	}
	return s.now.Weekday().String()
}

// fill puts values into a reply. Only its text may show a secure one, because
// only its text has a stand-in for the records.
func (s *Speaker) fill(template Reply, values Values) Reply {
	fixed, secret := true, false
	shown := func(name, before, after string) string {
		fixed = false
		switch value, given := values.Lookup(name); {
		case !given && name == "weekday":
			return s.Weekday()
		case !given:
			return s.state.Builtin(name, s.now)
		case value.Amount != "" && namesCurrency(before, after, s.profile.Catalog.For(s.state.Language)):
			return value.Amount
		default:
			return value.Text
		}
	}
	stored := func(name, before, after string) string {
		if value, _ := values.Lookup(name); value.Secret {
			fixed, secret = false, true
			return Hidden
		}
		return shown(name, before, after)
	}
	raw := func(name string) string {
		if value, given := values.lookupRaw(name); given && !value.Secret {
			fixed = false
			return value.Text
		}
		return stored(name, "", "")
	}
	reply := rewriter{
		text:    func(text string) string { return fillText(text, stored) },
		data:    func(data string) string { return Fill(data, raw) },
		address: func(address string) string { return fillAddress(address, raw) },
	}.reply(template)
	if secret {
		if text := fillText(template.Text, shown); text != reply.Text {
			reply.Text, reply.Stored = text, reply.Text
		}
	}
	reply.Fixed, reply.Attachments = fixed, typedAttachments(reply.Attachments)
	if reply.Header != nil && *reply.Header == (Header{}) {
		reply.Header = nil
	}
	if len(reply.Slots) > 0 {
		return s.withTimes(reply, values)
	}
	return reply
}

// fillAddress lets a variable be a whole address, provided that it is a web address.
func fillAddress(template string, value func(string) string) string {
	name, sole := Sole(template)
	if !sole {
		return FillURL(template, value)
	}
	if address := value(name); isWebAddress(address) {
		return address
	}
	return ""
}

// Phrase returns the text of a response that is part of another, such as an intent's title.
func (s *Speaker) Phrase(response Response, values Values) string {
	versions := s.suited(response, values)
	if len(versions) == 0 {
		return ""
	}
	return s.fill(versions[0].Reply, values).Text
}

// Shows reports whether a response, whichever of its variants is said now, tells the caller a variable.
func (s *Speaker) Shows(response Response, variable string, values Values) bool {
	isIt := func(name string) bool { return name == variable || strings.HasPrefix(name, variable+".") }
	shows := func(reply Reply) bool { return slices.ContainsFunc(Variables(reply.Text), isIt) }
	versions := s.suited(response, values)
	return len(versions) > 0 && !slices.ContainsFunc(versions, func(v Version) bool { return !slices.ContainsFunc(v.replies(), shows) })
}

func (s *Speaker) phrase(name string, values Values) string {
	return s.Phrase(s.Response(name), values)
}

// suited returns a response's variants for the moment. One that has none in the
// conversation's language, or for its channel, is still better than silence.
func (s *Speaker) suited(response Response, values Values) []Version {
	holds := func(c *Condition) bool { return s.Holds(c, values) }
	versions := response.variants(s.state.Language, s.state.Channel, holds)
	if len(versions) == 0 {
		versions = response.variants(s.profile.Language, s.state.Channel, holds)
	}
	if len(versions) == 0 {
		versions = response.variants(s.profile.Language, cmp.Or(append(slices.Clone(s.profile.Channels), Web)...), holds)
	}
	return versions
}
