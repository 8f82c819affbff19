package agents

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"trunkline/dialog/agentfile"
	"trunkline/examples"
)

// Definitions are valid agent files, in the order given.
type Definitions []*agentfile.Definition

// Find returns the one with an id, or nil.
func (all Definitions) Find(id string) *agentfile.Definition {
	if i := slices.IndexFunc(all, func(d *agentfile.Definition) bool { return d.ID == id }); i >= 0 {
		return all[i]
	}
	return nil
}

// IDs returns their ids, in order.
func (all Definitions) IDs() []string {
	ids := make([]string, len(all))
	for i, d := range all {
		ids[i] = d.ID
	}
	return ids
}

// LoadFiles reads agent files and folders of them, in which the deployment file may be too.
// The error lists the problems of every file.
func LoadFiles(reader agentfile.Reader, paths []string, deployment string) (Definitions, error) {
	var all Definitions
	var problems []error
	for _, path := range paths {
		files, err := agentFiles(path, deployment)
		problems = append(problems, err)
		for _, file := range files {
			def, err := reader.Load(file)
			if err != nil {
				problems = append(problems, err)
			} else if first := all.Find(def.ID); first == nil {
				all = append(all, def)
			} else if first.Name != def.Name {
				problems = append(problems, fmt.Errorf("%s: the id %q is taken by %s; change one of them", file, def.ID, first.Name))
			}
		}
	}
	return all, errors.Join(problems...)
}

// agentFiles returns path, or if it is a folder the agent files in it: every
// YAML file but the deployment's and those of scenarios, JSON files that are not mere data, and for a
// folder NAME inside it the file NAME/NAME.yaml.
func agentFiles(path, deployment string) ([]string, error) {
	if !IsFolder(path) {
		return []string{path}, nil
	}
	entries, err := os.ReadDir(path)
	var files []string
	for _, entry := range entries {
		file := filepath.Join(path, entry.Name())
		own := filepath.Join(file, entry.Name()+".yaml")
		switch extension := strings.ToLower(filepath.Ext(file)); {
		case strings.HasPrefix(entry.Name(), ".") || file == filepath.Clean(deployment):
		case (extension == ".yaml" || extension == ".yml") && holdsScenarios(file):
		case extension == ".yaml", extension == ".yml", extension == ".json" && IsAgentFile(file):
			files = append(files, file)
		case IsAgentFile(own):
			files = append(files, own)
		}
	}
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no agent files; they end in .yaml, .yml or .json", path)
	}
	return files, err
}

// IsFolder reports whether a path leads to a folder.
func IsFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}

// agentKey matches a key that agent files have at their top, and other files do not.
var agentKey = regexp.MustCompile(`(?m)^\x{FEFF}?(id|kind|intents|goal|welcome)\s*:|"(intents|goal|welcome)"\s*:`)

// IsAgentFile tells an agent's file from a deployment's or from data, even if it has faults.
func IsAgentFile(path string) bool {
	data, err := os.ReadFile(path)
	return err == nil && agentKey.Match(data)
}

var scenarioKey = regexp.MustCompile(`(?m)^\x{FEFF}?(scenarios|mocks)\s*:`)

func holdsScenarios(path string) bool {
	data, err := os.ReadFile(path)
	return err == nil && scenarioKey.Match(data) && !agentKey.Match(data)
}

// FirstDemo is the id of the demo agent that a first visit is shown.
const FirstDemo = "bank"

// Demos returns the agents that come with the program.
func Demos(reader agentfile.Reader) (Definitions, error) {
	files, err := fs.Glob(examples.Demo, "*/*.yaml")
	if err != nil {
		return nil, err
	}
	var all Definitions
	for _, file := range files {
		data, readErr := fs.ReadFile(examples.Demo, file)
		dir, dirErr := fs.Sub(examples.Demo, path.Dir(file))
		def, err := reader.Parse(file, data, dir)
		if err := errors.Join(readErr, dirErr, err); err != nil {
			return nil, err
		}
		all = append(all, def)
	}
	return all, nil
}
