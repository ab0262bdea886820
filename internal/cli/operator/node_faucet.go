package operator

import (
	"crypto/ecdsa"
	"fmt"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/evmwallet"
	"github.com/parlor-chain/parlor/internal/term/prompt"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/zbc"
)

// faucetOptions is the flags with which a node of a test network gives coins away.
type faucetOptions struct{ config node.FaucetConfig }

func (o *faucetOptions) define(flags *pflag.FlagSet) {
	o.config.Amount, o.config.Daily = 20*zbc.ZBC, 2000*zbc.ZBC
	flags.String("faucet.keystore", "", "on a test network, give coins to whoever asks, from the EVM key in this go-ethereum keystore `file`")
	flags.String("faucet.password-file", "", "a `file` whose first line is that keystore's password (default: ask)")
	flags.Var((*kit.AmountValue)(&o.config.Amount), "faucet.amount", "what one payment gives")
	flags.IntVar(&o.config.PerAccount, "faucet.per-account", 1, "make at most `N` payments to one account or EVM address in 24 hours")
	flags.IntVar(&o.config.PerIP, "faucet.per-ip", 5, "make at most `N` payments for one IP address in 24 hours")
	flags.Var((*kit.AmountValue)(&o.config.Daily), "faucet.daily", "the most to give in all in 24 hours")
}

// load is nil if no faucet is asked for.
func (o *faucetOptions) load(cmd *cobra.Command) (_ *node.FaucetConfig, err error) {
	if !kit.Given(cmd, "faucet.keystore") {
		return nil, kit.RefuseFlags(cmd, "needs --faucet.keystore", "faucet.password-file", "faucet.amount", "faucet.per-account", "faucet.per-ip", "faucet.daily")
	}
	config := o.config
	if err := config.Check(); err != nil {
		return nil, err
	}
	config.Key, err = payerKey(cmd, "faucet")
	return &config, err
}

// payerKey unlocks the keystore that the flags of the sponsor or the faucet name.
func payerKey(cmd *cobra.Command, payer string) (*ecdsa.PrivateKey, error) {
	password, err := prompt.Password(cmd.Context(), kit.StringFlag(cmd, payer+".password-file"), "Password of the "+payer+"'s keystore")
	if err != nil {
		return nil, err
	}
	return evmwallet.ReadKeystore(kit.StringFlag(cmd, payer+".keystore"), password)
}

func announceFaucet(cmd *cobra.Command, config *node.FaucetConfig) {
	if config != nil {
		fmt.Fprintf(cmd.OutOrStdout(), "\nFaucet %s gives %v ZBC at a time, and at most %v ZBC a day.\n",
			crypto.PubkeyToAddress(config.Key.PublicKey), config.Amount, config.Daily)
	}
}
