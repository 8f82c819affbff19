package studio

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var staticImport = regexp.MustCompile(`(?m)^(?:import|export)\b[^;"]*"(\.[^"]+)";`)

// In a circle of imports, what a module can use as it loads depends on which of them was loaded first.
func TestNoPageImportsItselfThroughOthers(t *testing.T) {
	files, imports := os.DirFS("pages"), map[string][]string{}
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".js" {
			return err
		}
		source, err := fs.ReadFile(files, name)
		for _, found := range staticImport.FindAllStringSubmatch(string(source), -1) {
			imports[name] = append(imports[name], path.Join(path.Dir(name), found[1]))
		}
		return err
	})
	if err != nil || !slices.Contains(imports["main.js"], "ui.js") {
		t.Fatalf("main.js imports %v: %v", imports["main.js"], err)
	}
	checked := map[string]bool{}
	var follow func(chain []string, name string)
	follow = func(chain []string, name string) {
		if at := slices.Index(chain, name); at >= 0 {
			t.Errorf("%s → %s", strings.Join(chain[at:], " → "), name)
		}
		if checked[name] {
			return
		}
		checked[name] = true
		for _, next := range imports[name] {
			follow(append(chain, name), next)
		}
	}
	for name := range imports {
		follow(nil, name)
	}
}
