package main

import (
	"context"
	"fmt"
	"os"

	"trunkline/caller"
	"trunkline/dialog/cases"
	"trunkline/gateway"
)

type chatCommand struct {
	Agent    string `arg:"" help:"The agent's file, or its id among the deployment's agents."`
	JSON     bool   `help:"Print one line of JSON for each message."`
	Channel  string `default:"web" enum:"web,voice,sms,whatsapp,messenger,rcs,apple,email,letter" help:"The channel whose responses to show: ${enum}."`
	Language string `help:"The language to start in, if not the agent's default."`
}

func (c chatCommand) Run(ctx context.Context, services *gateway.Services) error {
	return withLocalAgent(ctx, services, c.Agent, func(r *localAgent) error {
		terminal := caller.Terminal{Open: r.Opener(c.Channel, c.Language), JSON: c.JSON}
		return terminal.Run(ctx, os.Stdin, os.Stdout)
	})
}

type testCommand struct {
	Agent  string `arg:"" help:"The agent's file, or its id among the deployment's agents."`
	Cases  string `arg:"" help:"A CSV file of cases."`
	Format string `default:"text" enum:"text,json,csv,junit" help:"The report: text, json, csv or junit."`
	JSON   bool   `help:"Print only the totals, as JSON."`
}

func (c testCommand) Run(ctx context.Context, services *gateway.Services) error {
	data, err := os.ReadFile(c.Cases)
	if err != nil {
		return err
	}
	all, err := cases.Read(c.Cases, data)
	if err != nil {
		return err
	}
	if ignored := cases.Ignored(data); len(ignored) > 0 {
		fmt.Fprintf(os.Stderr, "%s: these columns are not checked: %.200q\n", c.Cases, ignored)
	}
	if c.JSON {
		c.Format = "totals"
	}
	return withLocalAgent(ctx, services, c.Agent, func(r *localAgent) error {
		report := r.Test(ctx, all)
		if err := report.Write(os.Stdout, c.Format); err != nil || report.Failed == 0 {
			return err
		}
		return fmt.Errorf("%d of %d cases failed", report.Failed, len(all))
	})
}
