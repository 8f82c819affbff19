package yamlfile

import "go.yaml.in/yaml/v4"

// Root returns the parsed file, or nil if it could not be parsed.
func (f *File) Root() *yaml.Node { return f.root }
