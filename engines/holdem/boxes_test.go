package holdem

import (
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/curve25519"
)

func TestLowOrderIsWhatX25519Refuses(t *testing.T) {
	secret := [32]byte{1, 2, 3}
	for _, key := range lowOrderKeys {
		for nudge := range byte(4) {
			near := key
			near[0] += nudge / 2
			near[31] |= nudge << 7
			_, err := curve25519.X25519(secret[:], near[:])
			require.Equal(t, err != nil, lowOrder(near), "%x", near)
		}
	}
}
