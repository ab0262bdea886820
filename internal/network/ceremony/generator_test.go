package ceremony

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/beacon"
)

func TestKyberDrawsOnlyThePolynomialFromTheRepeatableStream(t *testing.T) {
	plan := start(t, 7).Plan
	seen := map[string]bool{}
	for run := range 2 {
		generator, _, err := plan.generator(keys[0])
		require.NoError(t, err)
		bundle, err := generator.Deals()
		require.NoError(t, err)
		commitments, err := beacon.EncodePoints(bundle.Public...)
		require.NoError(t, err)
		for _, commitment := range commitments {
			require.Equal(t, run > 0, seen[string(commitment)], "coefficients differ from each other, and are the same in each run")
			seen[string(commitment)] = true
		}
		for _, deal := range bundle.Deals {
			ephemeral := string(deal.EncryptedShare[:beacon.Keys().PointLen()])
			require.False(t, seen[ephemeral], "each share is sealed with a fresh key")
			seen[ephemeral] = true
		}
	}
}
