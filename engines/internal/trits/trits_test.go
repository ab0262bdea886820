package trits

import (
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"
)

func TestFilledCellsUnpack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := rapid.SliceOfN(rapid.Uint8Max(2), 15, 15).Draw(t, "cells")
		packed := make([]byte, 3)
		for cell, value := range want {
			Fill(packed, cell, value)
		}
		got := make([]uint8, 15)
		require.True(t, Unpack(got, packed))
		require.Equal(t, want, got)
	})
}

func TestUnpackChecksItsInput(t *testing.T) {
	cells := make([]uint8, 5)
	require.True(t, Unpack(cells, []byte{1 + 2*81}))
	require.Equal(t, []uint8{1, 0, 0, 0, 2}, cells)
	require.True(t, Unpack(cells, []byte{242}))
	require.False(t, Unpack(cells, []byte{243}))
	require.False(t, Unpack(cells, []byte{0, 0}))
}
