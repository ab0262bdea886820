package network

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/tests/internal/harness"
)

// The validator knows nothing of the sponsor, and takes no transaction without a fee.
func TestAFullNodeSponsorsItsOwnPlayers(t *testing.T) {
	t.Parallel()
	all := newTestnet(t, 1, 1)
	validator, dapp := all[0], all[1]
	dapp.flags = harness.PayerFlags(t, "sponsor", 3)
	all.start().agree()

	_, err := validator.player(20).Create(t.Context(), client.Terms{Game: 1})
	require.ErrorContains(t, err, "insufficient balance")
	id, err := dapp.player(20).Create(t.Context(), client.Terms{Game: 1})
	require.NoError(t, err)
	receipt, err := dapp.player(21).Join(t.Context(), id)
	require.NoError(t, err)
	require.Zero(t, receipt.Fee)
	all.agree()
}
