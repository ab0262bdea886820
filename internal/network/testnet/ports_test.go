package testnet

import (
	"runtime"
	"testing"

	"github.com/stretchr/testify/require"
)

// So many, drawn freely, would all but surely repeat.
func TestAPortIsFoundOnlyOnceThoughNothingListensOnIt(t *testing.T) {
	found := map[int]bool{}
	for range 4 {
		ports, err := FreePorts(100)
		require.NoError(t, err)
		runtime.GC()
		for _, port := range ports {
			require.False(t, found[port] || Reserve(port), port)
			found[port] = true
		}
	}
}
