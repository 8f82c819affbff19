package language

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	bcp47 "golang.org/x/text/language"
	"golang.org/x/text/unicode/norm"

	"trunkline/internal/yamlfile"
)

// library is every file, by its folder's tag and by its name. Files of one name are decoded in order, each on top of those before.
type library map[string]map[string][]source

// source is one file.
type source struct {
	path string
	// own says that it is a deployment's. Its data is read at once, so that a later edit changes nothing until a reload.
	own  bool
	data []byte
}

func (s source) read() []byte {
	if s.own {
		return s.data
	}
	data, _ := embedded.ReadFile(s.path) // it was listed there
	return data
}

func (files library) add(tag, name string, file source) {
	if files[tag] == nil {
		files[tag] = map[string][]source{}
	}
	files[tag][name] = append(files[tag][name], file)
}

func builtinFiles() library {
	files := library{}
	paths, _ := fs.Glob(embedded, "*/*.yaml") // the patterns are valid
	examples, _ := fs.Glob(embedded, "*/"+examplesFolder+"/*.yaml")
	for _, file := range slices.Concat(paths, examples) {
		folder, name, _ := strings.Cut(file, "/")
		files.add(widerTags(folder)[0], name, source{path: file})
	}
	return files
}

// Open returns the built-in languages together with those of a deployment's directories, each of which holds a folder
// for each language. The error lists every problem of their files, with its line. Without a directory, the catalog is nil.
func Open(dirs ...string) (*Catalog, error) {
	if len(dirs) == 0 {
		return nil, nil
	}
	files := builtinFiles()
	var problems []error
	for _, dir := range dirs {
		problems = append(problems, files.addFolders(os.DirFS(dir), dir))
	}
	return checked(files, problems)
}

// Load is Open for directories that are not on disk.
func Load(more ...fs.FS) (*Catalog, error) {
	files := builtinFiles()
	var problems []error
	for _, dir := range more {
		problems = append(problems, files.addFolders(dir, ""))
	}
	return checked(files, problems)
}

func checked(files library, problems []error) (*Catalog, error) {
	c := newCatalog(files)
	return c, errors.Join(append(problems, c.check(func(s source) bool { return s.own }))...)
}

// addFolders reads a directory of languages, whose name in messages is root.
func (files library) addFolders(dir fs.FS, root string) error {
	entries, err := fs.ReadDir(dir, ".")
	if err != nil {
		return fmt.Errorf("%s: cannot list the languages: %w", root, causeOf(err))
	}
	var problems []error
	for _, entry := range entries {
		name, shown := entry.Name(), filepath.Join(root, entry.Name())
		info, err := fs.Stat(dir, name) // it may be a link
		switch {
		case strings.HasPrefix(name, ".") || strings.HasPrefix(name, "_"):
		case err != nil:
			problems = append(problems, fmt.Errorf("%s: %w", shown, causeOf(err)))
		case info.IsDir():
			problems = append(problems, files.addFolder(dir, name, shown))
		case slices.Contains(FileNames(), name):
			problems = append(problems, fmt.Errorf("%s: move it into a folder named by its language, such as %s", shown, filepath.Join(root, "sv", name)))
		}
	}
	return errors.Join(problems...)
}

func (files library) addFolder(dir fs.FS, folder, shown string) error {
	if _, err := bcp47.Parse(folder); folder != sharedFolder && (err != nil || Code(folder) == "und") {
		return fmt.Errorf("%s: name a language's folder by its code, such as sv, or by its code and region, such as pt-PT", shown)
	}
	entries, err := fs.ReadDir(dir, folder)
	if err != nil {
		return fmt.Errorf("%s: %w", shown, causeOf(err))
	}
	names, _ := fs.Glob(dir, path.Join(folder, examplesFolder, "[^.]*.yaml"))
	for n, example := range names {
		names[n] = strings.TrimPrefix(example, folder+"/")
	}
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	var problems []error
	for _, name := range names {
		file := source{path: filepath.Join(shown, name), own: true}
		switch {
		case slices.Contains(FileNames(), name), isExample(name):
			file.data, err = readText(dir, path.Join(folder, name))
			if err != nil {
				problems = append(problems, fmt.Errorf("%s: %w", file.path, causeOf(err)))
			}
			files.add(widerTags(folder)[0], name, file)
		case looksLikeYAML(name):
			problems = append(problems, fmt.Errorf("%s: a language has no file of this name; %s", file.path, yamlfile.Advise(name, FileNames())))
		}
	}
	return errors.Join(problems...)
}

// looksLikeYAML is true of a file whose author meant it to be read, and false of notes and of editors' copies.
func looksLikeYAML(name string) bool {
	ending := path.Ext(strings.TrimSuffix(strings.ToLower(name), ".txt"))
	return !strings.HasPrefix(name, ".") && (ending == ".yaml" || ending == ".yml")
}

// readText composes accents with their letters, as callers' words have them. What is not text is left for the parser to refuse.
func readText(dir fs.FS, name string) ([]byte, error) {
	file, err := dir.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, yamlfile.MaxSize+1))
	if text, badLine := yamlfile.Text(data); badLine == 0 && len(data) <= yamlfile.MaxSize {
		return norm.NFC.Bytes(text), err
	}
	return data, err
}

// causeOf drops the path from an error of a file system, which knows only a part of it.
func causeOf(err error) error {
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return failed.Err
	}
	return err
}
