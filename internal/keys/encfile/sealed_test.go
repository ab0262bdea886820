package encfile

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestOnlyTheRightPasswordAndHeaderOpenABox(t *testing.T) {
	path := filepath.Join(t.TempDir(), "box.json")
	box, err := Seal("note", "mine", []byte("secret"), "caf\u00e9")
	require.NoError(t, err)
	require.NoError(t, box.Create(path))

	box, err = Read(path, "note")
	require.NoError(t, err)
	secret, err := box.Open("cafe\u0301")
	require.NoError(t, err)
	require.Equal(t, "secret", string(secret))

	_, err = box.Open("cafe")
	require.ErrorIs(t, err, ErrPassword)
	box.Label = "yours"
	_, err = box.Open("caf\u00e9")
	require.ErrorIs(t, err, ErrPassword)
}

func TestReadNamesWhatIsWrong(t *testing.T) {
	for text, cause := range map[string]string{
		`{"version": 1, "kind": "no`:                      "is damaged",
		`{"version": 1, "kind": "other"}`:                 "is not a note file",
		`{"version": 2, "kind": "note"}`:                  "has version 2",
		`{"version": 1, "kind": "note", "nonce": "0x00"}`: "wrong length",
	} {
		path := filepath.Join(t.TempDir(), "box.json")
		require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
		_, err := Read(path, "note")
		require.ErrorContains(t, err, cause)
	}
}

func TestOnlyARandomPasswordIsCheapAndNoEditChangesThat(t *testing.T) {
	chosen, err := Seal("note", "mine", []byte("secret"), "chosen")
	require.NoError(t, err)
	require.False(t, chosen.RandomPassword)
	cheap, password, err := SealAtRandom("note", "mine", []byte("secret"))
	require.NoError(t, err)
	require.GreaterOrEqual(t, 5*len(password), 128, "bits, in base 32")
	_, err = cheap.Open(password)
	require.NoError(t, err)

	chosen.RandomPassword = true
	_, err = chosen.Open("chosen")
	require.ErrorIs(t, err, ErrPassword, "a guess cannot be tried at the lower cost")
}
