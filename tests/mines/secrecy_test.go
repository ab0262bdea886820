package mines

import (
	"bytes"
	"encoding/base64"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/fair/mines"
	"github.com/parlor-chain/parlor/zbc"
)

// wire stands between the house and its node. It records all that the house
// says, and can hold finality back or mislay transactions.
type wire struct {
	mu      sync.Mutex
	said    bytes.Buffer
	finalAt string   // a block number to serve as the final one
	held    int      // how many requests that has changed
	mislay  []string // the replies to the next transactions, which go no further
}

// tap sends the casino's commands through a wire.
func (c *casino) tap() *wire {
	target, err := url.Parse(c.node.URL)
	require.NoError(c.tb, err)
	w, proxy := new(wire), httputil.NewSingleHostReverseProxy(target)
	server := httptest.NewServer(http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body) // One that is cut short fails at the node.
		request, reply := w.carry(request)
		if reply != "" {
			fmt.Fprint(out, reply)
			return
		}
		r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(request)), int64(len(request))
		proxy.ServeHTTP(out, r)
	}))
	c.tb.Cleanup(server.Close)
	c.shell.RPC = server.URL
	return w
}

func (w *wire) carry(request []byte) (passed []byte, reply string) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.said.Write(request)
	var call struct {
		ID     json.RawMessage
		Method string
	}
	if json.Unmarshal(request, &call) == nil && call.Method == "zbc_sendRawTransaction" && len(w.mislay) > 0 {
		reply, w.mislay = fmt.Sprintf(`{"jsonrpc": "2.0", "id": %s, %s}`, call.ID, w.mislay[0]), w.mislay[1:]
	}
	if final := []byte(`"finalized"`); w.finalAt != "" && bytes.Contains(request, final) {
		w.held++
		request = bytes.Replace(request, final, []byte(`"`+w.finalAt+`"`), 1)
	}
	return request, reply
}

func (w *wire) locked(work func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	work()
}

func (w *wire) transcript() (text string) {
	w.locked(func() { text = w.said.String() })
	return text
}

func holds(text string, seed mines.Seed) bool {
	forms := []string{
		string(seed[:]), seed.Text(), hex.EncodeToString([]byte(seed.Text())), base64.RawStdEncoding.EncodeToString(seed[:30]), fmt.Sprint(seed),
	}
	return slices.ContainsFunc(forms, func(form string) bool { return strings.Contains(text, form) })
}

func TestASeedStaysInUntilFinalStateAsksForIt(t *testing.T) {
	t.Parallel()
	c := newCasino(t)
	w := c.tap()
	process := c.startHouse("--queue", "4", "--log.level", "debug")
	r := c.open(zbc.ZBC, 3)
	r.clear(2)

	head := c.chain().BlockNumber.String()
	w.locked(func() { w.finalAt = head })
	r.pick(r.mined[0])
	c.until("the house has looked three times", func() (looked bool) {
		c.mine(1)
		w.locked(func() { looked = w.held >= 3 })
		return looked
	})
	require.EqualValues(t, 5, r.app().Ply)

	everything := w.transcript() + process.Output() + c.node.Output() + folderText(t, c.dir)
	require.False(t, holds(everything, r.secret))
	for _, commitment := range c.standing().Commitments {
		require.False(t, holds(everything, c.seed(commitment)))
	}

	w.locked(func() { w.finalAt = "" })
	r.requireEnd(mines.HitMine, "0")
	require.True(t, holds(w.transcript(), r.secret), "the search can find a seed")
}

func folderText(t *testing.T, dir string) (text string) {
	paths, err := filepath.Glob(filepath.Join(dir, "*.json"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		info, err := os.Stat(path)
		require.NoError(t, err)
		require.Equal(t, os.FileMode(0o600), info.Mode())
		text += path + string(data)
	}
	return text
}

func TestARefusedOrLostAnswerIsSentAgain(t *testing.T) {
	t.Parallel()
	c := newCasino(t)
	w := c.tap()
	process := c.startHouse("--max-rounds", "1")
	r := c.open(zbc.ZBC, 3)
	w.locked(func() {
		w.mislay = []string{`"error": {"code": -39004, "message": "the pool is full"}`, `"result": "0x` + strings.Repeat("0", 64) + `"`}
	})
	r.pickSafe()
	require.EqualValues(t, 2, r.answered().Ply)
	w.locked(func() { require.Empty(t, w.mislay) })
	process.Await("the pool is full")
}
