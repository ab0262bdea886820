package sim_test

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// plantedFaults each change one line of the rules, in a copy that only the compiler sees.
var plantedFaults = []struct{ name, file, right, wrong, caught string }{
	{"rake rounded up", "precompile/internal/ledger/pots.go", "pot/rakeDivisor", "(pot+rakeDivisor-1)/rakeDivisor", `Rake:\d+ Fee:\d+}, and the model`},
	{"claim a block early", "precompile/internal/table/clock.go", "c.Number <= uint64(a.Deadline)", "c.Number < uint64(a.Deadline)", "nobody else is late"},
	{"reserve not taken from the bankroll", "precompile/internal/ledger/house.go", "h.bankroll -= sub(reserve, stake)", "h.bankroll -= stake", "the chain has house"},
	{"prize left reserved", "precompile/internal/ledger/pool.go", "sub(reserved, prize)", "sub(reserved, won)", "the chain has a pool"},
	{"withdrawal left in the sum held", "precompile/internal/ledger/holdings.go", "held.Sub(held, raw)", "held", "token 0x"},
	{"channel's win paid unanswered", "precompile/internal/table/channel.go", "(ch.Stage == Left || ch.Agreed < ch.Tip)", "ch.Stage == Left", "the chain has the channel"},
	{"seat that leaves its moves unsettled", "node/internal/sim/disputes.go", "open && len(c.line) > tip:", "open && len(c.line) > tip && c.Turn != c.seat:", "honest seat"},
	{"pot that cannot be claimed", "precompile/internal/table/clock.go", "c.Number <= uint64(a.Deadline)", "c.Number <= uint64(a.Deadline) || a.Seats == 3", "cannot be freed"},
}

func TestE2EPlantedFaultsAreCaught(t *testing.T) {
	if os.Getenv("PARLOR_E2E") == "" {
		t.Skip("set PARLOR_E2E=1: each fault is a new build")
	}
	for _, fault := range plantedFaults {
		t.Run(fault.name, func(t *testing.T) {
			binary := buildWith(t, fault.file, fault.right, fault.wrong)
			failure := failureOf(t, binary, "-test.run", "TestAShortRun")
			require.Regexp(t, fault.caught, failure[1])
			t.Log(failure[1])

			replayed := failureOf(t, binary, append([]string{"-test.run", "TestReplay"}, strings.Fields(failure[2])...)...)
			require.Equal(t, failure, replayed)
		})
	}
}

// buildWith builds this package's tests with one substitution in a source file.
func buildWith(t *testing.T, file, right, wrong string) (binary string) {
	original, err := filepath.Abs(filepath.Join("../../..", file))
	require.NoError(t, err)
	source, err := os.ReadFile(original)
	require.NoError(t, err)
	require.Equal(t, 1, strings.Count(string(source), right), "%s should have %q once", file, right)

	dir := t.TempDir()
	faulty, overlay, binary := filepath.Join(dir, "faulty.go"), filepath.Join(dir, "overlay.json"), filepath.Join(dir, "sim.test")
	require.NoError(t, os.WriteFile(faulty, []byte(strings.Replace(string(source), right, wrong, 1)), 0o600))
	replacements, err := json.Marshal(map[string]any{"Replace": map[string]string{original: faulty}})
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(overlay, replacements, 0o600))
	output, err := exec.Command("go", "test", "-c", "-vet=off", "-overlay", overlay, "-o", binary, ".").CombinedOutput()
	require.NoError(t, err, "%s", output)
	return binary
}

// failureOf runs tests that must fail, and returns their complaint: whole, its cause, and the flags that replay it.
func failureOf(t *testing.T, binary string, args ...string) []string {
	output, err := exec.Command(binary, args...).CombinedOutput()
	require.Error(t, err, "the fault went unnoticed")
	failure := regexp.MustCompile(`(block \d+: .*)\s+replay it with: .* TestReplay (.*)`).FindStringSubmatch(string(output))
	require.NotNil(t, failure, "%s", output)
	return failure
}
