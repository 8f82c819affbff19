package scripted

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog"
)

const (
	builtinPrefix = "builtin."
	greeting      = "greeting"
)

// builtin is an intent that every agent has. Built-in intents are matched by
// phrase, outside the classifier, so they cost the author's intents nothing.
type builtin struct {
	name   string
	whole  *regexp.Regexp // all of a message's essence
	within *regexp.Regexp // anywhere in a message; it may be nil
	drops  bool           // it abandons the open form
	weak   bool           // outside a form, any confident intent of the author's comes first
}

const (
	wish   = `(?:(?:can|could|may|will|would) (?:i|we|you)(?: please| just)? |i (?:just )?(?:want|need|would like|wanna)(?: to)? |id like(?: to)? |lets |let me )?`
	person = `(?:(?:an? |the |some |your )?(?:real |live |actual |human )*(?:person|human|human being|agent|operator|representative|rep|advis[eo]r|manager|supervisor|member of staff|customer service|customer support)|someone|somebody|people)`
	reach  = `(?:(?:speak|talk|chat|speaking|talking) (?:to|with)|(?:put|transfer|connect|pass|switch) me(?: through| over)? (?:to|with)) `
	abroad = `(?:hablar con|parler [aà]|parler avec|mit) (?:un |una |une |einem |einer )?(?:persona|agente|operador|operadora|alguien|humano|personne|conseiller|conseillère|humain|quelquun|menschen|mitarbeiter|berater|person)`
)

func whole(pattern string) *regexp.Regexp { return regexp.MustCompile(`^(?:` + pattern + `)$`) }

//nolint:misspell // not all of these words are English
var builtins = []*builtin{
	{name: "repeat", whole: whole(wish + `(?:repeat|say)(?: that| it| this| the question| yourself)?(?: again| one more time| once more)|` +
		wish + `repeat(?: that| it| this| the question| yourself)?|again|come again|pardon(?: me)?|what|huh|sorry|excuse me|one more time|` +
		`what (?:was that|did you(?: just)? say)(?: again)?|i (?:didnt|did not|couldnt) (?:hear|catch|get) (?:that|you|it)|` +
		`(?:puede |puedes )?repet?i(?:r|rlo|ta|te)|repit[ae]|otra vez|cómo|(?:pouvez vous )?répéte[rz]|comment|wiederholen(?: sie)?(?: das)?|noch (?:ein)?mal|wie`)},
	{name: "cancel", drops: true, weak: true, whole: whole(wish + `(?:cancel|stop|quit|abort|forget|scrap|leave|drop)(?: about)?(?: that| it| this)?|` +
		`never ?mind(?: that)?|dont bother|it doesnt matter|i(?:ve| have)? changed my mind|i dont want (?:to|that|it)(?: any ?more)?|` +
		`cancel(?:ar|a|e)|olvídelo|déjelo|annule[rz]?|laissez tomber|abbrechen|vergessen sie es`)},
	{name: "start_over", drops: true, whole: whole(wish + `(?:(?:start|begin)(?: all)? (?:over|again|over again|from the (?:beginning|start)|from scratch)|restart|` +
		`(?:go )?(?:back )?(?:to )?(?:the )?main menu|(?:go )?back to the (?:beginning|start))|` +
		`(?:volver a )?empezar(?: de nuevo)?|recommence[rz]|(?:von vorne?|neu) ?(?:anfangen|beginnen)?`)},
	{name: "person", whole: whole(wish + `(?:` + reach + `|(?:get|give) me |have |get )?` + person + `|(?:un |una |une |ein )?(?:agente|operador|persona|conseiller|mitarbeiter|mensch)`),
		within: regexp.MustCompile(`(?:^| )(?:` + reach + person + `|` + abroad + `|(?:want|need|get me|give me) an? (?:real person|human|live agent|operator))(?: |$)`)},
	{name: "wait", weak: true, whole: whole(`(?:(?:hold|hang) on|wait|give me|one|a|bear with me)(?: just)?(?: an?| one)?(?: (?:sec|second|moment|minute))?(?: let me .*| while i .*)|` +
		`(?:hold|hang) on(?: a (?:sec|second|moment|minute))?|(?:wait |give me )?(?:a|one) (?:sec|second|moment|minute)|wait|bear with me|` +
		`let me (?:see|check|look|think|find|get)(?: .*)?|un momento|espere|un instant|attendez|(?:einen )?moment`)},
	{name: greeting, whole: whole(`(?:hello|hi|hey|hiya|howdy|greetings|good (?:morning|afternoon|evening))(?: there)?|(?:are you |(?:is )?any(?:one|body) )?there|` +
		`hola|buenos d[ií]as|buenas(?: tardes| noches)?|bonjour|bonsoir|salut|all[oô]|hallo|guten (?:tag|morgen|abend)`)},
	{name: "language", whole: whole(wish + `(?:(?:do you )?(?:speak|talk|continue|switch|change|habla|hablar|parlez vous|parler|sprechen sie) )?(?:in |to |en |auf )?(?:` +
		`english|inglés|anglais|englisch|spanish|español|espanol|espagnol|spanisch|french|francés|français|francais|französisch|german|alemán|allemand|deutsch)`)},
}

