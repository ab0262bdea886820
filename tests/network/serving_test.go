package network

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/gorilla/websocket"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/client"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/internal/keys/evmwallet"
)

func fetch(t *testing.T, method, url, body string, header ...string) (int, string) {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, url, strings.NewReader(body))
	require.NoError(t, err)
	request.Header.Set("Content-Type", "application/json")
	if len(header) > 0 {
		request.Header.Set(header[0], header[1])
	}
	response, err := http.DefaultClient.Do(request)
	require.NoError(t, err)
	text, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	require.NoError(t, response.Body.Close())
	return response.StatusCode, string(text)
}

func request(method, params string) string {
	return fmt.Sprintf(`{"jsonrpc":"2.0","id":7,"method":%q,"params":[%s]}`, method, params)
}

func TestHealthMetricsAndLogs(t *testing.T) {
	t.Parallel()
	members := newTestnet(t, 1, 1)
	validator, alone := members[0], members[1]
	alone.start()
	status, body := fetch(t, "GET", alone.URL+"/health", "")
	require.Equal(t, http.StatusServiceUnavailable, status)
	require.Contains(t, body, `{"status":"syncing","height":0,"peers":0,`)
	require.JSONEq(t, `{"status":"syncing","startingBlock":"0x0","currentBlock":"0x0","highestBlock":"0x0"}`, alone.result("eth_syncing"))
	alone.stop()

	validator.start("--log.format", "json")
	id, joiner := validator.openGame(), client.NewPlayer(validator.client, devkeys.ZBC(1))
	_, err := joiner.Join(t.Context(), id)
	require.NoError(t, err)
	_, err = joiner.Resign(t.Context(), id)
	require.NoError(t, err)
	validator.openGame()

	status, body = fetch(t, "GET", validator.URL+"/health", "")
	require.Equal(t, http.StatusOK, status, body)
	_, metrics := fetch(t, "GET", validator.URL+"/metrics", "")
	for _, line := range []string{
		`parlor_games{status="open"} 1`, `parlor_games{status="active"} 0`, `parlor_games{status="finished"} 1`,
		`parlor_rake_zbc_total 0.02`, `parlor_app_pool_zbc 100000.02`, `parlor_peers 0`,
		`parlor_missed_shares_total{validator="node0"} 0`, `parlor_pool_transactions{kind="evm"} 0`,
	} {
		require.Contains(t, metrics, "\n"+line+"\n")
	}
	var logged struct {
		Msg    string
		Number uint64
	}
	require.NoError(t, json.Unmarshal([]byte(validator.Await(`\{.*committed block.*\}`)), &logged))
	require.EqualValues(t, 1, logged.Number)

	file := scratch(t)
	validator.shell.OK(validator.on("producer", file)...)
	password, err := os.ReadFile(validator.path("password"))
	require.NoError(t, err)
	key, err := evmwallet.ReadKeystore(file, strings.TrimSpace(string(password)))
	require.NoError(t, err)
	require.Equal(t, validator.header(1).Coinbase, evmwallet.Wallet{Key: key}.Address())
}

func TestAPublicNodeHoldsEachClientToItsShare(t *testing.T) {
	t.Parallel()
	public := newTestnet(t, 1, 0)[0]
	require.Contains(t, public.shell.Fails(1, public.on("node", "--http.public", "--http.api", "debug")...), "no extra APIs")

	private := "127.0.0.1:" + freePort(t)
	public.start("--http.public", "--http.rate", "2", "--http.behind-proxy", "--metrics.listen", private)
	status, _ := fetch(t, "GET", public.URL+"/metrics", "")
	require.Equal(t, http.StatusNotFound, status)
	status, _ = fetch(t, "GET", "http://"+private+"/metrics", "")
	require.Equal(t, http.StatusOK, status)

	// These addresses only name clients in a header; nothing is sent to them.
	as := func(client int, body string) (int, string) {
		return fetch(t, "POST", public.URL, body, "X-Forwarded-For", fmt.Sprintf("127.9.9.9, 127.0.1.%d", client))
	}
	batch := func(size int) string {
		return "[" + strings.Repeat(request("eth_chainId", "")+",", size-1) + request("eth_chainId", "") + "]"
	}
	for body, cause := range map[string]string{
		request("dev_mine", ""):                                         "does not exist",
		request("evm_revert", "1"):                                      "does not exist",
		request("debug_setHead", `"0x0"`):                               "does not exist",
		request("eth_newFilter", "{}"):                                  "a public node does not serve",
		request("eth_getLogs", `{"fromBlock":"0x0","toBlock":"0x7d1"}`): "at most 2000 blocks",
		request("web3_sha3", `"0x`+strings.Repeat("00", 1<<18)+`"`):     "at most 524288 bytes",
	} {
		_, answer := as(1, body)
		require.Contains(t, answer, cause)
	}
	_, answer := as(2, batch(51))
	require.Contains(t, answer, "batch too large")

	status, _ = as(3, batch(50))
	require.Equal(t, http.StatusOK, status)
	status, answer = as(3, batch(50))
	require.Equal(t, http.StatusTooManyRequests, status)
	require.Equal(t, 50, strings.Count(answer, `"id":7,"error":{"code":-32005`))
	status, _ = as(4, batch(50))
	require.Equal(t, http.StatusOK, status)

	// The REST calls draw on the same share. One call's worth comes back every half second, so a few may pass.
	for range 100 {
		if status, answer = fetch(t, "GET", public.URL+"/api/v1/node/info", "", "X-Forwarded-For", "127.0.1.3"); status != http.StatusOK {
			break
		}
	}
	require.Equal(t, http.StatusTooManyRequests, status)
	require.JSONEq(t, `{"success":false,"code":429,"error":"too many calls: this node takes 2 a second from a client"}`, answer)

	// The same share covers a client's WebSockets, of which it may have eight.
	for socket := 1; socket <= 9; socket++ {
		conn, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(public.URL, "http"), http.Header{"X-Forwarded-For": {"127.0.1.4"}})
		require.NoError(t, response.Body.Close())
		if socket == 9 {
			require.Equal(t, http.StatusTooManyRequests, response.StatusCode)
			break
		}
		require.NoError(t, err)
		t.Cleanup(func() { _ = conn.Close() })
		require.NoError(t, conn.WriteMessage(websocket.TextMessage, []byte(batch(50))))
		_, message, err := conn.ReadMessage()
		require.NoError(t, err)
		require.Contains(t, string(message), "too many calls")
	}

	// Parlor's own client waits its turn.
	fetch(t, "POST", public.URL, batch(50))
	public.shell.OK("verify", "app", fmt.Sprint(public.openGame()), "--rpc", public.URL)
}
