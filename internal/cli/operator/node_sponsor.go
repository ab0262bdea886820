package operator

import (
	"errors"
	"fmt"
	"strings"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor-chain/parlor/engines"
	"github.com/parlor-chain/parlor/fair"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/zbc"
)

// devSponsor is the funded test address that sponsors on a dev chain, unless another is given.
const devSponsor = devkeys.Funded - 1

// sponsorOptions is the flags with which a node pays its players' fees.
type sponsorOptions struct {
	dev    bool
	games  []string
	config node.SponsorConfig
}

func (o *sponsorOptions) define(flags *pflag.FlagSet) {
	flags.BoolVar(&o.dev, "sponsor", false, fmt.Sprintf("on a dev chain, pay the fees of games with no stake from test EVM address %d", devSponsor))
	flags.String("sponsor.keystore", "", "pay the fees of games with no stake from the EVM key in this go-ethereum keystore `file`")
	flags.String("sponsor.password-file", "", "a `file` whose first line is that keystore's password (default: ask)")
	flags.IntVar(&o.config.Players, "sponsor.players", 100, "pay for `N` accounts at a time")
	o.config.Allowance = zbc.ZBC / 10
	flags.Var((*kit.AmountValue)(&o.config.Allowance), "sponsor.allowance", "the most to pay for one account in a day")
	flags.StringSliceVar(&o.games, "sponsor.games", nil, "pay only for these `games`, each a name or the address of its rules (default: any)")
	flags.StringVar(&o.config.Accounts, "sponsor.accounts", "", "pay only for the accounts in this `file`, which may change (default: any)")
}

// load is nil if no sponsor is asked for.
func (o *sponsorOptions) load(cmd *cobra.Command) (_ *node.SponsorConfig, err error) {
	config, hasKeystore := o.config, kit.Given(cmd, "sponsor.keystore")
	if !o.dev && !hasKeystore {
		return nil, kit.RefuseFlags(cmd, "needs --sponsor.keystore, or on a dev chain --sponsor",
			"sponsor.password-file", "sponsor.players", "sponsor.allowance", "sponsor.games", "sponsor.accounts")
	}
	// Left empty, as by an unset shell variable, these would lift a limit.
	if kit.Given(cmd, "sponsor.games") && len(o.games) == 0 || kit.Given(cmd, "sponsor.accounts") && strings.TrimSpace(config.Accounts) == "" {
		return nil, errors.New("--sponsor.games and --sponsor.accounts cannot be empty: leave one out to pay for any")
	}
	for _, name := range o.games {
		if strings.HasPrefix(strings.ToLower(strings.TrimSpace(name)), "0x") {
			rules, err := kit.ParseAddress(name)
			if err != nil {
				return nil, err
			}
			config.Rules = append(config.Rules, rules)
			continue
		}
		info, err := engines.Lookup(name)
		if err != nil {
			return nil, err
		}
		config.Games = append(config.Games, info.Number)
	}
	if !hasKeystore {
		config.Key = devkeys.EVM(devSponsor)
		return &config, kit.RefuseFlags(cmd, "needs --sponsor.keystore", "sponsor.password-file")
	}
	config.Key, err = payerKey(cmd, "sponsor")
	return &config, err
}

func announceSponsor(cmd *cobra.Command, config *node.SponsorConfig) {
	if config != nil {
		fmt.Fprintf(cmd.OutOrStdout(), "\nSponsor %s pays for %d players, and at most %v ZBC a day.\n",
			crypto.PubkeyToAddress(config.Key.PublicKey), config.Players, fair.Scale(config.Allowance, uint64(config.Players), 1))
	}
}
