package account

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/internal/keys/evmwallet"
	"github.com/parlor-chain/parlor/zbc"
)

// TokensCommand is parlor tokens.
func TokensCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "tokens", Short: "List the ERC-20 tokens that can be staked", Example: "  parlor tokens", Args: kit.Takes(0, 0)}
	after := cmd.Flags().Uint64("after", 0, "only tokens with a higher `number`")
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, _ []string) error {
		page, err := c.ListTokens(cmd.Context(), api.TokenQuery{After: hexutil.Uint64(*after)})
		if err != nil {
			return err
		}
		if len(page.Tokens) == 0 {
			return kit.Emit(cmd, page, "No tokens were found. parlor account deposit --token brings one in.")
		}
		rows := kit.Table{{"TOKEN", "ADDRESS", "DECIMALS", "HELD", "APP POOL"}}
		for _, info := range page.Tokens {
			token := &info.Token
			rows = append(rows, []any{token.Label(), token.Address, token.Decimals, token.Decimal(info.Held.ToInt()), token.Decimal(info.AppPool.ToInt())})
		}
		text := rows.String()
		if page.Next != nil {
			text += fmt.Sprintf("\nFor more, add --after %d", *page.Next)
		}
		return kit.Emit(cmd, page, text)
	})
	return kit.With(cmd, kit.RPCFlag, kit.JSONFlag)
}

func tokenRows(balances []*api.TokenBalance) (rows kit.Table) {
	for _, held := range balances {
		text := spell(&held.Token, held.Balance.ToInt())
		if bonded := held.Bonded.ToInt(); bonded.Sign() > 0 {
			text += fmt.Sprintf(", and %s in bonds", held.Token.Decimal(bonded))
		}
		rows = append(rows, []any{"Token", text})
	}
	return rows
}

func spell(token *zbc.Token, raw *big.Int) string { return token.Decimal(raw) + " " + token.String() }

// tokenPayment reads --token, and an amount of it.
func tokenPayment(cmd *cobra.Command, c *client.Client, text string) (*zbc.Token, *big.Int, error) {
	token, err := kit.ReadToken(cmd, c)
	if err != nil {
		return nil, nil, err
	}
	amount, err := token.ParseRaw(text)
	return token, amount, err
}

func sendTokens(cmd *cobra.Command, c *client.Client, args []string, toLedger bool) error {
	token, amount, err := tokenPayment(cmd, c, args[1])
	if err != nil {
		return err
	}
	to, err := kit.ParseAccount(cmd, c, args[0])
	if err != nil {
		return err
	}
	if _, isEVM := to.Address(); isEVM && !toLedger {
		return errors.New("parlor account withdraw sends tokens to an EVM address; to pay its ledger balance instead, give --ledger")
	}
	player, err := kit.NewSoloPlayer(cmd, c)
	if err != nil {
		return err
	}
	receipt, err := player.TransferToken(cmd.Context(), token.Address, to, amount)
	if err != nil {
		return err
	}
	return printReceipt(cmd, receipt, fmt.Sprintf("Sent %s to %v", spell(token, amount), to))
}

// depositable is ReadToken, but takes the address of a token that has yet to be deposited.
func depositable(cmd *cobra.Command, c *client.Client) (*zbc.Token, error) {
	token, err := kit.ReadToken(cmd, c)
	if answer, ok := errors.AsType[*api.Error](err); !ok || answer.Code != api.CodeNotFound {
		return token, err
	}
	address, err := kit.ParseAddress(kit.StringFlag(cmd, "token"))
	if err != nil {
		return nil, err
	}
	decimals, err := evmwallet.Decimals(cmd.Context(), c.Eth(), address)
	return &zbc.Token{Address: address, Decimals: decimals}, err
}

