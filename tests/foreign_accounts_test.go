package tests

import (
	"fmt"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/fair/bets"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

func TestABitcoinAccountIsPaidAndItsBetVerified(t *testing.T) {
	t.Parallel()
	node := harness.StartNode(t)
	shell := node.Shell(t)
	key, err := zbc.NewSecp256k1Key(zbc.TypeBitcoinP2WPKH, [32]byte{31: 1})
	require.NoError(t, err)
	const address = "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4"
	shell.OK("account", "send", address, "5", "--dev-account", "0")
	shell.OK("account", "fund", address, "1")
	require.Regexp(t, address+`\s+Balance +6 ZBC`, shell.OK("account", "show", address))
	require.Contains(t, shell.OK("account", "history", "--dev-account", "0"), address)
	require.Contains(t, shell.Fails(1, "account", "send", "3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy", "1", "--dev-account", "0"), "could never spend")

	c := node.Client(t)
	player := client.NewPlayer(c, key)
	id, err := player.PlaceTokenBet(t.Context(), bets.Dice, nil, zbc.ZBC, []byte{50})
	require.NoError(t, err)
	_, err = c.Settled(t.Context(), id)
	require.NoError(t, err)
	require.Contains(t, shell.OK("app", "show", fmt.Sprint(id)), address)
	shell.OK("verify", "app", fmt.Sprint(id))

	_, err = player.Transfer(t.Context(), devkeys.ZBC(1).Account(), zbc.ZBC)
	require.NoError(t, err)
	require.Equal(t, genesisBalance+zbc.ZBC, balanceOf(shell, "dev:1"))
	_, err = player.SignLink(t.Context(), devkeys.Address(0), zbc.ScopeFull, 0)
	require.ErrorContains(t, err, "only a ZBC account")
}

func TestAnEthereumKeystoreWithNoCoinsBetsAndSendsItsBalanceOn(t *testing.T) {
	t.Parallel()
	shell, address := harness.StartNode(t).Shell(t), devkeys.Address(30)
	file, err := keystore.EncryptKey(&keystore.Key{Address: address, PrivateKey: devkeys.EVM(30)}, "pw", keystore.LightScryptN, 1)
	require.NoError(t, err)
	signed := func(args ...string) []string {
		return append(args, "--evm-keystore", harness.File(t, string(file)), "--evm-password-file", harness.File(t, "pw"))
	}
	require.Contains(t, shell.Fails(1, signed("bet", "dice", "50")...), "insufficient balance")
	require.Contains(t, shell.Fails(1, signed("bet", "dice", "50", "--dev-account", "0")...), "give one signer")

	shell.OK("account", "send", address.Hex(), "5", "--ledger", "--dev-account", "0")
	require.Equal(t, []zbc.Account{zbc.EVMAccount(address)}, harness.JSON[api.App](shell, signed("bet", "dice", "50")...).Seats)
	shell.OK("verify", "app", "1")
	shell.OK(signed("account", "send", "dev:1", "1")...)
	require.Equal(t, genesisBalance+zbc.ZBC, balanceOf(shell, "dev:1"))
	shell.OK(signed("account", "send", address.Hex(), "2")...)
	require.Regexp(t, "Coins +2 ZBC", shell.OK("account", "show", address.Hex()))
}
