// Package export opens the files of another product's bot, and keeps track of what has been read from them,
// so that the rest can be reported. It starts no goroutines.
package export

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"trunkline/internal/yamlfile"
)

// Export is a set of files, by their paths.
type Export struct {
	Report Report

	files   map[string]File
	names   []string          // sorted
	opened  map[string]*Value // nil once a file is closed
	unread  Report            // of the files that are closed
	unused  map[string]bool   // closed files of which nothing was read
	failure error
}

// Open unpacks the files if they are one archive.
func Open(given []File) (*Export, error) {
	files, err := unpack(given)
	if err != nil {
		return nil, err
	}
	e := &Export{files: map[string]File{}, opened: map[string]*Value{}, unused: map[string]bool{}}
	for _, file := range files {
		if _, twice := e.files[file.Name]; twice {
			e.Report.Add(file.Name, sameName)
			continue
		}
		e.files[file.Name] = file
	}
	e.names = slices.Sorted(maps.Keys(e.files))
	return e, nil
}

// Find returns the files below a folder whose paths from there match a pattern, in any letter case.
// The folder is empty or ends in a slash.
func (e *Export) Find(folder, pattern string) []string {
	var found []string
	first, _ := slices.BinarySearch(e.names, folder)
	for _, name := range e.names[first:] {
		rest, within := strings.CutPrefix(name, folder)
		if !within {
			break
		}
		if matches(pattern, rest) {
			found = append(found, name)
		}
	}
	return found
}

// Anywhere returns the files whose paths end with a match of the pattern, those nearest the top first.
func (e *Export) Anywhere(pattern string) []string {
	found := slices.DeleteFunc(slices.Clone(e.names), func(name string) bool {
		return !matches(pattern, strings.TrimPrefix(name, Above(name, strings.Count(pattern, "/"))))
	})
	slices.SortStableFunc(found, func(a, b string) int { return strings.Count(a, "/") - strings.Count(b, "/") })
	return found
}

func matches(pattern, name string) bool {
	matched, _ := path.Match(strings.ToLower(pattern), strings.ToLower(name)) // patterns are the readers' own
	return matched
}

// Above returns the folder of a file, or the one some levels above that.
func Above(name string, levels int) string {
	for range levels + 1 {
		name, _ = path.Split(strings.TrimSuffix(name, "/"))
	}
	return name
}

// Stem returns a file's name without its folder and its ending.
func Stem(name string) string { return strings.TrimSuffix(path.Base(name), path.Ext(name)) }

// File returns the content of a file that the bot needs. If it cannot be parsed, that is nil and Err says why.
func (e *Export) File(name string) *Value {
	v, err := e.Parse(name)
	if e.failure == nil {
		e.failure = err
	}
	return v
}

// First is File for the first result of Find, if there is one.
func (e *Export) First(folder, pattern string) *Value {
	if names := e.Find(folder, pattern); len(names) > 0 {
		return e.File(names[0])
	}
	return nil
}

// Parse returns the content of a file that may be no part of the bot.
func (e *Export) Parse(name string) (*Value, error) {
	if v, opened := e.opened[name]; opened {
		return v, nil
	}
	data, err := e.files[name].content()
	if err != nil {
		return nil, err
	}
	if len(bytes.TrimSpace(data)) == 0 && strings.EqualFold(path.Ext(name), ".json") { // an empty YAML file is valid, and common
		return nil, fmt.Errorf("%s: the file is empty; export the bot again", name)
	}
	file := yamlfile.Parse(name, data)
	if err := file.Err(); err != nil {
		return nil, err
	}
	e.opened[name] = newValue(&document{name, e}, nil, file.Root())
	return e.opened[name], nil
}

// Err returns why a file that the bot needs could not be read.
func (e *Export) Err() error { return e.failure }

// Close frees a file that will not be read any more.
func (e *Export) Close(name string) {
	if v := e.opened[name]; v != nil {
		parts, _ := v.unread()
		for _, part := range parts {
			if part == v {
				e.unused[name] = true
			} else {
				e.unread.Add(part.Place(), Loss{Problem: fmt.Sprintf("The setting %.80q was left out.", part.lastKey())})
			}
		}
		e.opened[name] = nil
	}
}

// ReportUnread notes every file, and every key with content, that no reader has taken.
func (e *Export) ReportUnread() {
	for _, name := range e.names {
		e.Close(name)
	}
	e.Report.Notes = append(e.Report.Notes, e.unread.Notes...)
	for _, name := range e.names {
		if _, opened := e.opened[name]; !opened || e.unused[name] {
			e.Report.Add(name, unreadFile)
		}
	}
}

var (
	sameName   = Loss{"Two files have the same name, and only the first was read.", "Export the bot again."}
	unreadFile = Loss{"Nothing was taken from these files.", "Code, tests, credentials and trained models are not imported. If a file is part of another bot, import that by itself."}
)
