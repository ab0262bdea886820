package rest_test

import (
	"crypto/ed25519"
	"crypto/sha3"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"maps"
	"math/big"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ethereum/go-ethereum/common"
	"github.com/ethereum/go-ethereum/crypto"
	"github.com/ethereum/go-ethereum/rpc"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
	"github.com/parlor-chain/parlor/node"
	"github.com/parlor-chain/parlor/node/internal/server"
	"github.com/parlor-chain/parlor/zbc"
)

type object = map[string]any

var le = binary.LittleEndian

// tool talks to a dev node as ZooBC's tools do. It lays out and signs its own bytes, with no help from package zbc.
type tool struct {
	*testing.T
	url     string
	genesis []byte
	clock   int64
}

func newTool(t *testing.T) *tool {
	n, err := node.StartDev(node.DevConfig{})
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, n.Close()) })
	z := &tool{T: t, url: n.URL(), clock: time.Now().Unix()}
	z.genesis, err = hex.DecodeString(z.get(http.StatusOK, "node/info")["genesis_hash"].(string))
	require.NoError(t, err)
	return z
}

func (z *tool) do(status int, method, path, body string, origin ...string) (answer object) {
	z.Helper()
	request, err := http.NewRequestWithContext(z.Context(), method, z.url+"/api/v1/"+path, strings.NewReader(body))
	require.NoError(z, err)
	request.Header["Origin"] = origin
	response, err := http.DefaultClient.Do(request)
	require.NoError(z, err)
	require.NoError(z, json.NewDecoder(response.Body).Decode(&answer))
	require.NoError(z, response.Body.Close())
	require.Equal(z, status, response.StatusCode, answer)
	if status >= 400 {
		require.Equal(z, false, answer["success"])
		require.EqualValues(z, status, answer["code"])
	}
	return answer
}

func (z *tool) get(status int, path string) object {
	z.Helper()
	return z.do(status, "GET", path, "")
}

func (z *tool) post(status int, payload object) object {
	z.Helper()
	text, err := json.Marshal(payload)
	require.NoError(z, err)
	return z.do(status, "POST", "transactions", string(text))
}

func (z *tool) mine(blocks int) {
	client, err := rpc.Dial(z.url)
	require.NoError(z, err)
	defer client.Close()
	require.NoError(z, client.Call(nil, "dev_mine", blocks))
}

func (z *tool) balance(account string) uint64 {
	z.Helper()
	return uint64(z.get(http.StatusOK, "accounts/"+account)["spendable_balance"].(float64))
}

type signer struct {
	account []byte
	sign    func(digest []byte) []byte
}

func devKey(index uint32) signer {
	seed := devkeys.ZBC(index).Seed()
	key := ed25519.NewKeyFromSeed(seed[:])
	return signer{append(make([]byte, 4), key[32:]...), func(digest []byte) []byte { return ed25519.Sign(key, digest) }}
}

func ethereumKey(t *testing.T, name string) signer {
	key, err := crypto.ToECDSA(crypto.Keccak256([]byte(name)))
	require.NoError(t, err)
	return signer{append([]byte{4, 0, 0, 0}, crypto.PubkeyToAddress(key.PublicKey).Bytes()...), func(digest []byte) []byte {
		signature, err := crypto.Sign(crypto.Keccak256(digest), key)
		require.NoError(t, err)
		signature[64] += 27
		return signature
	}}
}

// inJSON is a ZBC account's bare key, and any other with its type.
func inJSON(account []byte) string {
	if len(account) == 36 {
		account = account[4:]
	}
	return hex.EncodeToString(account)
}

type order struct {
	version       byte
	kind, expiry  uint32
	fee, survival uint64
	to, body      []byte
	message       string
}

func payment(to signer, units uint64) order {
	return order{version: 1, kind: 1, fee: 5_000_000, to: to.account, body: le.AppendUint64(nil, units)}
}

func onApp(kind uint32, app uint64) order {
	return order{version: 1, kind: kind, fee: 5_000_000, body: le.AppendUint64(nil, app)}
}

func creation(game, seats byte, params ...byte) order {
	body := le.AppendUint64(le.AppendUint64([]byte{game}, 0), uint64(zbc.ZBC))
	return order{version: 2, kind: 24, fee: 5_000_000, body: append(le.AppendUint16(append(body, seats), uint16(len(params))), params...)}
}

