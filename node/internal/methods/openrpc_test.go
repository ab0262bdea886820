package methods_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/common/hexutil"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/api"
	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/dev"
	"github.com/parlor-chain/parlor/node/internal/methods"
	"github.com/parlor-chain/parlor/node/internal/nodetest"
	"github.com/parlor-chain/parlor/zbc"
)

// ownMethods lists what the services of Parlor's namespaces export.
func ownMethods(t *testing.T) []string {
	c := nodetest.Open(t)
	apis, err := methods.APIs(c.Core, methods.Config{})
	require.NoError(t, err)
	names := []string{"zbc_subscribe", "zbc_unsubscribe"}
	for _, service := range append(apis, dev.APIs(c.Sealer, nil)...) {
		for method := range reflect.TypeOf(service.Service).Methods() {
			if slices.Contains([]string{"zbc", "dev", "evm"}, service.Namespace) && method.Type.Out(0).String() != "*rpc.Subscription" {
				names = append(names, service.Namespace+"_"+strings.ToLower(method.Name[:1])+method.Name[1:])
			}
		}
	}
	return names
}

func TestTheOpenRPCDocumentMatchesTheMethods(t *testing.T) {
	s := serve(t, "ws", node.DevConfig{Faucet: &node.FaucetConfig{Key: devkeys.EVM(8), Amount: zbc.ZBC, PerAccount: 1, PerIP: 1, Daily: zbc.ZBC}})
	s.start(nodetest.Pig)
	moved := s.play(0)
	s.mine(1)
	account := nodetest.Key(0).Account()
	token := s.newChips(0)
	table := s.dealHands(1)
	rules := s.register("Mancala")
	byRules := s.startByRules(rules)
	channel, mover := s.startChannel()
	entry, here := zbc.Entry{Move: []byte{4}}, api.ChannelNote{Kind: api.NoteHere, Seat: mover}
	here.Signature = channel.Here(zbc.Line{}).Sign(nodetest.Key(mover))
	inChannel := hexutil.Uint64(channel.App)
	s.mined(0, zbc.ResignApp{App: uint64(s.startByRules(rules))})
	examples := map[string][]any{
		"zbc_sendChannelMove": {inChannel, 0, hexutil.Bytes(entry.Append(nil)), hexutil.Bytes(channel.Moved(zbc.Line{}.Then(entry)).Sign(nodetest.Key(mover)))},
		"zbc_sendChannelNote": {inChannel, here}, "zbc_getChannel": {inChannel},
		"zbc_checkChannelMove": {inChannel, 1, "0x00"}, "zbc_getPosition": {inChannel, 1},
		"zbc_getToken": {token, "latest"}, "zbc_listTokens": {api.TokenQuery{}},
		"zbc_getTokenBalance": {account, token, "latest"}, "zbc_listTokenBalances": {account, api.TokenQuery{}},
		"zbc_chainInfo": {}, "zbc_getGames": {}, "zbc_getAccount": {account, "latest"}, "zbc_getBlockSeed": {"0x2"},
		"zbc_estimateFee": {hexutil.Bytes(s.Native(2, nodetest.Pay(1)))}, "zbc_sendRawTransaction": {hexutil.Bytes(s.Native(2, nodetest.Pay(1)))},
		"zbc_getTransactionReceipt": {moved}, "zbc_getTransaction": {moved}, "zbc_getBlockTransactions": {"0x5"},
		"zbc_getApp": {"0x1", "0x1"}, "zbc_legalMoves": {"0x1"}, "zbc_listApps": {api.AppQuery{Limit: 1}}, "zbc_getMoves": {"0x1", api.MoveQuery{}},
		"zbc_getRules": {rules, "latest"}, "zbc_listRules": {api.RulesQuery{Limit: 1}}, "zbc_getBoard": {byRules, 0},
		"zbc_getHouse": {account, "latest"}, "zbc_listHouses": {api.HouseQuery{Limit: 1}}, "zbc_getHistory": {account, api.HistoryQuery{}},
		"zbc_getRatings": {[]api.RatingQuery{{Account: account, Game: 1}}}, "zbc_getPlayer": {account, api.PlayerQuery{}},
		"zbc_getResults": {account, api.ResultQuery{}}, "zbc_getLeaders": {api.LeaderQuery{Game: 1}},
		"zbc_getDealer": {account, "latest"}, "zbc_listDealers": {api.DealerQuery{Limit: 1}}, "zbc_getHands": {table, api.HandQuery{}},
		"zbc_lookUpAccounts": {[]common.Hash{crypto.Keccak256Hash(account.Bytes()), {}}},
		"zbc_verifyMines":    {object{"serverSeed": "secret", "clientSeed": "", "nonce": "0x1", "mines": 3}},
		"zbc_verifyShuffle":  {exportedHand(t), []string{"apple"}}, "zbc_openCard": {strings.Repeat("0", 70)},
		"zbc_shuffleOrder": {api.ShuffleSeeds{Seeds: []string{"house", "apple"}}},
		"zbc_subscribe":    {"app", "0x1"}, "zbc_unsubscribe": {call[string](s, "zbc_subscribe", "apps")},
		"zbc_requestCoins": {account}, "dev_mine": {1}, "dev_fund": {account, "0x2540be400"}, "dev_setSeed": {common.Hash{}},
		"evm_increaseTime": {1}, "evm_setNextBlockTimestamp": {1 << 36}, "evm_setAutomine": {false}, "evm_setIntervalMining": {0},
		"evm_mine": {1}, "evm_snapshot": {}, "evm_revert": {"0x1"},
	}

	var document struct {
		Methods []struct {
			Name   string
			Params []struct{ Required bool }
		}
	}
	raw := call[json.RawMessage](s, "rpc.discover")
	require.NoError(t, json.Unmarshal(raw, &document))
	parse := func(text []byte) any {
		value, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		require.NoError(t, err)
		return value
	}
	compiler := jsonschema.NewCompiler()
	require.NoError(t, compiler.AddResource("openrpc.json", parse(raw)))
	validate := func(pointer string, value any) {
		text, err := json.Marshal(value)
		require.NoError(t, err)
		assert.NoError(t, compiler.MustCompile("openrpc.json#"+pointer).Validate(parse(text)), "%s", text)
	}
	validate("/components/schemas/AppUpdate", subscribe[json.RawMessage](s, "zbc", "app", "0x1")())

	var described []string
	for i, method := range document.Methods {
		described = append(described, method.Name)
		args, required := examples[method.Name], 0
		require.Len(t, args, len(method.Params), method.Name)
		for j, param := range method.Params {
			validate(fmt.Sprintf("/methods/%d/params/%d/schema", i, j), args[j])
			if param.Required {
				required++
			}
		}
		s.fails(api.CodeInvalidParams, "too many arguments", method.Name, append(slices.Clone(args), 0)...)
		if required > 0 && method.Name != "zbc_subscribe" {
			s.fails(api.CodeInvalidParams, "missing value", method.Name, args[:required-1]...)
		}
		validate(fmt.Sprintf("/methods/%d/result/schema", i), call[json.RawMessage](s, method.Name, args...))
	}
	assert.ElementsMatch(t, ownMethods(t), described)
	assert.ElementsMatch(t, slices.Collect(maps.Keys(examples)), described)
}
