package rest

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/testkit/vectors"
	"github.com/parlor-chain/parlor/zbc"
)

const payloadForm = `{"version":%d,"timestamp":%d,"transaction_type":%d,"sender_account_address":%q,"recipient_account_address":%q,"fee":%d,"transaction_body_bytes":%q,"signature":%q%s}`

func TestPublishedTransactionsAssembleToTheirHashes(t *testing.T) {
	published := vectors.Load[struct {
		Transactions []struct {
			Type, Version, Timestamp, Fee int64
			Body, Signature, Hash         string
			Unsigned                      string `json:"unsigned_bytes"`
		}
	}](t, "zbc-vectors.json")
	require.NotEmpty(t, published.Transactions)
	for _, v := range published.Transactions {
		key := v.Unsigned[2*17:][:64]
		raw, err := assemble(fmt.Appendf(nil, payloadForm, v.Version, v.Timestamp, v.Type, key, "", v.Fee, v.Body, v.Signature, ""))
		require.NoError(t, err)
		require.Equal(t, v.Hash, bare(zbc.TransactionHash(raw)))
	}
}

// No field may spill into the next, so whatever decodes holds what the JSON said.
func FuzzAssemble(f *testing.F) {
	key, signature := strings.Repeat("5e", 32), strings.Repeat("01", 64)
	f.Add(fmt.Appendf(nil, payloadForm, 1, 1700000000, 25, key, "", 5000000, "0500000000000000", signature, ""))
	f.Add(fmt.Appendf(nil, payloadForm, 2, 1700000000, 1, key, "04000000"+key[:40], 7, "0500000000000000", signature, `,"survival":"0","message_hex":"6869"`))
	f.Add(fmt.Appendf(nil, payloadForm, 3, 1700000000, 1, "04000000"+key[:40], key, 7, "0500000000000000", signature+"1b", `,"survival":0,"expiry":60,"escrow":null`))
	f.Fuzz(func(t *testing.T, text []byte) {
		raw, err := assemble(text)
		if err != nil {
			return
		}
		tx, err := zbc.DecodeTransaction(raw)
		if err != nil {
			return
		}
		var s submission
		require.NoError(t, json.Unmarshal(text, &s))
		require.Equal(t, fmt.Sprint(s.Type, " ", s.Timestamp, " ", s.Fee), fmt.Sprint(uint32(tx.Action.Type()), " ", tx.Timestamp, " ", uint64(tx.Fee)))
		for given, decoded := range map[*string][]byte{&s.Body: tx.Body(), &s.Message: tx.Message, &s.Signature: tx.Signature} {
			require.Equal(t, strings.TrimPrefix(strings.ToLower(strings.TrimSpace(*given)), "0x"), hex.EncodeToString(decoded))
		}
	})
}
