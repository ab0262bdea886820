package index

import (
	"math/big"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/core/types"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/abi"
)

func TestDecodeAgreesWithTheBindings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		id := rapid.Uint64().Draw(t, "app")
		move := rapid.SliceOfN(rapid.Byte(), 0, 70).Draw(t, "move")
		for name, values := range map[string][]any{
			abi.AppsAppMovedEventName:      {rapid.Uint8().Draw(t, "seat"), rapid.Uint32().Draw(t, "ply"), move},
			abi.AppsNativeAppliedEventName: {id, new(big.Int).Lsh(big.NewInt(rapid.Int64Min(1).Draw(t, "fee")), 30)},
		} {
			data, err := abi.Parsed().Events[name].Inputs.NonIndexed().Pack(values...)
			require.NoError(t, err)
			log := &types.Log{Address: abi.Gateway, Topics: []common.Hash{abi.Topic(name), abi.AppTopic(id), {3}}, Data: data}
			want, err := abi.DecodeEvent(log)
			require.NoError(t, err)
			got, err := decode(log)
			require.NoError(t, err)
			require.Equal(t, want, got)

			log.Address = common.Address{1}
			_, err = decode(log)
			require.ErrorIs(t, err, abi.ErrForeignLog)
		}
	})
}
