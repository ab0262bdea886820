package tests

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// Dev accounts past the tenth hold nothing.
func TestANewcomerIsSentToTheFaucetAndStakesItsCoins(t *testing.T) {
	node := harness.StartNode(t, append(harness.PayerFlags(t, "faucet", 8), "--instant", "--faucet.per-ip", "2")...)
	node.Await("gives 20 ZBC at a time, and at most 2000 ZBC a day")
	shell, address := node.Shell(t), devkeys.Address(30).Hex()
	stake := strings.Fields("app create chess --stake 10 --dev-account 20")
	require.Contains(t, shell.Fails(1, stake...), "parlor faucet takes 20 ZBC")
	require.Contains(t, shell.OK("faucet", "--dev-account", "20"), "The faucet paid 20 ZBC to "+devkeys.ZBC(20).Account().String())
	shell.OK(stake...)
	shell.OK("faucet", strings.ToLower(address))
	require.Regexp(t, `Coins +20 ZBC`, shell.OK("account", "show", address))

	node.Restart()
	require.Regexp(t, "once a day.* come back in 2[34] h", shell.Fails(1, "faucet", address))
	require.Contains(t, shell.Fails(1, "faucet", "dev:21"), "for one IP address")
}

func TestTheFaucetIsOffUntilItsFlagsAreRight(t *testing.T) {
	node := harness.StartNode(t)
	require.Contains(t, node.Shell(t).Fails(1, "faucet", "dev:20"), "has no faucet")
	require.NotContains(t, node.Shell(t).Fails(1, "app", "create", "chess", "--dev-account", "20"), "faucet")
	_, err := node.Client(t).TakeCoins(t.Context(), devkeys.ZBC(20).Account())
	require.ErrorContains(t, err, "has no faucet")

	shell, start, key := harness.NewShell(t), strings.Fields("node --dev --http.port 0"), harness.PayerFlags(t, "faucet", 9)
	require.Contains(t, shell.Fails(1, append(start, "--faucet.amount", "5")...), "needs --faucet.keystore")
	for flags, cause := range map[string]string{
		"--faucet.amount 0":     "above 0",
		"--faucet.per-ip 0":     "above 0",
		"--faucet.daily 19":     "from 1 to 10000 payments",
		"--faucet.amount 0.001": "from 1 to 10000 payments",
		"--sponsor":             "a key each",
	} {
		require.Contains(t, shell.Fails(1, slices.Concat(start, key, strings.Fields(flags))...), cause)
	}
}
