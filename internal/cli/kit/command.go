// Package kit is what all commands share: flags, output and signing.
package kit

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/base/lists"
)

// Group is a command that only holds others.
func Group(name, short, example string, commands ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Example: example, Args: cobra.ArbitraryArgs}
	// A mistyped command is the thing to report, not the flags that came with it.
	cmd.FParseErrWhitelist.UnknownFlags = true
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return cmd.Help()
		}
		names := lists.Map(commands, (*cobra.Command).Name)
		return fmt.Errorf("unknown command %q; %s has %s", args[0], cmd.CommandPath(), strings.Join(names, ", "))
	}
	cmd.AddCommand(commands...)
	return cmd
}

// Takes checks the number of arguments. A most of -1 sets no limit.
func Takes(least, most int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("too few arguments; use: %s", cmd.UseLine())
		case most >= 0 && len(args) > most:
			return fmt.Errorf("too many arguments; use: %s", cmd.UseLine())
		}
		return nil
	}
}

// With adds sets of shared flags to a command.
func With(cmd *cobra.Command, sets ...func(*cobra.Command)) *cobra.Command {
	for _, add := range sets {
		add(cmd)
	}
	return cmd
}

// Connected runs a command with a connection to its node.
func Connected(run func(cmd *cobra.Command, c *client.Client, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		c, err := Dial(cmd)
		if err != nil {
			return err
		}
		defer c.Close()
		return offerFaucet(cmd, c, run(cmd, c, args))
	}
}

// offerFaucet adds to a refusal for want of coins that the node gives some away, if it does.
func offerFaucet(cmd *cobra.Command, c *client.Client, refusal error) error {
	if !client.Refused(refusal, "InsufficientBalance") && !errors.Is(refusal, client.ErrFeeReserve) {
		return refusal
	}
	info, err := c.ChainInfo(cmd.Context())
	if err == nil && info.Faucet != nil && !info.Faucet.Empty {
		refusal = fmt.Errorf("%w; parlor faucet takes %v ZBC from this node's faucet", refusal, info.Faucet.Amount)
	}
	return refusal
}

// OnApp runs a command whose first argument is an app's ID.
func OnApp(run func(cmd *cobra.Command, c *client.Client, id uint64) error) func(*cobra.Command, []string) error {
	return Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		id, err := ParseAppID(args[0])
		if err != nil {
			return err
		}
		return run(cmd, c, id)
	})
}

// Version is the program's, which the root command holds.
func Version(cmd *cobra.Command) string { return cmd.Root().Annotations["version"] }

// Mismatch is a verifier's finding that something does not hold, which has an exit code of its own.
type Mismatch struct{ Cause error }

func (m Mismatch) Error() string { return m.Cause.Error() }
