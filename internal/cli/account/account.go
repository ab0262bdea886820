// Package account is the commands for keys, balances and links.
package account

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/evmwallet"
	"github.com/parlor-chain/parlor/zbc"
)

// Command is parlor account.
func Command() *cobra.Command {
	return kit.Group("account", "Balances, transfers and links", "  parlor account show --dev-account 0\n  parlor account send dev:1 1.5 --dev-account 0",
		accountShowCommand(),
		accountHistoryCommand(),
		accountSendCommand(),
		accountWithdrawCommand(),
		accountDeliverCommand(),
		accountDepositCommand(),
		accountLinkCommand(),
		accountUnlinkCommand(),
		accountFundCommand(),
	)
}

// parsePayment reads the arguments [ACCOUNT] AMOUNT.
func parsePayment(cmd *cobra.Command, c *client.Client, args []string) (zbc.Account, zbc.Amount, error) {
	last := len(args) - 1
	amount, err := zbc.ParseAmount(args[last])
	if err != nil {
		return zbc.Account{}, 0, err
	}
	account, err := kit.AccountOrOwn(cmd, c, args[:last])
	return account, amount, err
}

func printReceipt(cmd *cobra.Command, receipt *api.Receipt, done string) error {
	return kit.Emit(cmd, receipt, fmt.Sprintf("%s in block %d, for a fee of %v ZBC.\nTransaction %v", done, receipt.BlockNumber, receipt.Fee, receipt.Hash))
}

func accountShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "show [ACCOUNT]",
		Short:   "Show the balances, and an EVM address's coins and link",
		Example: "  parlor account show --dev-account 0\n  parlor account show 0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266",
		Args:    kit.Takes(0, 1),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) (err error) {
		var value struct {
			Name zbc.Account `json:"account"`
			api.Account
			Tokens []*api.TokenBalance `json:"tokens,omitempty"`
			*evmwallet.Standing
		}
		if value.Name, err = kit.AccountOrOwn(cmd, c, args); err != nil {
			return err
		}
		if value.Account, err = c.Account(cmd.Context(), value.Name); err != nil {
			return err
		}
		rows := kit.Table{{"Account", value.Name}, {"Balance", value.Balance.String() + " ZBC"}}
		// A node of rules version 1 has no tokens, nor the method to ask for them.
		if value.Tokens, err = c.TokenBalances(cmd.Context(), value.Name); err != nil && !client.LacksMethod(err) {
			return err
		}
		rows = append(rows, tokenRows(value.Tokens)...)
		if address, isEVM := value.Name.Address(); isEVM {
			if value.Standing, err = evmwallet.Inspect(cmd.Context(), c.Eth(), address); err != nil {
				return err
			}
			rows = append(rows, []any{"Coins", evmwallet.Coins(value.Coins.ToInt()) + " ZBC"})
			if link := value.Link; link != nil {
				rows = append(rows, []any{"Acts for", linkText(link.Account, link.Scope, uint64(link.Expires))})
			}
		}
		return kit.Emit(cmd, value, rows.String())
	})
	return kit.With(cmd, kit.RPCFlag, kit.AccountFlags, kit.JSONFlag)
}

func accountSendCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "send ACCOUNT AMOUNT",
		Short:   "Send ZBC or a token to an account's balance, or coins to an EVM address",
		Example: "  parlor account send dev:1 1.5 --dev-account 0",
		Args:    kit.Takes(2, 2),
	}
	ledger := cmd.Flags().Bool("ledger", false, "pay an EVM address's ledger balance, which it can bet or send on, and not its coins")
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		if kit.Given(cmd, "token") {
			return sendTokens(cmd, c, args, *ledger)
		}
		to, amount, err := parsePayment(cmd, c, args)
		if err != nil {
			return err
		}
		player, err := kit.NewSoloPlayer(cmd, c)
		if err != nil {
			return err
		}
		pay := player.Transfer
		if *ledger {
			pay = player.Credit
		}
		receipt, err := pay(cmd.Context(), to, amount)
		if client.Refused(err, "RecipientHasCode") {
			return fmt.Errorf("%w; if that contract can withdraw from the ledger, pay it there with --ledger", err)
		}
		if err != nil {
			return err
		}
		return printReceipt(cmd, receipt, fmt.Sprintf("Sent %v ZBC to %v", amount, to))
	})
	return kit.With(cmd, kit.TokenFlag, kit.RPCFlag, kit.SignerFlags, kit.EVMFlags, kit.ForceFlag, kit.JSONFlag)
}

func accountFundCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "fund [ACCOUNT] AMOUNT",
		Short:   "On a dev chain, credit a ZBC account's balance or an EVM address's coins",
		Example: "  parlor account fund alice 100",
		Args:    kit.Takes(1, 2),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		account, amount, err := parsePayment(cmd, c, args)
		if err != nil {
			return err
		}
		if err := c.Fund(cmd.Context(), account, amount); err != nil {
			return err
		}
		// The credit comes with the next block, and the next command should find it there.
		if err := c.Mine(cmd.Context(), 1); err != nil {
			return err
		}
		return kit.Emit(cmd, map[string]any{"account": account, "amount": amount}, fmt.Sprintf("Gave %v ZBC to %v.", amount, account))
	})
	return kit.With(cmd, kit.RPCFlag, kit.AccountFlags, kit.JSONFlag)
}
