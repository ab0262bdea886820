package fair

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheSamplerRejectsFromTheLastWholeMultiple(t *testing.T) {
	words := []uint32{1<<32 - 1, 1<<32 - 1, 1<<32 - 2, 0}
	picked, steps := Sample(func() (word uint32) {
		word, words = words[0], words[1:]
		return word
	}, 4, 3)
	require.Equal(t, []uint8{3, 2, 0}, picked)
	require.Equal(t, Step{Word: 1<<32 - 1, Left: 3, Rejected: true, Item: -1}, steps[1])
}
