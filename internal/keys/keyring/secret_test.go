package keyring

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/btcsuite/btcd/btcutil/base58"
	"github.com/stretchr/testify/require"

	"github.com/parlor-chain/parlor/internal/keys/devkeys"
)

func TestSecretsAsPeopleSaveThem(t *testing.T) {
	seed := fmt.Sprintf("%x", devkeys.ZBC(0).Seed())
	for _, text := range []string{
		devkeys.Mnemonic,
		"\r\n" + strings.ToUpper(strings.ReplaceAll(devkeys.Mnemonic, " ", "\r\n")),
		strings.ReplaceAll(devkeys.Mnemonic, " ", ","),
		seed,
		" 0X" + strings.ToUpper(seed) + "\r\n",
		`"` + seed[:32] + "\n" + seed[32:] + `"`,
	} {
		key, err := ParseSecret(text, "", 0)
		require.NoError(t, err, text)
		require.Equal(t, devkeys.ZBC(0).Account(), key.Account(), text)
	}
}

func TestBadSecretsAreNamedButNotRepeated(t *testing.T) {
	seed := strings.Repeat("1f", 32)
	for text, cause := range map[string]string{
		"\r\n":                     "no mnemonic or seed",
		seed[2:]:                   "64 hex digits, not 62",
		"g" + seed[1:]:             "0 to 9 and a to f",
		devkeys.Mnemonic + " test": "not 13",
		wifOne:                     "give its address with --address",
	} {
		_, err := ParseSecret(text, "", 0)
		require.ErrorContains(t, err, cause)
		require.NotContains(t, err.Error(), text)
	}
	_, err := ParseSecret(seed, "", 1)
	require.ErrorContains(t, err, "goes with a mnemonic")
}

// wifOne is the secret 1, as a Bitcoin wallet exports it.
const wifOne = "KwDiBf89QgGbjEhKnhXJuH7LrciVrZi3qYjgd9M7rFU73sVHnoWn"

func TestPrivateKeysAsWalletsExportThem(t *testing.T) {
	for _, text := range []string{
		wifOne,
		"p2wpkh:" + wifOne + "\r\n",
		`"` + wifOne[:26] + "\n" + wifOne[26:] + `"`,
		"5HpHagT65TZzG1PH3CSu63k8DbpvD8s5ip4nEB3kEsreAnchuDf",
		fmt.Sprintf(" 0X%064d ", 1),
	} {
		secret, err := ParsePrivateKey(text)
		require.NoError(t, err, text)
		require.Equal(t, [32]byte{31: 1}, secret, text)
	}
	for text, cause := range map[string]string{
		strings.ToUpper(wifOne):  "mistyped",
		wifOne[:51]:              "mistyped",
		strings.Repeat("1f", 31): "64 hex digits",
		devkeys.Mnemonic:         "64 hex digits",
	} {
		_, err := ParsePrivateKey(text)
		require.ErrorContains(t, err, cause)
		require.NotContains(t, err.Error(), text)
	}
}

func FuzzParsePrivateKey(f *testing.F) {
	f.Add("p2pkh:" + wifOne)
	f.Add("0x" + strings.Repeat("1f", 32))
	f.Fuzz(func(t *testing.T, text string) {
		if secret, err := ParsePrivateKey(text); err == nil {
			inHex := strings.HasSuffix(strings.ToLower(squeeze(text)), fmt.Sprintf("%x", secret[:]))
			require.True(t, inHex || bytes.Contains(base58.Decode(wifPattern.FindStringSubmatch(squeeze(text))[1]), secret[:]))
		}
	})
}

func FuzzParseSecret(f *testing.F) {
	f.Add(devkeys.Mnemonic)
	f.Add("0x" + strings.Repeat("1f", 32))
	f.Fuzz(func(t *testing.T, text string) {
		key, err := ParseSecret(text, "", 0)
		require.Equal(t, key == nil, err != nil)
	})
}