// sign gives the JSON to post, and the transaction's hash.
func (z *tool) sign(from signer, o order) (object, string) {
	z.clock++
	none := []byte{2, 0, 0, 0}
	payload := object{
		"version": o.version, "timestamp": z.clock, "transaction_type": o.kind, "fee": o.fee, "transaction_body_bytes": hex.EncodeToString(o.body),
		"sender_account_address": inJSON(from.account), "recipient_account_address": inJSON(o.to),
	}
	if o.to == nil {
		o.to = none
	}
	raw := slices.Concat(le.AppendUint32(nil, o.kind), []byte{o.version}, le.AppendUint64(nil, uint64(z.clock)), from.account, o.to, le.AppendUint64(nil, o.fee))
	if o.version >= 2 {
		raw, payload["survival"] = le.AppendUint64(raw, o.survival), new(big.Int).SetUint64(o.survival).String()
	}
	if o.version >= 3 {
		raw, payload["expiry"] = le.AppendUint32(raw, o.expiry), o.expiry
	}
	if o.message != "" {
		payload["message_hex"], payload["message_encrypted"] = hex.EncodeToString([]byte(o.message)), false
	}
	raw = slices.Concat(raw, le.AppendUint32(nil, uint32(len(o.body))), o.body, none, le.AppendUint32(nil, uint32(len(o.message))), []byte(o.message))
	digest := sha3.Sum256(slices.Concat([]byte("ZBC-TX"), z.genesis, raw))
	signature := from.sign(digest[:])
	payload["signature"] = hex.EncodeToString(signature)
	hash := sha3.Sum256(append(raw, signature...))
	return payload, hex.EncodeToString(hash[:])
}

func (z *tool) send(from signer, o order) string {
	z.Helper()
	payload, hash := z.sign(from, o)
	require.Equal(z, object{"status": "success", "duplicate": false, "transaction_hash": hash}, z.post(http.StatusAccepted, payload))
	return hash
}

func TestAPaymentInEachEnvelopeIsFollowedToItsBlock(t *testing.T) {
	z, payee := newTool(t), devKey(50)
	require.Equal(t, "account not found", z.get(http.StatusNotFound, "accounts/"+inJSON(payee.account))["error"])
	for version := byte(1); version <= 3; version++ {
		o := payment(payee, 700)
		o.version, o.expiry, o.message = version, 600, "thanks"
		payload, hash := z.sign(devKey(0), o)
		status := "transactions/" + hash + "/status"
		require.Equal(t, "not_found", z.get(http.StatusNotFound, status)["status"])
		require.Equal(t, object{"status": "success", "duplicate": false, "transaction_hash": hash}, z.post(http.StatusAccepted, payload))
		require.Equal(t, true, z.post(http.StatusAccepted, payload)["duplicate"])
		require.Equal(t, "mempool", z.get(http.StatusOK, status)["status"])
		z.mine(1)
		require.Equal(t, object{"status": "confirmed", "block_height": float64(version), "transaction_hash": hash}, z.get(http.StatusOK, "transactions/0x"+strings.ToUpper(hash)+"/status"))
		require.Equal(t, true, z.post(http.StatusAccepted, payload)["duplicate"])
	}
	z.mine(1)
	address := devkeys.ZBC(50).Account().String()
	for _, form := range []string{address, strings.ToLower(address), inJSON(payee.account), hex.EncodeToString(payee.account)} {
		require.Equal(t, object{"address": address, "spendable_balance": 2100.0, "balance": 2100.0, "locked_balance": 0.0, "total_balance": 2100.0}, z.get(http.StatusOK, "accounts/"+form))
	}
	require.Equal(t, object{
		"genesis_hash": hex.EncodeToString(z.genesis), "signing_version": 2.0, "signing_tag": "ZBC-TX", "height": 4.0, "blockchain_height": 4.0, "synced": true, "peer_count": 0.0,
	}, z.get(http.StatusOK, "node/info"))

	client, err := rpc.Dial(z.url)
	require.NoError(t, err)
	defer client.Close()
	var block struct{ Hash common.Hash }
	require.NoError(t, client.Call(&block, "eth_getBlockByNumber", "0x4", false))
	require.Equal(t, object{"height": 4.0, "block_hash": block.Hash.Hex()[2:]}, z.get(http.StatusOK, "blocks/latest"))
}

func TestAnEthereumKeyIsPaidBetsAndSendsOn(t *testing.T) {
	z, bettor := newTool(t), ethereumKey(t, "bettor")
	z.send(devKey(0), payment(bettor, uint64(3*zbc.ZBC)))
	z.mine(1)
	bet := z.send(bettor, creation(17, 1, 0))
	z.mine(4)
	require.Equal(t, "confirmed", z.get(http.StatusOK, "transactions/"+bet+"/status")["status"])
	left := z.balance(inJSON(bettor.account))
	require.Contains(t, []uint64{195_000_000, 393_000_000}, left)
	z.send(bettor, payment(devKey(51), left-5_000_000))
	z.mine(1)
	require.Equal(t, left-5_000_000, z.balance(inJSON(devKey(51).account)))
	require.Zero(t, z.balance("0x"+hex.EncodeToString(bettor.account[4:])))
}

func TestOneThatDidNothingIsNeverConfirmed(t *testing.T) {
	z := newTool(t)
	z.send(devKey(0), creation(1, 2))
	z.mine(1)
	z.send(devKey(1), onApp(25, 1))
	late, hash := z.sign(devKey(2), onApp(25, 1))
	z.post(http.StatusAccepted, late)
	z.mine(1)
	answer := z.get(http.StatusNotFound, "transactions/"+hash+"/status")
	require.Equal(t, "not_found", answer["status"])
	require.Contains(t, answer["error"], "app 1 is active, not open")
	require.Contains(t, z.post(http.StatusBadRequest, late)["error"], "this may be a replay")
}

