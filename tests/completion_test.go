package tests

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/tests/internal/harness"
)

func TestCompletion(t *testing.T) {
	t.Parallel()
	sh := harness.NewShell(t)
	for _, shell := range []string{"bash", "zsh", "fish"} {
		require.Contains(t, sh.OK("completion", shell), "__complete")
	}
	// The scripts ask the binary in this way.
	require.Contains(t, sh.OK("__complete", "app", "cr"), "create\t")
	require.Contains(t, sh.OK("__complete", "play", ""), "holdem\tHold'em\n")
	require.Contains(t, sh.OK("__complete", "demo", "--game", ""), "chess\t")
	require.Contains(t, sh.OK("__complete", "app", "list", "--status", ""), "finished\n")
	sh.OK("key", "new", "alice", "--password-file", harness.File(t, "a long password"))
	require.Equal(t, "alice\n:4\n", sh.OK("__complete", "app", "join", "--key", ""))
}
