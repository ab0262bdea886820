package cli

import (
	"cmp"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor-chain/parlor/internal/cli/kit"
)

// refuseIgnored runs before every command, and names a flag that would have no effect.
func refuseIgnored(cmd *cobra.Command, args []string) error {
	if cmd.DisableFlagParsing || cmd.HasSubCommands() && len(args) > 0 {
		return nil // completion reads its own flags, and a group reports the unknown command
	}
	return cmp.Or(refuseDropped(cmd), refuseOverruled(cmd, args), kit.CheckStakes(cmd))
}

var (
	// partyFlags say whose money moves, or to whom.
	partyFlags = []string{"key", "evm-keystore", "opponent", "house", "dealer", "index", "passphrase-file", "address", "token"}
	// filledFlags would pass for left out if empty, as from an unset shell variable.
	filledFlags = []string{"plan", "proposal", "passphrase-file", "fleet"}
	// pflag would read 010 as 8.
	octalPattern = regexp.MustCompile(`^[+-]?0[\d_]`)
)

// refuseDropped reads the command line again, for what the first reading drops:
// a group's unknown flags, all but the last of a repeated flag, and how a value was typed.
func refuseDropped(cmd *cobra.Command) error {
	flags, seen := pflag.NewFlagSet(cmd.Name(), pflag.ContinueOnError), map[string]string{}
	flags.AddFlagSet(cmd.Flags())
	err := flags.ParseAll(os.Args[1:], func(flag *pflag.Flag, value string) error {
		_, isAmount := flag.Value.(*kit.AmountValue)
		_, isStake := flag.Value.(*kit.StakeValue)
		switch first, again := seen[flag.Name]; {
		case again && first != value && (isAmount || isStake || slices.Contains(partyFlags, flag.Name)):
			return fmt.Errorf("--%s is given twice, as %q and %q", flag.Name, first, value)
		case strings.TrimSpace(value) == "" && slices.Contains(filledFlags, flag.Name):
			return fmt.Errorf("--%s is empty", flag.Name)
		case strings.Contains(flag.Value.Type(), "int") && octalPattern.MatchString(value):
			return fmt.Errorf("--%s %s could be octal: leave out the leading zero", flag.Name, value)
		}
		seen[flag.Name] = value
		return nil
	})
	if err != nil {
		return cmd.FlagErrorFunc()(cmd, err)
	}
	return nil
}

// refuseOverruled refuses the flags that another flag, or an argument, takes the place of.
func refuseOverruled(cmd *cobra.Command, args []string) error {
	is := func(paths ...string) bool {
		return slices.Contains(paths, strings.TrimPrefix(cmd.CommandPath(), "parlor "))
	}
	for _, rule := range []struct {
		applies    bool
		flags, why string
	}{
		{kit.Given(cmd, "dev-account"), "password-file", "is for a stored key, and --dev-account needs none"},
		{!kit.Given(cmd, "evm-keystore"), "evm-password-file", "needs --evm-keystore"},
		{is("account withdraw", "account unlink", "account send", "bet dice", "bet coinflip", "bet roulette") && kit.NamesWallet(cmd), "key dev-account password-file", "cannot go with an EVM sender: give one signer"},
		{is("key import") && kit.Given(cmd, "address"), "index passphrase-file", "is for a mnemonic, and --address for a private key"},
		{is("account show", "faucet") && len(args) == 1, "key dev-account", "cannot go with ACCOUNT: name one account"},
		{is("account fund") && len(args) == 2, "key dev-account", "cannot go with ACCOUNT: name one account"},
		{is("account deposit") && len(args) == 2, "key", "cannot go with ACCOUNT: the EVM sender pays"},
		{is("account deposit") && len(args) == 2 && kit.NamesWallet(cmd), "dev-account", "cannot go with ACCOUNT: the EVM sender pays"},
		{is("account deposit") && (len(args) == 2 || kit.NamesWallet(cmd)), "password-file", "is for a stored Ethereum key that deposits its own coins"},
		{is("app export") && kit.WantsJSON(cmd) && !strings.EqualFold(kit.StringFlag(cmd, "format"), "json"), "format", "cannot go with --json"},
		{is("play") && !kit.Given(cmd, "rpc"), "max-fee", "needs --rpc, the node to play on"},
	} {
		if err := kit.RefuseFlags(cmd, rule.why, strings.Fields(rule.flags)...); rule.applies && err != nil {
			return err
		}
	}
	return nil
}