//nolint:misspell // not all of these words are English
var languageNames = map[string]string{
	"english": "en", "inglés": "en", "anglais": "en", "englisch": "en",
	"spanish": "es", "español": "es", "espanol": "es", "espagnol": "es", "spanisch": "es",
	"french": "fr", "francés": "fr", "français": "fr", "francais": "fr", "französisch": "fr",
	"german": "de", "alemán": "de", "allemand": "de", "deutsch": "de",
}

var unwanted = regexp.MustCompile(`\b(?:(?:dont|do not) (?:want|need) to|no need to|not) (?:speak|talk|chat)`)

// longestPhrase is the most words that are searched for a built-in intent.
const longestPhrase = 40

func builtinNames() []string { return slices.Sorted(maps.Keys(repairs())) }

// matchBuiltin returns the built-in intent that a text asks for, and whether that is all that it says.
func matchBuiltin(text string) (match *builtin, entire bool) {
	words := essence(text)
	if len(words) > longestPhrase {
		return nil, false
	}
	said := strings.Join(words, " ")
	for _, b := range builtins {
		if b.whole.MatchString(said) {
			return b, true
		}
		if b.within != nil && b.within.MatchString(said) && !unwanted.MatchString(said) {
			return b, false
		}
	}
	return nil, false
}

// builtin returns the built-in intent that the input asks for, or nil. On a keypad, 0 asks for a person.
func (u understander) builtin() *builtin {
	text := u.Input.Text
	if u.Input.Kind == dialog.Keys && text == personKey {
		text = "operator"
	}
	b, _ := matchBuiltin(text)
	if b == nil || !u.hasBuiltin(b.name) {
		return nil
	}
	if _, spoken := u.profile.Match(namedLanguage(text)); b.name == "language" && (!spoken || len(u.profile.AllLanguages()) == 1) {
		return nil
	}
	return b
}

func (e *Engine) hasBuiltin(name string) bool {
	enabled, set := e.def.Builtins[name]
	return enabled || !set
}

func namedLanguage(text string) string {
	words := append([]string{""}, essence(text)...)
	return languageNames[words[len(words)-1]]
}

// sure is the confidence at which the author's intent wins over a built-in one, whatever its utterances.
const sure = 0.9

// authorWins reports whether one of the author's intents takes a built-in
// intent's place, and if so makes it the verdict's best. One does if it has
// the built-in intent's phrases among its utterances.
func (u understander) authorWins(b *builtin, v *verdict) bool {
	learnt, outside := u.language(), u.memory.open() == nil
	confident := v.best() != "" && v.confidence() >= u.def.Understanding.FallbackBelow
	if confident && (slices.Contains(learnt.mentions[b], v.best()) || (outside && (b.weak || v.confidence() >= sure))) {
		return true
	}
	for _, name := range learnt.claims[b] {
		if u.memory.allows(u.scripts[name]) {
			v.scores, v.rule = []dialog.Score{{Intent: name, Confidence: 1}}, "replaces:"+b.name
			return true
		}
	}
	return false
}

func (u understander) repairFor(b *builtin) ([]command, error) {
	u.explain(builtinPrefix+b.name, 1, "builtin:"+b.name)
	return one(repairs()[b.name])
}
