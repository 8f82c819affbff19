package language

import (
	"embed"
	"errors"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
)

const (
	// Default is the language of an empty tag, and of the responses that another language lacks.
	Default = "en"

	sharedFolder = "shared"
	// mostRemembered bounds the tags whose regional folder is remembered, since a visitor may send any tag.
	mostRemembered = 256
)

//go:embed */*.yaml */testdata/*.yaml
var embedded embed.FS

// Catalog is the languages of a deployment: the built-in ones, and what its own folders add to them.
// It never changes. A nil *Catalog has the built-in languages alone.
type Catalog struct {
	byTag   map[string]*Language // by the names of their folders
	all     []*Language          // without the regional ones
	folders []*Language
	shared  *Language // stands for every language that has no folder

	nearest    sync.Map // of *Language, by the tags that have been asked for
	remembered atomic.Int32
	derived    sync.Map // what DeriveAll has built
}

// builtin is not checked as the program starts, which would read every file. The package's tests check it.
var builtin = sync.OnceValue(func() *Catalog { return newCatalog(builtinFiles()) })

// For returns a built-in language. Whatever serves an agent asks the agent's Catalog instead, so that a deployment's words count.
func For(tag string) *Language { return builtin().For(tag) }

func newCatalog(files library) *Catalog {
	c := &Catalog{byTag: map[string]*Language{}}
	c.shared = newLanguage(c, "", nil, files[sharedFolder])
	var add func(tag string) *Language
	add = func(tag string) *Language {
		if c.byTag[tag] != nil {
			return c.byTag[tag]
		}
		parent := c.shared
		if wider := widerTags(tag)[1:]; len(wider) > 0 {
			parent = add(wider[slices.IndexFunc(wider, func(t string) bool { return files[t] != nil || t == Code(tag) })])
		}
		l := newLanguage(c, tag, parent, files[tag])
		c.byTag[tag], c.folders = l, append(c.folders, l)
		if tag == l.Code {
			c.all = append(c.all, l)
		} else {
			c.byTag[l.Code].hasRegions = true
		}
		return l
	}
	add(Default)
	for _, tag := range slices.Sorted(maps.Keys(files)) {
		if tag != sharedFolder {
			add(tag)
		}
	}
	return c
}

func (c *Catalog) orBuiltin() *Catalog {
	if c == nil {
		return builtin()
	}
	return c
}

// For returns the language of a BCP 47 tag: that of the nearest regional folder, such as pt-PT for pt-AO, or else
// that of the language's own. One that has no folder has only the shared words. For never returns nil.
func (c *Catalog) For(tag string) *Language {
	c = c.orBuiltin()
	l := c.byTag[Code(tag)]
	if l == nil {
		return c.shared
	}
	if !l.hasRegions || len(tag) <= len(l.Code) {
		return l
	}
	if known, ok := c.nearest.Load(tag); ok {
		return known.(*Language)
	}
	wider := widerTags(tag)
	l = c.byTag[wider[slices.IndexFunc(wider, func(t string) bool { return c.byTag[t] != nil })]]
	if c.remembered.Load() < mostRemembered {
		c.remembered.Add(1)
		c.nearest.Store(tag, l)
	}
	return l
}

// All returns the languages that have a folder, without their regional forms: English, and then the others by their codes.
func (c *Catalog) All() []*Language { return c.orBuiltin().all }

// Folders returns the languages of All and their regional forms.
func (c *Catalog) Folders() []*Language { return c.orBuiltin().folders }

// With returns the languages and regional forms whose own folder has a file, such as "numbers.yaml". It reads none of them.
func (c *Catalog) With(file string) []*Language {
	return slices.DeleteFunc(slices.Clone(c.Folders()), func(l *Language) bool { return l.files[file] == nil })
}

// Check reads every file, and returns their problems, each with its file and line.
func (c *Catalog) Check() error {
	return c.check(func(source) bool { return true })
}

func (c *Catalog) check(wanted func(source) bool) error {
	var problems []error
	for _, l := range append([]*Language{c.orBuiltin().shared}, c.Folders()...) {
		for _, name := range slices.Sorted(maps.Keys(l.checks)) {
			if slices.ContainsFunc(l.files[name], wanted) {
				problems = append(problems, l.checks[name]())
			}
		}
	}
	return errors.Join(problems...)
}

// DeriveAll is Derive for what is made of all of a catalog's languages. The catalog that build gets is never nil.
func DeriveAll[T any](build func(*Catalog) T) func(*Catalog) T {
	return func(c *Catalog) T {
		c = c.orBuiltin()
		return remember(&c.derived, &build, c)
	}
}

// remember calls a function once, and keeps its result in a map under the function's address.
func remember[From, T any](built *sync.Map, build *func(From) T, from From) T {
	once, known := built.Load(build)
	if !known {
		once, _ = built.LoadOrStore(build, sync.OnceValue(func() T { return (*build)(from) }))
	}
	return once.(func() T)()
}
