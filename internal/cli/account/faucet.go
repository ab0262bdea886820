package account

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/cli/kit"
)

// FaucetCommand is parlor faucet.
func FaucetCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "faucet [ACCOUNT]",
		Short:   "Take test coins from a node's faucet, for an account's balance or an EVM address",
		Example: "  parlor faucet --rpc https://rpc.example.org\n  parlor faucet 0x70997970C51812dc3A010C7d01b50e0d17dc79C8",
		Args:    kit.Takes(0, 1),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		info, err := c.ChainInfo(cmd.Context())
		switch {
		case err != nil:
			return err
		case info.Faucet == nil && info.Dev:
			return errors.New("this node has no faucet, but a dev chain gives any amount: use parlor account fund")
		case info.Faucet == nil:
			return errors.New("this node has no faucet: on a test network, give one that has as --rpc")
		}
		account, err := kit.AccountOrOwn(cmd, c, args)
		if err != nil {
			return err
		}
		receipt, err := c.TakeCoins(cmd.Context(), account)
		if err != nil {
			return err
		}
		if _, isEVM := account.Address(); isEVM && len(args) == 0 {
			defer kit.Note(cmd, "An Ethereum key gets coins. To bet with them, turn some into a balance: parlor account deposit AMOUNT")
		}
		value := map[string]any{"account": account, "amount": info.Faucet.Amount, "hash": receipt.TxHash}
		return kit.Emit(cmd, value, fmt.Sprintf("The faucet paid %v ZBC to %v in block %v.\nEVM transaction %v",
			info.Faucet.Amount, account, receipt.BlockNumber, receipt.TxHash))
	})
	return kit.With(cmd, kit.RPCFlag, kit.AccountFlags, kit.JSONFlag)
}
