// Package cli is the command line. Its folders hold only flags and printing.
package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/internal/base/escape"
	"github.com/parlor-chain/parlor/internal/cli/account"
	"github.com/parlor-chain/parlor/internal/cli/agents"
	"github.com/parlor-chain/parlor/internal/cli/app"
	"github.com/parlor-chain/parlor/internal/cli/devtools"
	betscli "github.com/parlor-chain/parlor/internal/cli/kinds/bets"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/cli/operator"
	"github.com/parlor-chain/parlor/internal/cli/play"
	"github.com/parlor-chain/parlor/internal/cli/ratings"
	"github.com/parlor-chain/parlor/internal/cli/verify"
)

func rootCommand() *cobra.Command {
	root := kit.Group("parlor", "An EVM chain with staked games built in", "  parlor demo\n  parlor play chess\n  parlor node --dev",
		play.DemoCommand(),
		play.Command(),
		betscli.Command(),
		betscli.PoolCommand(),
		agents.BotCommand(),
		agents.HouseCommand(),
		agents.DealerCommand(),
		operator.NodeCommand(),
		operator.StatusCommand(),
		operator.InitCommand(),
		operator.PeerCommand(),
		operator.DkgCommand(),
		operator.GenesisCommand(),
		operator.UpgradeCommand(),
		operator.TestnetCommand(),
		operator.SnapshotCommand(),
		operator.BackupCommand(),
		operator.RestoreCommand(),
		operator.ProducerCommand(),
		account.KeyCommand(),
		account.Command(),
		account.FaucetCommand(),
		account.TokensCommand(),
		app.Command(),
		ratings.Command(),
		verify.Command(),
		operator.BenchCommand(),
		devtools.FrameCommand(),
		devtools.VersionCommand(),
	)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.PersistentPreRunE = refuseIgnored
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	addCompletion(root)
	return root
}

const (
	exitFailure     = 1
	exitUnreadable  = 2 // a verifier's: its 1 always means a mismatch
	exitInterrupted = 130
)

// Run carries out the program's command line, and returns its exit code.
func Run(ctx context.Context, version string) int {
	root := rootCommand()
	root.Annotations = map[string]string{"version": version}
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return 0
	}
	message := strings.ReplaceAll(err.Error(), context.Canceled.Error(), "interrupted")
	fmt.Fprintln(os.Stderr, "parlor:", escape.Line(message))
	switch _, mismatch := errors.AsType[kit.Mismatch](err); {
	case errors.Is(err, context.Canceled):
		return exitInterrupted
	case !mismatch && strings.HasPrefix(cmd.CommandPath(), "parlor verify"):
		return exitUnreadable
	}
	return exitFailure
}
