package node

import (
	"math"
	"testing"

	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
)

func TestProposersAreNamedFromTheSnapshotOn(t *testing.T) {
	t.Parallel()
	validator, restored := restoredPair(t)
	restored.run()
	validator.run()
	restored.reaches(restored.head() + 1)

	name, blocks := new("node0"), []hexutil.Uint64{0, 1, hexutil.Uint64(restored.head()), math.MaxUint64}
	for m, want := range map[*member][]*string{validator: {nil, name, name, nil}, restored: {nil, nil, name, nil}} {
		m.reaches(uint64(blocks[2]))
		client, err := rpc.Dial(m.URL())
		require.NoError(t, err)
		t.Cleanup(client.Close)
		var names []*string
		require.NoError(t, client.Call(&names, "validators_getProposers", blocks))
		require.Equal(t, want, names)
		require.ErrorContains(t, client.Call(nil, "validators_getProposers", make([]hexutil.Uint64, api.MaxLookUps+1)), "at most 100 blocks")
	}
}
