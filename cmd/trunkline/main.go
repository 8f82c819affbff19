// Trunkline is a voice and telephony gateway for contact centres.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"trunkline/config"
	"trunkline/gateway"
)

// version is set by scripts/dist.sh.
var version = "development"

type cli struct {
	Version kong.VersionFlag `help:"Print the version."`
	Config  string           `short:"c" placeholder:"FILE" help:"The deployment file. Without one: this machine only, the demo agents, embedded speech."`

	Serve      serveCommand      `cmd:"" help:"Answer calls and chats."`
	Check      checkCommand      `cmd:"" help:"List every problem in deployment and agent files, by line. It trains and downloads nothing."`
	Chat       chatCommand       `cmd:"" help:"Talk to an agent in the terminal, one message a line."`
	Test       testCommand       `cmd:"" help:"Run an agent's test cases."`
	Simulate   simulateCommand   `cmd:"" help:"Try an agent on callers whom a language model plays, or walk every branch of its flows."`
	Call       callCommand       `cmd:"" help:"Call an agent over SIP as a test caller. Steps repeat and run in order."`
	Import     importCommand     `cmd:"" help:"Make an agent file from a bot of Dialogflow, Lex or Rasa."`
	Transcribe transcribeCommand `cmd:"" help:"Print the words of recordings, one line a file."`
	Knowledge  knowledgeCommand  `cmd:"" help:"Try documents as a knowledge base."`
	Language   languageCommand   `cmd:"" help:"List, export and check languages."`
	Say        sayCommand        `cmd:"" help:"Write text as speech to a WAV file."`

	Doctor  doctorCommand  `cmd:"" help:"Check ports, address, storage, models and each provider."`
	Backup  backupCommand  `cmd:"" help:"Write the database, its key and the recordings to one file. The gateway may be running."`
	Restore restoreCommand `cmd:"" help:"Put a backup into this deployment's database and data folder."`
	Move    moveCommand    `cmd:"" help:"Copy the data folder's SQLite database to PostgreSQL."`

	ResetPassword resetPasswordCommand `cmd:"" help:"Print a link that sets a studio user's password. It works once, within an hour."`
	RotateKey     rotateKeyCommand     `cmd:"" help:"Give the database a new encryption key. Every gateway must be stopped."`
}

func main() {
	if len(os.Args) == 1 {
		os.Args = append(os.Args, "--help")
	}
	var flags cli
	command := kong.Parse(&flags, kong.Name("trunkline"), kong.Description("A voice and telephony gateway for contact centres."),
		kong.Vars{"version": version}, kong.ShortUsageOnError(), kong.ConfigureHelp(kong.HelpOptions{Compact: true}))
	if err := run(command, flags.Config); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(command *kong.Context, path string) error {
	c, err := config.Load(path)
	if err != nil {
		return err
	}
	if command.Command() != "serve" && c.Log.Level == "info" {
		c.Log.Level = "warn"
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command.BindTo(ctx, (*context.Context)(nil))
	return command.Run(gateway.NewServices(c, os.Stderr))
}
