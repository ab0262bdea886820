package kit

import (
	"crypto/ecdsa"
	"errors"

	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/internal/keys/evmwallet"
	"github.com/parlor-chain/parlor/internal/term/prompt"
	"github.com/parlor-chain/parlor/zbc"
)

// EVMFlags are the flags that EVMKey reads.
func EVMFlags(cmd *cobra.Command) {
	cmd.Flags().String("evm-keystore", "", "send from the EVM key in this go-ethereum keystore `file`")
	cmd.Flags().String("evm-password-file", "", "a `file` whose first line is the keystore's password (default: ask, or read standard input)")
	cmd.Flags().String("evm-dev-account", "", "send from public test EVM address `N`")
}

// NamesWallet reports whether the flags name an EVM sender.
func NamesWallet(cmd *cobra.Command) bool {
	return Given(cmd, "evm-keystore") || Given(cmd, "evm-dev-account")
}

// EVMKey is the EVM sender's key.
func EVMKey(cmd *cobra.Command, c *client.Client) (*ecdsa.PrivateKey, error) {
	if Given(cmd, "evm-keystore") && Given(cmd, "evm-dev-account") {
		return nil, errors.New("give --evm-keystore or --evm-dev-account, not both")
	}
	if Given(cmd, "evm-keystore") {
		password, err := prompt.Password(cmd.Context(), StringFlag(cmd, "evm-password-file"), "Password of the keystore")
		if err != nil {
			return nil, err
		}
		return evmwallet.ReadKeystore(StringFlag(cmd, "evm-keystore"), password)
	}
	for _, flag := range []string{"evm-dev-account", "dev-account"} {
		if Given(cmd, flag) {
			index, err := DevIndex(cmd, c, StringFlag(cmd, flag))
			return devkeys.EVM(index), err
		}
	}
	return nil, errors.New("this needs an EVM sender: give --evm-keystore FILE, or on a dev chain --evm-dev-account N")
}

// NewSoloPlayer is NewPlayer for what needs no seat. If EVMFlags name a sender,
// it signs natively with that key, and so spends the address's own ledger balance.
func NewSoloPlayer(cmd *cobra.Command, c *client.Client) (*client.Player, error) {
	if !NamesWallet(cmd) {
		return NewPlayer(cmd, c)
	}
	private, err := EVMKey(cmd, c)
	if err != nil {
		return nil, err
	}
	key, err := zbc.NewSecp256k1Key(zbc.TypeEthereum, [32]byte(crypto.FromECDSA(private)))
	if err != nil {
		return nil, err
	}
	p := client.NewPlayer(c, key)
	return p, limit(cmd, p)
}
