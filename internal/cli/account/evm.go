package account

import (
	"crypto/ecdsa"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/evmwallet"
	"github.com/parlor-chain/parlor/zbc"
)

func openWallet(cmd *cobra.Command, c *client.Client) (evmwallet.Wallet, error) {
	return walletOf(cmd, c, kit.EVMKey)
}

// openDepositor lets a stored Ethereum key pay for its own deposit, since a faucet or a payer gives it only coins.
func openDepositor(cmd *cobra.Command, c *client.Client, args []string, account zbc.Account) (evmwallet.Wallet, error) {
	if _, isEVM := account.Address(); !isEVM || len(args) == 2 || kit.NamesWallet(cmd) {
		return openWallet(cmd, c)
	}
	return walletOf(cmd, c, func(cmd *cobra.Command, c *client.Client) (*ecdsa.PrivateKey, error) {
		key, err := kit.UnlockKey(cmd, c)
		if err != nil {
			return nil, err
		}
		return crypto.ToECDSA(new(key.Seed())[:])
	})
}

func walletOf(
	cmd *cobra.Command, c *client.Client, unlock func(*cobra.Command, *client.Client) (*ecdsa.PrivateKey, error),
) (wallet evmwallet.Wallet, err error) {
	wallet.Eth = c.Eth()
	if wallet.MaxFee, err = zbc.ParseAmount(kit.StringFlag(cmd, "max-fee")); err != nil {
		return wallet, err
	}
	wallet.Key, err = unlock(cmd, c)
	return wallet, err
}

// callGateway sends an EVM transaction, and prints what it did.
func callGateway(cmd *cobra.Command, wallet evmwallet.Wallet, calldata []byte, coins zbc.Amount, done string) error {
	receipt, err := wallet.Call(cmd.Context(), calldata, coins)
	if err != nil {
		return err
	}
	return printEVMReceipt(cmd, receipt, done)
}

func printEVMReceipt(cmd *cobra.Command, receipt *types.Receipt, done string) error {
	return kit.Emit(cmd, receipt, fmt.Sprintf("%s in block %v.\nEVM transaction %v", done, receipt.BlockNumber, receipt.TxHash))
}

// sendEitherWay sends calldata from the EVM sender if one is named, and otherwise acts with the ZBC key.
func sendEitherWay(
	cmd *cobra.Command, c *client.Client, calldata []byte, spent zbc.Amount, native func(*client.Player) (*api.Receipt, error), done string,
) error {
	if kit.NamesWallet(cmd) {
		wallet, err := openWallet(cmd, c)
		if err == nil && spent > 0 && !kit.Forced(cmd) {
			err = checkLinkedReserve(cmd, c, wallet.Address(), spent)
		}
		if err != nil {
			return err
		}
		return callGateway(cmd, wallet, calldata, 0, done)
	}
	player, err := kit.NewPlayer(cmd, c)
	if err != nil {
		return err
	}
	receipt, err := native(player)
	if err != nil {
		return err
	}
	return printReceipt(cmd, receipt, done)
}

// checkLinkedReserve keeps back the fees of the account that an address spends for.
func checkLinkedReserve(cmd *cobra.Command, c *client.Client, address common.Address, amount zbc.Amount) error {
	standing, err := evmwallet.Inspect(cmd.Context(), c.Eth(), address)
	if err != nil || standing.Link == nil || standing.Link.Scope != zbc.ScopeFull.String() {
		return err
	}
	return c.CheckReserve(cmd.Context(), standing.Link.Account, amount)
}

func accountDepositCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deposit [ACCOUNT] AMOUNT",
		Short:   "Pay an EVM address's coins or tokens into an account's balance",
		Example: "  parlor account deposit 25 --dev-account 0\n  parlor account deposit alice 25 --evm-keystore wallet.json",
		Args:    kit.Takes(1, 2),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		if kit.Given(cmd, "token") {
			return depositTokens(cmd, c, args)
		}
		account, amount, err := parsePayment(cmd, c, args)
		if err != nil {
			return err
		}
		wallet, err := openDepositor(cmd, c, args, account)
		if err != nil {
			return err
		}
		done := fmt.Sprintf("Deposited %v ZBC for %v", amount, account)
		return callGateway(cmd, wallet, abi.Bindings.PackDeposit(account.Bytes()), amount, done)
	})
	return kit.With(cmd, kit.TokenFlag, kit.RPCFlag, kit.SignerFlags, kit.EVMFlags, kit.JSONFlag)
}

func accountWithdrawCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "withdraw ADDRESS AMOUNT",
		Short:   "Pay coins or tokens out of your balance to an EVM address",
		Example: "  parlor account withdraw 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 2.5 --dev-account 0",
		Args:    kit.Takes(2, 2),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		to, err := kit.ParseAddress(args[0])
		if err != nil {
			return err
		}
		if kit.Given(cmd, "token") {
			return withdrawTokens(cmd, c, to, args[1])
		}
		amount, err := zbc.ParseAmount(args[1])
		if err != nil {
			return err
		}
		native := func(p *client.Player) (*api.Receipt, error) { return p.Withdraw(cmd.Context(), to, amount) }
		return sendEitherWay(cmd, c, abi.Bindings.PackWithdraw(to, amount.Wei()), amount, native, fmt.Sprintf("Withdrew %v ZBC to %v", amount, to))
	})
	return kit.With(cmd, kit.TokenFlag, kit.RPCFlag, kit.SignerFlags, kit.EVMFlags, kit.ForceFlag, kit.JSONFlag)
}