func depositTokens(cmd *cobra.Command, c *client.Client, args []string) error {
	last := len(args) - 1
	token, err := depositable(cmd, c)
	if err != nil {
		return err
	}
	amount, err := token.ParseRaw(args[last])
	if err != nil {
		return err
	}
	account, err := kit.AccountOrOwn(cmd, c, args[:last])
	if err != nil {
		return err
	}
	wallet, err := openDepositor(cmd, c, args, account)
	if err != nil {
		return err
	}
	receipt, err := wallet.DepositTokens(cmd.Context(), token, amount, account)
	if err != nil {
		return err
	}
	if info, err := c.Token(cmd.Context(), token.Address); err == nil { // The deposit stands either way.
		token = &info.Token
	}
	// A token that charges a fee delivers less than was sent.
	credited := cmp.Or(lastEvent[abi.AppsTokenDeposited](receipt).Amount, amount)
	return printEVMReceipt(cmd, receipt, fmt.Sprintf("Deposited %s for %v", spell(token, credited), account))
}

func lastEvent[E any](receipt *types.Receipt) (found E) {
	for _, log := range receipt.Logs {
		decoded, _ := abi.DecodeEvent(log) // The token's own logs are not wanted.
		if event, ok := decoded.(*E); ok {
			found = *event
		}
	}
	return found
}

func withdrawTokens(cmd *cobra.Command, c *client.Client, to common.Address, text string) error {
	token, amount, err := tokenPayment(cmd, c, text)
	if err != nil {
		return err
	}
	if kit.NamesWallet(cmd) {
		return callVault(cmd, c, token, abi.VaultBindings.PackWithdraw(token.Address, to, amount))
	}
	player, err := kit.NewPlayer(cmd, c)
	if err != nil {
		return err
	}
	receipt, err := player.ApproveWithdrawal(cmd.Context(), token.Address, to, amount)
	if err != nil {
		return err
	}
	if amount.Sign() > 0 {
		defer kit.Note(cmd, "Nothing has moved yet. Anyone with coins for gas can finish it: parlor account deliver %v %v --token %v --evm-keystore FILE",
			player.Account(), to, token.Address)
	}
	return printReceipt(cmd, receipt, fmt.Sprintf("Approved a withdrawal of %s to %v", spell(token, amount), to))
}

// callVault sends a withdrawal from the EVM sender, and prints what it took.
func callVault(cmd *cobra.Command, c *client.Client, token *zbc.Token, calldata []byte) error {
	wallet, err := openWallet(cmd, c)
	if err != nil {
		return err
	}
	receipt, err := wallet.CallAt(cmd.Context(), abi.Vault, calldata, 0)
	if err != nil {
		return err
	}
	taken := lastEvent[abi.AppsTokenWithdrawn](receipt)
	if taken.Amount == nil {
		return fmt.Errorf("transaction %v withdrew nothing", receipt.TxHash)
	}
	return printEVMReceipt(cmd, receipt, fmt.Sprintf("Withdrew %s to %v", spell(token, taken.Amount), taken.To))
}

func accountDeliverCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "deliver ACCOUNT ADDRESS",
		Short:   "Finish a withdrawal of tokens that a ZBC account has approved, paying only its gas",
		Example: "  parlor account deliver dev:1 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 --token 1 --evm-dev-account 0",
		Args:    kit.Takes(2, 2),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		token, err := kit.ReadToken(cmd, c)
		if token == nil {
			return cmp.Or(err, errors.New("name the token with --token"))
		}
		from, err := kit.ParseAccount(cmd, c, args[0])
		if err != nil {
			return err
		}
		to, err := kit.ParseAddress(args[1])
		if err != nil {
			return err
		}
		return callVault(cmd, c, token, abi.VaultBindings.PackWithdrawFor(token.Address, from.Bytes(), to))
	})
	return kit.With(cmd, kit.TokenFlag, kit.RPCFlag, kit.HomeFlag, kit.MaxFeeFlag, kit.EVMFlags, kit.JSONFlag)
}
