package methods_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
)

// onward goes on from a bookmark, reads one twice, and goes back behind one.
var onward = []uint32{2, 2, 3, 1, 3, 2}

func TestPagesOfMovesAreTheSameInAnyOrder(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	s.start(nodetest.TicTacToe)
	s.play(0, 1, 2, 4, 3)
	all := call[api.MovePage](s, "zbc_getMoves", "0x1").Moves
	for _, from := range onward {
		require.Equal(t, all[from:], call[api.MovePage](s, "zbc_getMoves", "0x1", api.MoveQuery{From: from}).Moves)
	}
}

func TestPagesOfHandsAreTheSameInAnyOrder(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	id := s.dealHands(3)
	all := call[api.HandPage](s, "zbc_getHands", id).Hands
	require.Len(t, all, 3)
	for _, from := range onward {
		require.Equal(t, all[from-1:], call[api.HandPage](s, "zbc_getHands", id, api.HandQuery{From: from}).Hands)
	}
}

func TestABookmarkDoesNotOutliveARevert(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	s.start(nodetest.TicTacToe)
	// The second game moves into the cell that the first began with.
	for _, moves := range [][]byte{{0, 1}, {1, 0}} {
		snapshot := call[string](s, "evm_snapshot")
		s.play(moves...)
		require.EqualValues(t, moves[1:], call[api.MovePage](s, "zbc_getMoves", "0x1", api.MoveQuery{From: 1}).Moves[0].Move)
		require.True(t, call[bool](s, "evm_revert", snapshot))
	}
}
