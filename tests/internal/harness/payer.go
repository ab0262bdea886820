package harness

import (
	"testing"

	"github.com/ethereum/go-ethereum/accounts/keystore"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
)

// PayerFlags are the flags of parlor node that make a test EVM address its "faucet" or its "sponsor".
func PayerFlags(tb testing.TB, payer string, index uint32) []string {
	tb.Helper()
	stored, err := keystore.NewKeyStore(tb.TempDir(), keystore.LightScryptN, keystore.LightScryptP).ImportECDSA(devkeys.EVM(index), "secret")
	require.NoError(tb, err)
	return []string{"--" + payer + ".keystore", stored.URL.Path, "--" + payer + ".password-file", File(tb, "secret\n")}
}
