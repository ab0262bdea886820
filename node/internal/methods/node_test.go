package methods_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

// patience only turns a hang into a failure.
const patience = time.Minute

type object = map[string]any

// served is a running dev node and a connection to it.
type served struct {
	*node.Node
	*nodetest.Signer
	rpc *rpc.Client
}

func serve(t *testing.T, scheme string, config node.DevConfig) *served {
	n, err := node.StartDev(config)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, n.Close()) })
	client, err := rpc.Dial(strings.Replace(n.URL(), "http", scheme, 1))
	require.NoError(t, err)
	t.Cleanup(client.Close)
	return &served{Node: n, Signer: nodetest.NewSigner(t), rpc: client}
}

func call[T any](s *served, method string, args ...any) (result T) {
	s.TB.Helper()
	require.NoError(s.TB, s.rpc.Call(&result, method, args...), method)
	return result
}

func (s *served) json(method string, args ...any) string {
	s.TB.Helper()
	return string(call[json.RawMessage](s, method, args...))
}

func (s *served) fails(code api.Code, cause, method string, args ...any) {
	s.TB.Helper()
	var failure rpc.Error
	require.ErrorAs(s.TB, s.rpc.Call(nil, method, args...), &failure, method)
	require.ErrorContains(s.TB, failure, cause, method)
	require.EqualValues(s.TB, code, failure.ErrorCode(), method)
}

func (s *served) send(key int, action zbc.Action) common.Hash {
	s.TB.Helper()
	return call[common.Hash](s, "zbc_sendRawTransaction", hexutil.Bytes(s.Native(key, action)))
}

func (s *served) mine(count int) { call[any](s, "dev_mine", count) }

func (s *served) mined(key int, action zbc.Action) common.Hash {
	s.TB.Helper()
	defer s.mine(1)
	return s.send(key, action)
}

// start brings app 1, between keys 0 and 1, to its first move in block 4.
func (s *served) start(game uint8) {
	s.mined(0, nodetest.Create(game))
	s.mined(1, zbc.JoinApp{App: 1})
	s.mine(2)
}

// play makes moves in app 1, each in a block, and returns the last one's hash.
func (s *served) play(moves ...byte) (hash common.Hash) {
	s.TB.Helper()
	for _, move := range moves {
		hash = s.mined(*call[api.App](s, "zbc_getApp", "0x1").Turn, nodetest.Move(1, move))
	}
	return hash
}

func subscribe[T any](s *served, namespace string, args ...any) func() T {
	s.TB.Helper()
	values := make(chan T, 100)
	subscription, err := s.rpc.Subscribe(s.TB.Context(), namespace, values, args...)
	require.NoError(s.TB, err)
	return func() (value T) {
		s.TB.Helper()
		select {
		case value = <-values:
		case err := <-subscription.Err():
			require.FailNow(s.TB, "the subscription ended", "%v", err)
		case <-time.After(patience):
			require.FailNow(s.TB, "the subscription sent nothing")
		}
		return value
	}
}
