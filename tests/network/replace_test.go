package network

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/network/ceremony"
)

// replace hands one validator's place to a running full node, through the dkg
// commands, and returns the new validators once they have made a block.
func (all nodes) replace(t *testing.T, leaving, newcomer *node) nodes {
	staying := slices.DeleteFunc(slices.Clone(all), func(n *node) bool { return n == leaving })
	next, via := append(slices.Clone(staying), newcomer), staying[0]
	var height uint64
	// On a busy machine the ceremony can outlast its notice, and then operators plan another.
	for notice, tries := uint64(9), 1; ; tries++ {
		dir := filepath.Join(t.TempDir(), "handover")
		height = via.head() + notice
		via.shell.OK("dkg", "replace", "--dir", dir, "--remove", leaving.name(), "--add", newcomer.path("identity.json"),
			"--height", fmt.Sprint(height), "--rpc", via.URL)
		staying.ceremony("deal", dir)
		require.Contains(t, next.ceremony("finish", dir), "anyone runs parlor dkg submit")
		result := via.shell.Run("dkg", "submit", "--dir", dir, "--rpc", newcomer.URL)
		if result.Code == 0 {
			break
		}
		require.Contains(t, result.Stderr, "too late")
		require.Less(t, tries, 6)
		notice += via.head() + notice - height
	}

	for _, n := range next {
		n.header(height)
		roster, err := ceremony.FetchRoster(t.Context(), n.client.Eth().Client())
		require.NoError(t, err)
		require.Equal(t, height, roster.Current.Height)
		require.Equal(t, newcomer.name(), roster.Current.Committee.Members[len(all)-1].Name)
		require.Equal(t, n.groupKey(), roster.Current.Committee.GroupKey().String())
	}
	return next
}
