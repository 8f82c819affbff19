// Package agentfile reads an agent's definition, and builds the agent from it.
// It leaves no goroutines running.
package agentfile

import (
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"trunkline/dialog"
	"trunkline/dialog/embed"
	"trunkline/internal/yamlfile"
	"trunkline/language"
)

// Definition is a valid agent file.
type Definition struct {
	dialog.Profile
	Name   string // of the file, for messages
	Source []byte // the file as it was written
	Dir    fs.FS  // the folder that its relative paths start at; it may be nil

	kind kind
}

// kind is the part of a definition that belongs to one kind of agent.
type kind interface {
	// decode reads the whole file, into the profile and into itself.
	decode(file *yamlfile.File, profile *dialog.Profile)
	// check reports its problems, without training, network or downloads.
	check(c dialog.Checker)
	// build makes the engine, and reports what the deployment lacks for it.
	build(ctx context.Context, def *Definition, services Services) (dialog.Engine, error)
}

// Reader reads the agent files of one deployment.
type Reader struct {
	// Catalog has the words of the deployment's languages. If it is nil, they are the built-in ones.
	Catalog *language.Catalog
}

// Parse is Reader.Parse with the built-in languages.
func Parse(name string, data []byte, dir fs.FS) (*Definition, error) {
	return Reader{}.Parse(name, data, dir)
}

// Inspect is Reader.Inspect with the built-in languages.
func Inspect(name string, data []byte, dir fs.FS) (*Definition, *yamlfile.File) {
	return Reader{}.Inspect(name, data, dir)
}

// Load reads and validates an agent file, as Parse does.
func (r Reader) Load(path string) (*Definition, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, yamlfile.MaxSize+1))
	if err != nil {
		return nil, err
	}
	return r.Parse(path, data, os.DirFS(filepath.Dir(path)))
}

// Parse validates an agent file in full, without training, network or
// downloads. The error lists every problem as "file:line: problem". Relative
// paths in the file start at dir, which may be nil.
func (r Reader) Parse(name string, data []byte, dir fs.FS) (*Definition, error) {
	def, file := r.Inspect(name, data, dir)
	if err := file.Err(); err != nil {
		return nil, err
	}
	return def, nil
}

// Inspect is Parse for an editor. It returns as much of the definition as could
// be read, which must not be built if the file has problems.
func (r Reader) Inspect(name string, data []byte, dir fs.FS) (*Definition, *yamlfile.File) {
	file := yamlfile.Parse(name, data)
	def := &Definition{Profile: dialog.DefaultProfile(), Name: name, Source: data, Dir: dir}
	def.Kind, def.Catalog = kindOf(file), r.Catalog
	def.kind = &scriptedKind{}
	if def.Kind == dialog.Autonomous {
		def.kind = &autonomousKind{}
	}
	def.kind.decode(file, &def.Profile)
	if file.Peek("language") == "" && len(def.Languages) > 0 {
		def.Language = def.Languages[0].Language
	}
	checkVariableCounts(file)
	var welcomeVariables []string
	if own := def.Scripted(); own != nil {
		welcomeVariables = own.StartVariables()
	}
	def.Check(dir, file.Report, welcomeVariables...)
	def.checkScorecardNames(file.Report)
	def.kind.check(dialog.Checker{Profile: &def.Profile, Dir: dir, Report: file.Report})
	return def, file
}

// KindOf returns the kind of agent that a source is read as.
func KindOf(source string) string { return kindOf(yamlfile.Parse("", []byte(source))) }

// kindOf allows for a kind that is missing or misspelt, so that the other keys are judged rightly.
func kindOf(file *yamlfile.File) string {
	meant := yamlfile.Suggest(file.Peek("kind"), []string{dialog.Scripted, dialog.Autonomous})
	if meant == dialog.Autonomous || (meant == "" && file.Peek("goal")+file.Peek("instructions") != "") {
		return dialog.Autonomous
	}
	return dialog.Scripted
}

// Services are what a deployment gives its agents. The zero value serves a scripted agent that needs nothing.
type Services struct {
	// Embedder gives sentence embeddings. If it is nil, intents are told apart by their words alone.
	Embedder embed.Embedder
	// CacheDir keeps trained models, so that an unchanged agent is not trained again. It may be empty.
	CacheDir string
	// Secrets holds what ${secrets.NAME} stands for.
	Secrets map[string]string
	// Targets are the names that a transfer may go to. If it is nil, they are not checked.
	Targets []string
	// Definitions finds another agent's definition by its id, or returns nil.
	// Build uses it to check references. If it is nil, they are not checked.
	Definitions func(id string) *Definition
	// Agent finds another published agent by its id, or returns nil. It is called during turns only.
	Agent func(id string) *dialog.Agent

	AutonomousServices
}

// Build trains and returns the agent. It fails if the definition refers to a
// secret, a transfer target or an agent that the deployment lacks.
func Build(ctx context.Context, def *Definition, services Services) (*dialog.Agent, error) {
	profile := def.Profile
	if profile.Version == "" {
		profile.Version = fmt.Sprintf("file-%08x", crc32.ChecksumIEEE(def.Source))
	}
	if name, ok := dialog.Sole(profile.AccessToken); ok {
		profile.AccessToken = services.Secrets[strings.TrimPrefix(name, "secrets.")]
		if profile.AccessToken == "" {
			return nil, fmt.Errorf("%s: access_token: ${%s} is not set; add it to the deployment's secrets", def.Name, name)
		}
	}
	engine, err := def.kind.build(ctx, def, services)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", def.Name, err)
	}
	return dialog.NewAgent(profile, engine), nil
}
