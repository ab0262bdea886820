package methods_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node"
)

func TestUnknownKeysAreRefused(t *testing.T) {
	s := serve(t, "ws", node.DevConfig{Extras: []string{"debug"}})
	me, odd := devkeys.Address(0), object{"account": "0x1"}
	for _, c := range [][]any{
		{"zbc_listApps", odd}, {"zbc_getMoves", "0x1", odd}, {"zbc_getHands", "0x1", odd}, {"zbc_listHouses", odd}, {"zbc_listDealers", odd},
		{"zbc_listRules", odd},
		{"zbc_verifyMines", odd}, {"zbc_shuffleOrder", odd}, {"zbc_getApp", "0x1", odd}, {"zbc_subscribe", "apps", odd},
		{"eth_getLogs", odd}, {"eth_newFilter", odd}, {"eth_subscribe", "logs", odd}, {"eth_subscribe", "transactionReceipts", odd},
		{"eth_getBalance", me, odd}, {"eth_call", odd}, {"eth_estimateGas", odd}, {"eth_sendTransaction", odd},
		{"eth_call", object{"accessList": []any{odd}}}, {"eth_call", object{}, "latest", object{me.Hex(): odd}},
		{"eth_simulateV1", object{"blockStateCalls": []any{object{"calls": []any{odd}}}}},
		{"debug_traceTransaction", common.Hash{}, odd},
	} {
		s.fails(api.CodeInvalidParams, `unknown key "account"`, c[0].(string), c[1:]...)
	}
	s.fails(api.CodeInvalidParams, "the keys here are status, game, player, token, before, limit", "zbc_listApps", odd)
	s.fails(api.CodeInvalidParams, "toBlock, address, topics", "eth_getLogs", object{"addresses": []any{me}})

	_, answer := s.post(`[`+request+`, {"jsonrpc":"2.0","id":"b","method":"zbc_listApps","params":[{"account":1}]}, 7]`, nil)
	assert.Regexp(t, `^\[\{[^{]*"id":1,"result":"0x1c6b"\},\{[^{]*"id":"b","error":\{"code":-32602.*-32600`, answer)
}

func TestKeysThatStockClientsAddAreTaken(t *testing.T) {
	s := serve(t, "http", node.DevConfig{Extras: []string{"debug"}})
	me := devkeys.Address(0)
	hash := call[common.Hash](s, "eth_sendTransaction", object{"from": me, "to": me, "type": "0x2", "gasLimit": "0x5208"})
	s.mine(1)
	mined := call[object](s, "eth_getTransactionByHash", hash)
	delete(mined, "gasPrice") // go-ethereum takes one kind of price at a time.
	call[any](s, "eth_call", mined, object{"blockNumber": "0x0", "requireCanonical": true})
	call[any](s, "debug_traceTransaction", hash, object{"enableMemory": true, "disableMemory": false})
	call[any](s, "debug_traceCall", object{"to": me}, "latest", object{"tracer": "callTracer", "tracerConfig": object{"onlyTopCall": true}})
	call[any](s, "zbc_listApps", object{"Player": me})
}

func TestOtherPathsAreNotFound(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	for _, path := range []string{"/api/v2/transactions", "/rpc", "/health/x", "/favicon.ico"} {
		for _, method := range []string{http.MethodGet, http.MethodPost} {
			r, err := http.NewRequestWithContext(t.Context(), method, s.URL()+path, strings.NewReader(request))
			require.NoError(t, err)
			r.Header.Set("Content-Type", "application/json")
			response, err := http.DefaultClient.Do(r)
			require.NoError(t, err)
			require.NoError(t, response.Body.Close())
			assert.Equal(t, http.StatusNotFound, response.StatusCode, "%s %s", method, path)
		}
	}
}

func TestOnlyListedExtensionsHaveTheDevControls(t *testing.T) {
	const mine, accounts = `{"jsonrpc":"2.0","id":1,"method":"dev_mine"}`, `{"jsonrpc":"2.0","id":1,"method":"eth_accounts"}`
	s := serve(t, "http", node.DevConfig{Origins: []string{"chrome-extension://listed"}})
	for origin, answers := range map[string][2]string{
		"chrome-extension://listed": {`"result":"0x`, `"result":["0x`},
		"chrome-extension://other":  {"-32601", `"result":[]`},
	} {
		header := http.Header{"Origin": {origin}}
		conn, _ := s.socket(header)
		for i, message := range []string{mine, accounts} {
			_, answer := s.post(message, header)
			assert.Contains(t, answer, answers[i], origin)
			assert.Contains(t, ask(t, conn, message), answers[i], origin)
		}
	}
}

func TestADevChainDescribesItself(t *testing.T) {
	s := serve(t, "http", node.DevConfig{})
	for method, answer := range map[string]string{"eth_syncing": "false", "net_peerCount": `"0x0"`, "net_version": `"7275"`, "eth_pendingTransactions": "[]"} {
		assert.Equal(t, answer, s.json(method), method)
	}
	signed := call[struct{ Raw hexutil.Bytes }](s, "eth_signTransaction", object{"from": devkeys.Address(0), "to": devkeys.Address(1)})
	hash := call[string](s, "eth_sendRawTransaction", signed.Raw)
	assert.Contains(t, s.json("eth_pendingTransactions"), hash)
}
