package language

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
)

const (
	// Default is the language of an empty tag, and of the responses that another language lacks.
	Default = "en"

	sharedFolder = "shared"
)

//go:embed */*.yaml
var embedded embed.FS

// Catalog is a set of languages.
type Catalog struct {
	sources []fs.FS
	byCode  map[string]*Language
	all     []*Language
	other   *Language // stands for every language that has no folder
}

// builtin is not checked as the program starts, which would read every file. The package's tests check it.
var builtin = sync.OnceValue(func() *Catalog {
	catalog, err := open(embedded)
	if err != nil {
		panic(err)
	}
	return catalog
})

// For returns the built-in language of a BCP 47 tag, such as "en-GB". It never returns nil.
func For(tag string) *Language { return builtin().For(tag) }

// All returns the built-in languages, as Catalog.All does.
func All() []*Language { return builtin().All() }

// Load returns the built-in languages together with those of more folders, and checks every file.
// A file of a later source is decoded on top of the same file of an earlier one.
func Load(more ...fs.FS) (*Catalog, error) {
	catalog, err := open(append([]fs.FS{embedded}, more...)...)
	if err != nil {
		return nil, err
	}
	return catalog, catalog.Check()
}

func open(sources ...fs.FS) (*Catalog, error) {
	c := &Catalog{sources: sources, byCode: map[string]*Language{}}
	c.other = newLanguage(c, "")
	for _, source := range sources {
		entries, err := fs.ReadDir(source, ".")
		if err != nil {
			return nil, fmt.Errorf("list the languages: %w", err)
		}
		for _, entry := range entries {
			code := entry.Name()
			if !entry.IsDir() || code == sharedFolder || strings.HasPrefix(code, ".") {
				continue
			}
			if code != Code(code) {
				return nil, fmt.Errorf("%s: name a language's folder by its code alone, as in %s", code, Code(code))
			}
			c.byCode[code] = newLanguage(c, code)
		}
	}
	c.all = []*Language{c.byCode[Default]}
	for _, code := range slices.Sorted(maps.Keys(c.byCode)) {
		if code != Default {
			c.all = append(c.all, c.byCode[code])
		}
	}
	return c, nil
}

// For returns the language of a BCP 47 tag. One that has no folder has only the shared words.
func (c *Catalog) For(tag string) *Language {
	if l := c.byCode[Code(tag)]; l != nil {
		return l
	}
	return c.other
}

// All returns the languages that have a folder: English, and then the others by their codes.
func (c *Catalog) All() []*Language { return c.all }

// Check reads every file, and returns their problems, each with its file and line.
func (c *Catalog) Check() error {
	if err := c.other.check(); err != nil {
		return err // a problem of the shared folder would be repeated for each language
	}
	var problems []error
	for _, l := range c.all {
		problems = append(problems, l.check())
	}
	return errors.Join(problems...)
}

func (l *Language) check() error {
	var problems []error
	for _, check := range l.checks {
		problems = append(problems, check())
	}
	return errors.Join(problems...)
}

// Code returns a tag's language without its region: "en" for "en-GB", for "en_US" and for an empty tag.
func Code(tag string) string {
	if end := strings.IndexAny(tag, "-_"); end >= 0 {
		tag = tag[:end]
	}
	if tag == "" {
		return Default
	}
	return strings.ToLower(tag)
}
