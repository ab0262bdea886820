package account

import (
	"errors"
	"fmt"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/spf13/cobra"

	"github.com/parlor-chain/parlor/abi"
	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/cli/kit"
	"github.com/parlor-chain/parlor/zbc"
)

func accountLinkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "link [ADDRESS]",
		Short: "Let an EVM address act for your account",
		Long: "Let an EVM address act for your account.\n\n" +
			"With an EVM sender, this makes the link. With ADDRESS, it only prints your signature and the\n" +
			"calldata, for that address to send from its own wallet.",
		Example: "  parlor account link --scope full --dev-account 0\n" +
			"  parlor account link 0x70997970C51812dc3A010C7d01b50e0d17dc79C8 --expires 5000 --key alice",
		Args: kit.Takes(0, 1),
	}
	scopeText := cmd.Flags().String("scope", "play", "play (move, keep alive, offer a draw, claim) or full (everything, money included)")
	expires := cmd.Flags().Uint64("expires", 0, "the last `block` in which the link is valid (default: never)")
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		scope, err := zbc.ParseScope(*scopeText)
		if err != nil {
			return err
		}
		sign := func(address common.Address) (client.SignedLink, error) {
			player, err := kit.NewPlayer(cmd, c)
			if err != nil {
				return client.SignedLink{}, err
			}
			return player.SignLink(cmd.Context(), address, scope, *expires)
		}
		if len(args) == 1 {
			return printLink(cmd, args[0], sign)
		}
		wallet, err := openWallet(cmd, c)
		if err != nil {
			return err
		}
		link, err := sign(wallet.Address())
		if err != nil {
			return err
		}
		done := fmt.Sprintf("Linked %v to %s", link.Address, linkText(link.Account, scope.String(), link.Expires))
		return callGateway(cmd, wallet, link.Calldata(), 0, done)
	})
	return kit.With(cmd, kit.RPCFlag, kit.SignerFlags, kit.EVMFlags, kit.JSONFlag)
}

func printLink(cmd *cobra.Command, addressText string, sign func(common.Address) (client.SignedLink, error)) error {
	if kit.NamesWallet(cmd) {
		return errors.New("give an address to print the link, or an EVM sender to make it, not both")
	}
	address, err := kit.ParseAddress(addressText)
	if err != nil {
		return err
	}
	link, err := sign(address)
	if err != nil {
		return err
	}
	signature, calldata := hexutil.Bytes(link.Signature), hexutil.Bytes(link.Calldata())
	value := map[string]any{
		"address": address, "account": link.Account, "scope": link.Scope.String(), "expires": hexutil.Uint64(link.Expires),
		"nonce": hexutil.Uint64(link.Nonce), "signature": signature, "to": abi.Gateway, "calldata": calldata,
	}
	rows := kit.Table{{"From", address}, {"To", abi.Gateway}, {"Calldata", calldata}, {"Signature", signature}}
	return kit.Emit(cmd, value, fmt.Sprintf("Nothing was sent. To act for %s, send:\n%v", linkText(link.Account, link.Scope.String(), link.Expires), rows))
}

func linkText(account zbc.Account, scope string, expires uint64) string {
	if expires == 0 {
		return fmt.Sprintf("%v (scope %s)", account, scope)
	}
	return fmt.Sprintf("%v (scope %s, up to block %d)", account, scope, expires)
}

func accountUnlinkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "unlink ADDRESS",
		Short:   "Stop an EVM address from acting for your account",
		Example: "  parlor account unlink 0xf39Fd6e51aad88F6F4ce6aB8827279cffFb92266 --dev-account 0",
		Args:    kit.Takes(1, 1),
	}
	cmd.RunE = kit.Connected(func(cmd *cobra.Command, c *client.Client, args []string) error {
		address, err := kit.ParseAddress(args[0])
		if err != nil {
			return err
		}
		native := func(p *client.Player) (*api.Receipt, error) { return p.Unlink(cmd.Context(), address) }
		return sendEitherWay(cmd, c, abi.Bindings.PackUnlink(address), 0, native, fmt.Sprint("Unlinked ", address))
	})
	return kit.With(cmd, kit.RPCFlag, kit.SignerFlags, kit.EVMFlags, kit.JSONFlag)
}
