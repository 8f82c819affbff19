package language

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
)

// examplesFolder, inside a language's, holds the files that the conformance checks run.
const examplesFolder = "testdata"

// exportHeader begins an exported file, so that a phrase which is deleted from it stops counting.
const exportHeader = "# With replace, each list here takes the place of the built-in one. Whatever is left out stays as it is built in.\n" +
	replaceKey + ": true\n\n"

// Export writes the built-in folder that is nearest to a tag into a directory, and returns its path. It refuses to overwrite one.
func Export(tag, dir string) (string, error) {
	l := For(tag)
	if l.Tag == "" && tag != sharedFolder {
		return "", fmt.Errorf("%s is not built in; export a language that is like it, rename the folder and translate it", tag)
	}
	folder := filepath.Join(dir, cmp.Or(l.Tag, sharedFolder))
	if _, err := os.Lstat(folder); err == nil {
		return "", fmt.Errorf("%s exists already; move it away first", folder)
	}
	for name, sources := range l.files {
		file, data := filepath.Join(folder, name), sources[0].read()
		if !isExample(name) {
			data = append([]byte(exportHeader), data...)
		}
		if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o750), os.WriteFile(file, data, 0o640)); err != nil {
			return "", err
		}
	}
	return folder, nil
}

func isExample(name string) bool { return path.Dir(name) == examplesFolder }

// Files returns the names of the files in the language's own folder, sorted.
func (l *Language) Files() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.files)), isExample)
}

// Examples returns the path and content of each file of examples. A deployment's takes the place of a built-in one of its name.
func (l *Language) Examples() iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for _, name := range slices.Sorted(maps.Keys(l.files)) {
			last := l.files[name][len(l.files[name])-1]
			if isExample(name) && !yield(last.path, last.read()) {
				return
			}
		}
	}
}

// Customised reports whether a deployment has added a file to the language's folder, or to one that it inherits from.
func (l *Language) Customised() bool {
	for _, sources := range l.files {
		if sources[len(sources)-1].own {
			return true
		}
	}
	return l.parent != nil && l.parent.Customised()
}
