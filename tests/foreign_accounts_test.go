package tests

import (
	"fmt"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/tests/internal/harness"
	"github.com/parlor-chain/parlor/zbc"
)

func TestABitcoinKeyIsPaidBetsAndSendsItsBalanceOn(t *testing.T) {
	t.Parallel()
	const address, wif = "bc1qw508d6qejxtdg4y5r3zarvary0c5xw7kv8f3t4", "KwDiBf89QgGbjEhKnhXJuH7LrciVrZi3qYjgd9M7rFU73sVHnoWn"
	shell, offline, password := harness.StartNode(t).Shell(t), harness.NewShell(t), harness.File(t, "pw")
	offline.Home = shell.Home
	signed := func(args ...string) []string { return append(args, "--password-file", password) }
	importing := func(flags ...string) []string {
		return signed(append([]string{"key", "import", "mine", "--file", harness.File(t, wif)}, flags...)...)
	}
	for cause, flags := range map[string][]string{
		"give its address":                   nil,
		"that is the key of 1BgGZ9tcN4rm9KB": {"--address", "1BoatSLRHtKNngkdXEeobR76b53LETtpyT"},
		"names a script":                     {"--address", "3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy"},
		"takes the address":                  {"--address", wif},
		"is for a mnemonic":                  {"--address", address, "--index", "1"},
	} {
		refusal := offline.Fails(1, importing(flags...)...)
		require.Contains(t, refusal, cause)
		require.NotContains(t, refusal, wif)
	}
	require.Contains(t, offline.OK(importing("--address", strings.ToUpper(address))...), address)

	shell.OK("account", "send", address, "5", "--dev-account", "0")
	shell.OK("account", "fund", "mine", "1")
	require.Regexp(t, address+`\s+Balance +6 ZBC`, shell.OK("account", "show"))
	require.Regexp(t, address+`\s+Balance +6 ZBC`, shell.OK("account", "show", address))
	require.Contains(t, shell.OK("account", "history", "--dev-account", "0"), address)
	require.Contains(t, shell.Fails(1, "account", "send", "3J98t1WpEZ73CNmQviecrnyiWrnqRhWNLy", "1", "--dev-account", "0"), "could never spend")

	bet := harness.JSON[api.App](shell, signed("bet", "dice", "50")...)
	require.Equal(t, address, bet.Seats[0].String())
	id := fmt.Sprint(uint64(bet.ID))
	require.Contains(t, shell.OK("app", "show", id), address)
	shell.OK("verify", "app", id)
	shell.OK(signed("account", "send", "dev:1", "1")...)
	require.Equal(t, genesisBalance+zbc.ZBC, balanceOf(shell, "dev:1"))

	require.Contains(t, shell.Fails(1, signed("app", "create", "chess")...), "require a ZBC account")
	require.Contains(t, shell.Fails(1, signed("account", "link", devkeys.Address(0).Hex())...), "only a ZBC account")
	require.Contains(t, shell.Fails(1, signed("dealer")...), "needs the key of a ZBC account")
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

func TestAStoredEthereumKeyBetsWhatTheFaucetGaveIt(t *testing.T) {
	t.Parallel()
	const address = "0x7E5F4552091A69125d5DfCb7b8C2659029395Bdf"
	shell, offline, password := harness.StartNode(t, harness.PayerFlags(t, "faucet", 8)...).Shell(t), harness.NewShell(t), harness.File(t, "pw")
	offline.Home = shell.Home
	signed := func(args ...string) []string { return append(args, "--password-file", password) }
	offline.OK(signed("key", "import", "mine", "--address", address, "--file", harness.File(t, fmt.Sprintf("%064d", 1)))...)
	shell.OK("faucet")

	// Its coins are never spent for another account.
	require.Contains(t, shell.Fails(1, "account", "deposit", devkeys.Address(0).Hex(), "5"), "needs an EVM sender")
	require.Contains(t, shell.Fails(1, signed("account", "deposit", "5", "--evm-dev-account", "0")...), "deposits its own coins")
	shell.OK(signed("account", "deposit", "5")...)
	require.Regexp(t, `Balance +5 ZBC\s+Coins +14\.99`, shell.OK("account", "show"))
	require.Equal(t, address, harness.JSON[api.App](shell, signed("bet", "dice", "50")...).Seats[0].String())
}
