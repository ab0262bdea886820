package genesis

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/precompile"
	"github.com/parlor-chain/parlor/zbc"
)

func TestABitcoinAccountsAllocationIsALedgerBalance(t *testing.T) {
	g := ForTests()
	g.Allocations = []precompile.Allocation{{Account: zbc.HashAccount(zbc.TypeBitcoinP2WPKH, [20]byte{1}), Amount: zbc.ZBC}}
	require.Equal(t, g.Allocations, g.Apps().Allocations)
	require.Empty(t, g.Coins())
	gateway, err := g.Apps().Account()
	require.NoError(t, err)
	require.Equal(t, (g.AppPool + zbc.ZBC).Wei(), gateway.Balance)
}
