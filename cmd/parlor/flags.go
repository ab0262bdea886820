package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/zbc"
)

const defaultRPC = "http://127.0.0.1:8545"

// with adds sets of shared flags to a command.
func with(cmd *cobra.Command, sets ...func(*cobra.Command)) *cobra.Command {
	for _, add := range sets {
		add(cmd)
	}
	return cmd
}

// stringFlag is a flag's value as text, or "" if the command has no such flag.
func stringFlag(cmd *cobra.Command, name string) string {
	if flag := cmd.Flag(name); flag != nil {
		return flag.Value.String()
	}
	return ""
}

func given(cmd *cobra.Command, name string) bool { return cmd.Flags().Changed(name) }

func rpcFlag(cmd *cobra.Command) { cmd.Flags().String("rpc", defaultRPC, "the node's `URL`") }

// optionalRPCFlag is rpcFlag for a command that can start a chain of its own.
func optionalRPCFlag(cmd *cobra.Command) {
	cmd.Flags().String("rpc", "", "the node's `URL` (default: a temporary chain)")
}

// dial connects to the node that --rpc names.
func dial(cmd *cobra.Command) (*client.Client, error) {
	return client.Dial(cmd.Context(), stringFlag(cmd, "rpc"))
}

// connected runs a command with a connection to its node.
func connected(run func(cmd *cobra.Command, c *client.Client, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		c, err := dial(cmd)
		if err != nil {
			return err
		}
		defer c.Close()
		return run(cmd, c, args)
	}
}

func homeFlag(cmd *cobra.Command) {
	cmd.Flags().String("home", "", "the `folder` of keys and game secrets (default $PARLOR_HOME, or ~/.parlor)")
}

// home is the folder of keys and game secrets. It may not exist yet.
func home(cmd *cobra.Command) (string, error) {
	for _, dir := range []string{stringFlag(cmd, "home"), os.Getenv("PARLOR_HOME")} {
		if dir != "" {
			return dir, nil
		}
	}
	dir, err := os.UserHomeDir()
	if err != nil {
		return "", errors.New("there is no home folder: give --home or set PARLOR_HOME")
	}
	return filepath.Join(dir, ".parlor"), nil
}

// amountValue is a flag in ZBC: cmd.Flags().Var((*amountValue)(&stake), …).
type amountValue zbc.Amount

func (a *amountValue) String() string { return zbc.Amount(*a).String() }

func (a *amountValue) Type() string { return "ZBC" }

func (a *amountValue) Set(text string) error {
	amount, err := zbc.ParseAmount(text)
	*a = amountValue(amount)
	return err
}

// parseAppID reads an ID as listings show it, or in hex as JSON does.
func parseAppID(text string) (uint64, error) {
	digits, base := strings.TrimPrefix(strings.ToLower(strings.TrimSpace(text)), "#"), 10
	if rest, isHex := strings.CutPrefix(digits, "0x"); isHex {
		digits, base = rest, 16
	}
	id, err := strconv.ParseUint(digits, base, 64)
	if err != nil || id == 0 {
		return 0, fmt.Errorf("%q is not an app's ID, which is a number from 1 up", text)
	}
	return id, nil
}
