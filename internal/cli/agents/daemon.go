// Package agents is the commands that run a bot, a house or a dealer.
package agents

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"path/filepath"
	"time"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/agent/loop"
	"github.com/parlor-chain/parlor/internal/base/wait"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	nodehome "github.com/parlor-chain/parlor/internal/network/home"
	"github.com/parlor-chain/parlor/zbc"
)

// daemonSetup is what the flags give to a bot, a house or a dealer alike.
type daemonSetup struct {
	key    *zbc.Key
	dir    string
	maxFee zbc.Amount
	log    *slog.Logger
}

// serve runs a daemon once its node answers. After a reboot the node may be
// the slower to start, and the clocks of the daemon's games are running.
func (s daemonSetup) serve(cmd *cobra.Command, run func(*client.Client, daemonSetup) error) (err error) {
	if s.maxFee, err = zbc.ParseAmount(kit.StringFlag(cmd, "max-fee")); err != nil {
		return err
	}
	// A password is asked for while somebody is there to type it. Only a dev account needs the node.
	if !kit.Given(cmd, "dev-account") {
		if s.key, err = kit.UnlockKey(cmd, nil); err != nil {
			return err
		}
		if account := s.key.Account(); !account.IsZBC() {
			return fmt.Errorf("%s needs the key of a ZBC account, not of %v", cmd.CommandPath(), account)
		}
	}
	attempt := kit.Connected(func(cmd *cobra.Command, c *client.Client, _ []string) (err error) {
		if s.key == nil {
			if s.key, err = kit.UnlockKey(cmd, c); err != nil {
				return err
			}
		}
		return run(c, s)
	})
	ctx, waiting := cmd.Context(), loop.Complaint{Log: s.log, Message: "waiting for the node"}
	for {
		if err = attempt(cmd, nil); !errors.Is(err, client.ErrUnreachable) {
			return err
		}
		waiting.Note(ctx, err)
		if err := wait.Sleep(ctx, time.Second/2); err != nil {
			return err
		}
	}
}

// daemonCommand completes a command that keeps secrets, by default under this folder of the home folder.
func daemonCommand(cmd *cobra.Command, folder, secrets string, run func(context.Context, *client.Client, daemonSetup) error) *cobra.Command {
	var s daemonSetup
	logging, flags := nodehome.DefaultSettings().Log, cmd.Flags()
	flags.StringVar(&s.dir, "datadir", "", "the `folder` of "+secrets+" (default: one for this account and network, in the home folder)")
	flags.StringVar(&logging.Level, "log.level", logging.Level, "log at this `level`: debug, info, warn or error")
	flags.StringVar(&logging.Format, "log.format", logging.Format, "log in this `format`: text or json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if s.log, err = kit.Log(cmd, logging); err != nil {
			return err
		}
		return s.serve(cmd, func(c *client.Client, s daemonSetup) error {
			if s.dir == "" {
				dir, err := kit.Home(cmd)
				if err != nil {
					return err
				}
				s.dir = filepath.Join(dir, folder, fmt.Sprintf("%v-%x", s.key.Account(), c.NetworkID().Bytes()[:4]))
			}
			return run(cmd.Context(), c, s)
		})
	}
	return kit.With(cmd, kit.RPCFlag, kit.SignerFlags)
}
