package ceremony

import (
	"os"
	"testing"

	"github.com/stretchr/testify/require"
)

// FuzzFiles lets one file of a finished ceremony say anything. It must be refused, or change nothing.
func FuzzFiles(f *testing.F) {
	c := start(f, 2)
	agreed := complete(f, c).Term.Committee.Fingerprint()
	paths := []string{c.path("deal", everyone[1]), c.path("approval", everyone[1])}
	var honest [][]byte
	for which, path := range paths {
		content, err := os.ReadFile(path)
		require.NoError(f, err)
		honest = append(honest, content)
		f.Add(uint8(which), content)
	}
	f.Fuzz(func(t *testing.T, which uint8, content []byte) {
		which %= uint8(len(paths))
		require.NoError(t, os.WriteFile(paths[which], content, 0o600))
		defer func() { require.NoError(t, os.WriteFile(paths[which], honest[which], 0o600)) }()
		if which == 0 {
			if file, err := c.takeShare(keys[0]); err == nil {
				require.Equal(t, agreed, file.Committee.Fingerprint())
			}
		} else if outcome, err := c.Outcome(); err == nil {
			require.Equal(t, agreed, outcome.Term.Committee.Fingerprint())
		}
	})
}
