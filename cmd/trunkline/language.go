package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"trunkline/doctor/languagecheck"
	"trunkline/gateway"
	"trunkline/language"
)

type languageCommand struct {
	List   listLanguagesCommand  `cmd:"" help:"List the languages and their files."`
	Export exportLanguageCommand `cmd:"" help:"Write a built-in language's folder, to correct or to translate."`
	Check  checkLanguageCommand  `cmd:"" help:"Run the conformance checks and the examples of a deployment's own languages."`
}

type listLanguagesCommand struct{}

func (listLanguagesCommand) Run(services *gateway.Services) error {
	for _, l := range services.Config.Catalog.Folders() {
		fmt.Printf("%-8s%s\n", l.Tag, strings.ReplaceAll(strings.Join(l.Files(), " "), ".yaml", ""))
	}
	return nil
}

type exportLanguageCommand struct {
	Language string `arg:"" help:"Its folder's name, such as es or pt-PT."`
	Dir      string `arg:"" help:"The directory of languages to write the folder into."`
}

func (c exportLanguageCommand) Run() error {
	folder, err := language.Export(c.Language, c.Dir)
	if err == nil {
		fmt.Printf("Wrote %s. Keep only what you change, and name %s under language_folders in the deployment file.\n", folder, c.Dir)
	}
	return err
}

type checkLanguageCommand struct {
	Dirs []string `arg:"" optional:"" name:"dir" help:"Directories that hold a folder for each language. By default, those of --config."`
}

func (c checkLanguageCommand) Run(services *gateway.Services) error {
	if len(c.Dirs) == 0 {
		c.Dirs = services.Config.Languages
	}
	catalog, err := language.Open(c.Dirs...)
	if err != nil {
		return err
	}
	own := slices.DeleteFunc(slices.Clone(catalog.Folders()), func(l *language.Language) bool { return !l.Customised() })
	if len(own) == 0 {
		return errors.New("there is nothing to check; name a directory that holds a folder for each language")
	}
	var failures []error
	for _, l := range own {
		err := languagecheck.Check(l)
		if err == nil {
			fmt.Printf("%s: ok\n", l.Tag)
		}
		failures = append(failures, err)
	}
	return errors.Join(failures...)
}
