package sol_test

import (
	"bytes"
	"flag"
	"math/big"
	"testing"

	gethabi "github.com/ethereum/go-ethereum/accounts/abi"
	"github.com/ethereum/go-ethereum/common"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/parlor-chain/parlor/precompile/internal/sol"
	"github.com/parlor-chain/parlor/zbc"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // a default: the command line is parsed later
	m.Run()
}

func arguments(t require.TestingT, types ...string) (list gethabi.Arguments) {
	for _, name := range types {
		declared, err := gethabi.NewType(name, "", []gethabi.ArgumentMarshaling{{Name: "n", Type: "uint8"}, {Name: "list", Type: "bytes[]"}})
		require.NoError(t, err)
		list = append(list, gethabi.Argument{Type: declared})
	}
	return list
}

// value is one value as each encoder takes it.
type value struct {
	solidity     string
	ours, theirs any
}

func same(solidity string, v any) value { return value{solidity, v, v} }

func drawValues(t *rapid.T) []value {
	anyBytes := rapid.SliceOfN(rapid.Byte(), 0, 70)
	data, list := anyBytes.Draw(t, "bytes"), rapid.SliceOfN(anyBytes, 0, 4).Draw(t, "list")
	n := rapid.Uint64().Draw(t, "number")
	word := common.Hash(rapid.SliceOfN(rapid.Byte(), 32, 32).Draw(t, "word"))
	amount, account := zbc.Amount(n), zbc.KeyAccount(word)
	tuple := struct {
		N    uint8
		List [][]byte
	}{uint8(n), list}
	return []value{
		same("uint8", uint8(n)), same("uint32", uint32(n)), same("uint64", n), same("int64", int64(n)), same("bool", n%2 == 0),
		same("bytes32", word), same("address", common.Address(word[:])), same("bytes4", [4]byte(word[:])),
		same("bytes", data), same("string", string(data)), same("bytes[]", list),
		{"uint256", amount, new(big.Int).Mul(new(big.Int).SetUint64(n), big.NewInt(1e10))},
		{"bytes", account, account.Bytes()},
		{"bytes", zbc.Account{}, []byte{}},
		{"bytes[]", []zbc.Account{account, account}, [][]byte{account.Bytes(), account.Bytes()}},
		{"tuple", sol.Tuple{tuple.N, list}, tuple},
	}
}

func TestEncodingMatchesGoEthereum(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var types []string
		var ours, theirs []any
		for _, v := range rapid.Permutation(drawValues(t)).Draw(t, "order") {
			types, ours, theirs = append(types, v.solidity), append(ours, v.ours), append(theirs, v.theirs)
		}
		want, err := arguments(t, types...).Pack(theirs...)
		require.NoError(t, err)
		require.Equal(t, want, sol.Encode(ours...))
		require.Equal(t, append([]byte("head"), want...), sol.Append([]byte("head"), ours...))
	})
}

var decodedTypes = []string{"uint8", "uint32", "uint64", "address", "uint256", "bytes", "bytes[]"}

func sample() []byte {
	return sol.Encode(uint8(1), uint32(2), uint64(3), common.Address{4}, zbc.ZBC, []byte("five"), [][]byte{nil, make([]byte, 33)})
}

// read takes every argument out of data, in the form that go-ethereum gives it.
func read(inputs gethabi.Arguments, data []byte) ([]any, bool) {
	args, ok := sol.Check(inputs, data)
	if !ok {
		return nil, false
	}
	list := make([][]byte, args.List(6).Len)
	for i := range list {
		if list[i], ok = args.List(6).At(uint64(i)); !ok {
			return nil, false
		}
	}
	return []any{args.Uint8(0), args.Uint32(1), args.Uint64(2), args.Address(3), args.Word(4).Big(), args.Bytes(5), list}, true
}

func requireSameReading(t require.TestingT, inputs gethabi.Arguments, data []byte) {
	ours, ok := read(inputs, data)
	theirs, err := inputs.Unpack(data)
	if ok {
		require.NoError(t, err)
		require.Equal(t, theirs, ours)
		return
	}
	// Like Solidity and unlike go-ethereum, ours refuses stray high bytes in an
	// address or a list's offset. So only what encodes back the same must be read.
	if err == nil {
		canonical, err := inputs.Pack(theirs...)
		require.NoError(t, err)
		require.False(t, bytes.HasPrefix(data, canonical))
	}
}

func TestDecodingMatchesGoEthereumAfterAnyCutOrChangedByte(t *testing.T) {
	inputs, whole := arguments(t, decodedTypes...), sample()
	_, ok := read(inputs, append(sample(), 0xff))
	require.True(t, ok)
	for i := range whole {
		requireSameReading(t, inputs, whole[:i:i])
		for _, b := range []byte{0, 1, 0x20, 0x41, 0xff} {
			changed := bytes.Clone(whole)
			changed[i] = b
			requireSameReading(t, inputs, changed)
		}
	}
}

func FuzzDecode(f *testing.F) {
	inputs := arguments(f, decodedTypes...)
	f.Add(sample())
	f.Fuzz(func(t *testing.T, data []byte) { requireSameReading(t, inputs, data) })
}
