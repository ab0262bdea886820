package battleship

import (
	"bytes"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestParseFleetForgivesTyping(t *testing.T) {
	want := Fleet{{0, false}, {22, true}, {9, true}, {97, false}, {80, true}}
	for _, text := range []string{
		"A1 across, C3 down, A10 down, J8 across, I1 down",
		" a1ACROSS;c3 d\r\n\r\na10 vertical\nj-8 h ,\ti1 v,\n",
	} {
		fleet, err := ParseFleet(text)
		require.NoError(t, err)
		require.Equal(t, want, fleet)
	}
}

func TestParseFleetNamesTheShipAndTheCause(t *testing.T) {
	for text, reason := range map[string]string{
		"":                            "the carrier (5 cells) is missing: a fleet has 5 ships, not 0",
		"A6 across, B1 across":        "the cruiser (3 cells) is missing: a fleet has 5 ships, not 2",
		"A7 across":                   "the carrier (5 cells) at A7 across leaves the board",
		"F1 down, H2 down":            "the battleship (4 cells) at H2 down leaves the board",
		"C1 across, E1 down, A3 down": "the cruiser at A3 down overlaps the carrier at C3",
		"A1 across, K1 down":          `the battleship: "K1 down" is not a cell from A1 to J10 followed by across or down`,
		stacked + ", F1 across":       `a fleet has 5 ships, so "F1 across" is one too many`,
	} {
		_, err := ParseFleet(text)
		require.EqualError(t, err, reason)
	}
}

func FuzzParseFleet(f *testing.F) {
	f.Add(stacked)
	f.Fuzz(func(t *testing.T, text string) {
		if fleet, err := ParseFleet(text); err == nil {
			again, err := ParseFleet(fleet.String())
			require.NoError(t, err)
			require.Equal(t, fleet, again)
		}
	})
}

func TestPlacingByHand(t *testing.T) {
	fleet := Fleet{{Bow: 1}}
	require.NoError(t, fleet.Check())
	drawn := fleet.Board(0).String()
	require.True(t, strings.HasPrefix(drawn, "A  ·  ■  ■  ■  ■  ■  · "), drawn)
	require.Contains(t, drawn, "Place the battleship (4 cells).")
	_, err := NewSecret(fleet, rand.NewChaCha8([32]byte{}))
	require.ErrorContains(t, err, "battleship (4 cells) is missing")

	fleet = append(fleet, Ship{Bow: 0})
	require.ErrorContains(t, fleet.Check(), "overlaps the carrier at A2")
	require.True(t, strings.HasPrefix(fleet.Board(0).String(), "A  ·  ■ "), "a misplaced ship is not drawn")
}

func TestSecretSurvivesSaving(t *testing.T) {
	secret := hide(t, "A1 across, C3 down, A10 down, J8 across, I1 down", 1)
	saved, err := secret.MarshalBinary()
	require.NoError(t, err)
	require.Equal(t, []byte{1, 0, 0, 22, 1, 9, 1, 97, 0, 80, 1}, saved[:11])

	var read Secret
	require.NoError(t, read.UnmarshalBinary(saved))
	for reason, data := range map[string][]byte{
		"is empty":             nil,
		"has version 2":        append([]byte{2}, saved[1:]...),
		"3210 bytes, not 3211": saved[:len(saved)-1],
		"is damaged":           append([]byte{1, 9}, saved[2:]...),
	} {
		require.ErrorContains(t, read.UnmarshalBinary(data), reason)
	}
	require.Equal(t, *secret, read)
}

func TestSecretNeedsAllItsRandomness(t *testing.T) {
	for _, size := range []int{0, 32 + 3199} {
		_, err := RandomSecret(bytes.NewReader(make([]byte, size)))
		require.ErrorContains(t, err, "EOF")
	}
}
