package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"

	"trunkline/caller"
	"trunkline/conversation/rehearsal"
	"trunkline/conversation/simulation"
	"trunkline/dialog/cases"
	"trunkline/gateway"
)

type simulateCommand struct {
	Agent     string   `arg:"" help:"The agent's file, or its id among the deployment's agents."`
	Scenarios string   `arg:"" optional:"" help:"A YAML file of scenarios. Without one, or without a language model, the flows are walked."`
	Only      []string `sep:"none" placeholder:"NAME" help:"Play only this scenario. It can be repeated."`
	Runs      int      `placeholder:"N" help:"Play each scenario this many times, whatever the file says."`
	AtOnce    int      `default:"4" placeholder:"N" help:"How many conversations are under way together."`
	Model     string   `help:"The model that plays the callers, if not that of the deployment's first llm."`
	Walk      bool     `xor:"walk" help:"Walk the flows, even if there is a language model."`
	Format    string   `default:"text" enum:"text,json,junit" help:"The report: text, json or junit."`
	PassRate  float64  `default:"100" placeholder:"PERCENT" help:"Fail if fewer of the conversations pass. The default is 100."`
	SaveCases string   `placeholder:"CSV" help:"Write the failed conversations to this new file, as test cases."`

	Voice         bool    `xor:"walk" help:"Make real calls on this machine, with noise and interruptions."`
	Interruptions float64 `default:"0.2" placeholder:"SHARE" help:"In what share of their turns callers speak over the agent. The default is 0.2."`
	roomFlags
}

func (c simulateCommand) Run(ctx context.Context, services *gateway.Services) error {
	if err := c.check(services); err != nil {
		return err
	}
	return withLocalAgent(ctx, services, c.Agent, func(r *localAgent) error {
		file, err := c.read(r)
		if err != nil {
			return err
		}
		if c.Walk || c.Scenarios == "" || services.Model() == nil {
			return c.walk(ctx, r, file)
		}
		if len(file.Scenarios) == 0 {
			return fmt.Errorf("%s has no scenarios; list them under scenarios:, or use --walk", c.Scenarios)
		}
		s := &simulation.Simulation{Agent: r.Agent, Others: r.host.Agents, Model: services.Model(), ModelName: c.Model, AtOnce: c.AtOnce}
		if !c.Voice {
			return c.play(ctx, s, file)
		}
		phones, err := c.phones(ctx, services, r)
		if err != nil {
			return err
		}
		return phones.Use(func(calls simulation.Medium) error {
			s.Calls = calls
			return c.play(ctx, s, file)
		})
	})
}

func (c simulateCommand) check(services *gateway.Services) error {
	switch {
	case c.Runs < 0 || c.Runs > simulation.MaxRuns:
		return fmt.Errorf("--runs must be from 1 to %d", simulation.MaxRuns)
	case c.AtOnce < 1:
		return errors.New("--at-once must be at least 1")
	case !(c.PassRate >= 0 && c.PassRate <= 100):
		return errors.New("--pass-rate is a percentage, from 0 to 100")
	case (c.Voice || c.Model != "") && c.Scenarios == "":
		return errors.New("name a file of scenarios for the callers to play")
	case (c.Voice || c.Model != "") && services.Model() == nil:
		return errors.New("a language model must play the callers; give --config a deployment file that has an llm")
	}
	return nil
}

func (c simulateCommand) read(r *localAgent) (simulation.File, error) {
	if c.Scenarios == "" {
		return simulation.File{}, nil
	}
	data, err := os.ReadFile(c.Scenarios)
	if err != nil {
		return simulation.File{}, err
	}
	file, source := simulation.Parse(c.Scenarios, data, rehearsal.ActionNames(r.host.Agents))
	if err := source.Err(); err != nil {
		return file, err
	}
	return file.Select(c.Only, c.Runs)
}

func (c simulateCommand) walk(ctx context.Context, r *localAgent, file simulation.File) error {
	if !c.Walk && len(file.Scenarios) > 0 {
		fmt.Fprintln(os.Stderr, "No language model is set up, so the scenarios are not played and the flows are walked. --config names a deployment file with an llm.")
	}
	report, err := simulation.Walk(ctx, r.Agent, file)
	if err != nil {
		return err
	}
	failed := simulation.Count(report.Results...).Failed
	if err := report.Write(os.Stdout, c.Format); err != nil || failed == 0 {
		return err
	}
	return fmt.Errorf("%d of %d branches cannot complete", failed, len(report.Results))
}

func (c simulateCommand) phones(ctx context.Context, services *gateway.Services, r *localAgent) (phones *caller.Phones, err error) {
	phones = &caller.Phones{Transfers: slices.Collect(maps.Keys(services.Config.Transfers)), Room: c.room(), Interruptions: c.Interruptions, Log: services.Log}
	phones.Room.Noise = true
	phones.Realtime, err = services.Realtime()
	if err != nil {
		return nil, err
	}
	phones.Voice, err = services.Voice(ctx, slices.Collect(maps.Values(r.host.Agents)))
	return phones, err
}

// play reports what has been played even if the rest could not be.
func (c simulateCommand) play(ctx context.Context, s *simulation.Simulation, file simulation.File) error {
	save, err := c.caseFile()
	if err != nil {
		return err
	}
	done := 0
	s.Progress = func(result simulation.Result) {
		done++
		fmt.Fprintf(os.Stderr, "[%d/%d] %s, run %d: %s\n", done, file.Total(), result.Name, result.Run, result.Status)
	}
	report, err := s.Run(ctx, file.Scenarios)
	if err := errors.Join(err, report.Write(os.Stdout, c.Format), save(report.Cases())); err != nil {
		return err
	}
	if totals := simulation.Count(report.Results...); totals.Errored > 0 || float64(100*totals.Passed) < c.PassRate*float64(len(report.Results)) {
		return fmt.Errorf("%d of %d conversations did not pass", len(report.Results)-totals.Passed, len(report.Results))
	}
	return nil
}

// caseFile makes the file for failed conversations before any is played, so that none is lost to a bad path. With no failure, save removes it.
func (c simulateCommand) caseFile() (save func([]cases.Row) error, err error) {
	if c.SaveCases == "" {
		return func([]cases.Row) error { return nil }, nil
	}
	file, err := os.OpenFile(c.SaveCases, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	if err != nil {
		return nil, fmt.Errorf("--save-cases names a new file: %w", err)
	}
	return func(rows []cases.Row) error {
		if len(rows) == 0 {
			return errors.Join(file.Close(), os.Remove(c.SaveCases))
		}
		return errors.Join(cases.WriteRows(file, rows), file.Close())
	}, nil
}
