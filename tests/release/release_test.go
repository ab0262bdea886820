// Package release tests the two ways in which Parlor reaches a user with no
// checkout. Both start from the last commit, and run only with PARLOR_E2E=1.
package release

import (
	"crypto/sha256"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/tests/internal/harness"
)

const module = "github.com/parlor-chain/parlor"

func run(t *testing.T, dir string, env []string, name string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	output, err := cmd.CombinedOutput()
	require.NoError(t, err, "%s %v: %s", name, args, output)
	return string(output)
}

func clone(t *testing.T) string {
	harness.Long(t)
	dir := t.TempDir()
	run(t, "../..", nil, "git", "clone", "--quiet", ".", dir)
	return dir
}

// requireWorks runs the demo in an empty folder, and returns the page at /ui/.
func requireWorks(t *testing.T, binary string) (page string) {
	home := []string{"PARLOR_HOME=" + t.TempDir()}
	require.Contains(t, run(t, t.TempDir(), home, binary, "demo"), "1.98")

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	node := exec.Command(binary, "node", "--dev", "--http.port", strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	node.Dir = t.TempDir()
	require.NoError(t, node.Start())
	defer func() {
		require.NoError(t, node.Process.Signal(os.Interrupt))
		require.NoError(t, node.Wait())
	}()
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		response, err := http.Get("http://" + listener.Addr().String() + "/ui/")
		require.NoError(c, err)
		defer func() { _ = response.Body.Close() }()
		body, err := io.ReadAll(response.Body)
		require.NoError(c, err)
		page = string(body)
	}, time.Minute, 100*time.Millisecond)
	return page
}

func TestE2EAnArchiveRunsAndIsReproducible(t *testing.T) {
	name := fmt.Sprintf("parlor_9.8.7_%s_%s.tar.gz", runtime.GOOS, runtime.GOARCH)
	var dist string
	var checksums []string
	for range 2 {
		dir := clone(t)
		run(t, dir, nil, "make", "dist", "VERSION=9.8.7", "PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
		dist = filepath.Join(dir, "dist")
		archive, err := os.ReadFile(filepath.Join(dist, name))
		require.NoError(t, err)
		checksums = append(checksums, fmt.Sprintf("%x  %s\n", sha256.Sum256(archive), name))
	}
	require.Equal(t, checksums[0], checksums[1])
	listed, err := os.ReadFile(filepath.Join(dist, "checksums.txt"))
	require.NoError(t, err)
	require.Equal(t, checksums[0], string(listed))

	unpacked := t.TempDir()
	run(t, unpacked, nil, "tar", "xzf", filepath.Join(dist, name))
	for _, file := range []string{"prometheus.yml", "alerts.yml", "dashboard.json"} {
		require.FileExists(t, filepath.Join(unpacked, "monitoring", file))
	}
	binary := filepath.Join(unpacked, "parlor")
	require.Contains(t, run(t, unpacked, nil, binary, "version"), "parlor 9.8.7 ")
	require.Contains(t, requireWorks(t, binary), `src="/ui/assets/`)
}

func TestE2EGoInstallFromAGitURL(t *testing.T) {
	repository, bin := clone(t), t.TempDir()
	commit := strings.TrimSpace(run(t, repository, nil, "git", "rev-parse", "HEAD"))
	run(t, repository, nil, "git", "switch", "--force-create", "main")
	// Go fetches the module with git, which is told where it is, and to go nowhere else.
	run(t, t.TempDir(), []string{
		"GOBIN=" + bin, "GOPRIVATE=" + module, "GIT_ALLOW_PROTOCOL=file",
		"GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url.file://" + repository + ".insteadOf", "GIT_CONFIG_VALUE_0=https://" + module,
	}, "go", "install", module+"/cmd/parlor@"+commit)

	binary := filepath.Join(bin, "parlor")
	require.Contains(t, run(t, bin, nil, binary, "version"), commit[:12])
	require.Contains(t, requireWorks(t, binary), "make build")
}
