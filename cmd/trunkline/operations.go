package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"trunkline/config"
	"trunkline/doctor"
	"trunkline/gateway"
	"trunkline/store"
	"trunkline/studio/api"
)

type doctorCommand struct {
	Providers bool `help:"Run each provider's conformance cases instead, which costs a few cents."`
}

func (c doctorCommand) Run(ctx context.Context, services *gateway.Services) error {
	if c.Providers {
		return doctor.RunProviders(ctx, services, os.Stdout)
	}
	return doctor.Run(ctx, services, os.Stdout)
}

type backupCommand struct {
	File string `arg:"" help:"The file to make."`
}

func (c backupCommand) Run(ctx context.Context, services *gateway.Services) error {
	at := services.Config.Location()
	if err := store.Backup(ctx, at, c.File); err != nil {
		return err
	}
	if at.Key == "" {
		fmt.Printf("Wrote %s. It holds the encryption key, so keep it private.\n", c.File)
	} else {
		fmt.Printf("Wrote %s. Restoring it needs this deployment's encryption_key.\n", c.File)
	}
	return nil
}

type restoreCommand struct {
	File    string `arg:"" help:"A file that backup made."`
	Replace bool   `help:"Replace the data that is there."`
}

func (c restoreCommand) Run(ctx context.Context, services *gateway.Services) error {
	if err := refuseRoot(services.Config.Data); err != nil {
		return err
	}
	if err := store.Restore(ctx, services.Config.Location(), c.File, c.Replace); err != nil {
		return adviseReplace(err)
	}
	fmt.Printf("Restored %s.\n", c.File)
	return nil
}

type moveCommand struct {
	Database string `arg:"" optional:"" help:"A postgres:// address, if the deployment file has none as database."`
	Replace  bool   `help:"Replace the data that is there."`
}

func (c moveCommand) Run(ctx context.Context, services *gateway.Services) error {
	at := services.Config.Location()
	at.Postgres = cmp.Or(c.Database, at.Postgres)
	if at.Postgres == "" {
		return errors.New("name the PostgreSQL database, as database in the deployment file or after move")
	}
	rows, err := store.Move(ctx, at, c.Replace)
	if err != nil {
		return adviseReplace(err)
	}
	fmt.Printf("Copied %d rows; the SQLite file is still there. Every node needs database in its deployment file, and the same encryption key.\n", rows)
	return nil
}

type resetPasswordCommand struct {
	Email string `arg:"" help:"The user's address."`
}

func (c resetPasswordCommand) Run(ctx context.Context, services *gateway.Services) error {
	deployment := services.Config
	if err := store.Inspect(ctx, deployment.Location()); err != nil { // so that the wrong deployment file makes no database
		return err
	}
	db, err := services.Store(ctx)
	if err != nil {
		return err
	}
	defer db.Close()
	token, err := api.ResetToken(ctx, db, c.Email)
	if err == nil {
		site := deployment.Studio.Address(config.Dialable(deployment.HTTP.Listen))
		fmt.Printf("Open this within an hour. It works once.\n%s/studio/#/reset/%s\n", site, token)
	}
	return err
}

type rotateKeyCommand struct{}

func (rotateKeyCommand) Run(ctx context.Context, services *gateway.Services) error {
	at := services.Config.Location()
	if err := refuseRoot(at.Dir); err != nil {
		return err
	}
	rotation, err := store.RotateKey(ctx, at, printProgress())
	if err != nil {
		return err
	}
	fmt.Println("The database and this folder's recordings are encrypted with the new key. Earlier backups still have the old one.")
	if rotation.Damaged > 0 {
		fmt.Printf("Values and recordings that were damaged before, and could not be read in full: %d.\n", rotation.Damaged)
	}
	switch {
	case at.Key == "":
		fmt.Printf("The new key is in %s. Copy it to any other node, and to wherever you keep it safe.\n", rotation.KeyPath)
	case rotation.KeyPath != "":
		fmt.Printf("The new key is in %s. Make it every node's encryption_key, and then delete that file.\n", rotation.KeyPath)
	}
	return nil
}

// refuseRoot keeps root from writing a key and a database that the gateway's own user could then not read.
func refuseRoot(data string) error {
	info, err := os.Stat(filepath.Join(data, store.KeyFile))
	if err != nil {
		info, err = os.Stat(data)
	}
	if err != nil || os.Geteuid() != 0 {
		return nil // the command itself deals with a folder that is missing
	}
	if owner := info.Sys().(*syscall.Stat_t).Uid; owner != 0 {
		return fmt.Errorf("%s belongs to another user, who could not read what root writes there; "+
			"nothing was changed, so run this again with sudo -u '#%d'", data, owner)
	}
	return nil
}

// printProgress prints a line when a step ends, and one a second while it runs.
func printProgress() store.Progress {
	printed := time.Now()
	return func(step string, done, total int) {
		if done == total || time.Since(printed) >= time.Second {
			fmt.Fprintf(os.Stderr, "%s: %d of %d\n", step, done, total)
			printed = time.Now()
		}
	}
}

func adviseReplace(err error) error {
	if errors.Is(err, store.ErrOccupied) {
		return fmt.Errorf("%w; nothing was changed, and --replace replaces it", err)
	}
	return err
}