func TestARefusalNamesItsCauseAndCostsNothing(t *testing.T) {
	z, rich, bettor := newTool(t), devKey(0), ethereumKey(t, "bettor")
	z.send(devKey(1), payment(bettor, uint64(zbc.ZBC)))
	z.mine(1)
	before := z.balance(inJSON(rich.account))
	edited := func(edit func(*order)) order {
		o := payment(devKey(1), 1)
		edit(&o)
		return o
	}
	inToken := creation(1, 2)
	inToken.body[1] = 7
	highS := signer{bettor.account, func(digest []byte) []byte {
		signature := bettor.sign(digest)
		s := new(big.Int).SetBytes(signature[32:64])
		s.Sub(crypto.S256().Params().N, s).FillBytes(signature[32:64])
		signature[64] = 27 + 28 - signature[64]
		return signature
	}}
	for _, c := range []struct {
		from  signer
		order order
		cause string
	}{
		{rich, edited(func(o *order) { o.fee = 1 }), "fee too low"},
		{rich, payment(devKey(1), before), "insufficient balance"},
		{devKey(52), payment(devKey(1), 1), "insufficient balance"},
		{rich, onApp(25, 77), "unknown app"},
		{rich, inToken, "unknown token"},
		{rich, edited(func(o *order) { o.version = 4 }), "version is 4"},
		{rich, edited(func(o *order) { o.version = 0 }), "version is 0"},
		{rich, edited(func(o *order) { o.version, o.survival = 2, 9 }), "survival"},
		{rich, edited(func(o *order) { o.version, o.expiry = 3, 86_401 }), "expiry"},
		{rich, edited(func(o *order) { o.kind = 39 }), "39"},
		{signer{rich.account, devKey(1).sign}, payment(devKey(1), 1), "invalid signature"},
		{signer{bettor.account, ethereumKey(t, "other").sign}, payment(devKey(1), 1), "signature"},
		{highS, payment(devKey(1), 1), "high"},
	} {
		payload, hash := z.sign(c.from, c.order)
		require.Contains(t, z.post(http.StatusBadRequest, payload)["error"], c.cause)
		z.get(http.StatusNotFound, "transactions/"+hash+"/status")
	}

	good, _ := z.sign(rich, payment(devKey(1), 1))
	for _, c := range []struct {
		key   string
		value any
		cause string
	}{
		{"fee", nil, "fee is missing"},
		{"fee", -1, "fee must be a whole number"},
		{"fee", 1.5, "fee must be a whole number"},
		{"fee", true, "fee"},
		{"version", 257, "version must be a whole number from 0 to 255"},
		{"timestamp", uint64(1 << 63), "timestamp must be"},
		{"survival", "5", "survival needs version 2"},
		{"expiry", 5, "expiry needs version 3"},
		{"sender_account_address", "", "no sender"},
		{"sender_account_address", "abcdef", "sender_account_address: "},
		{"recipient_account_address", "0b000000" + strings.Repeat("00", 32), "unknown account type 11"},
		{"transaction_body_bytes", "0", "transaction_body_bytes is not hex"},
		{"signature", "zz", "signature is not hex"},
		{"signature", nil, "signature is 0 bytes"},
		{"message_hex", strings.Repeat("00", 20_000), "over the limit"},
		{"escrow", object{"commission": 1}, "escrow is not supported"},
	} {
		payload := maps.Clone(good)
		payload[c.key] = c.value
		require.Contains(t, z.post(http.StatusBadRequest, payload)["error"], c.cause)
	}
	for _, body := range []string{"", "[]", "{", `"text"`, strings.Repeat("[", 100_000)} {
		require.Contains(t, z.do(http.StatusBadRequest, "POST", "transactions", body)["error"], "not a transaction in JSON")
	}
	text, err := json.Marshal(good)
	require.NoError(t, err)
	require.Contains(t, z.do(http.StatusForbidden, "POST", "transactions", string(text), "https://other.example")["error"], "web origin")
	padded := string(text) + strings.Repeat(" ", server.MaxRequestBytes)
	require.Contains(t, z.do(http.StatusRequestEntityTooLarge, "POST", "transactions", padded)["error"], "at most")
	require.Contains(t, z.get(http.StatusBadRequest, "accounts/ZBC_AAAA")["error"], "56 characters")
	require.Contains(t, z.get(http.StatusBadRequest, "transactions/12/status")["error"], "64 hex digits")
	for _, path := range []string{"transactions", "tokens/1", ""} {
		require.Contains(t, z.get(http.StatusNotFound, path)["error"], "not found")
	}

	z.mine(1)
	require.Equal(t, before, z.balance(inJSON(rich.account)))
	require.EqualValues(t, zbc.ZBC, z.balance(inJSON(bettor.account)))
}
